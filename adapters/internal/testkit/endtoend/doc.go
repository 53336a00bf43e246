// Package endtoend tests the real binary, as processes, against the fake
// platforms. It is here and not in cmd/bot because the fakes are internal.
package endtoend
