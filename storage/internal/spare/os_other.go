//go:build !unix

package spare

// BelongWith does nothing where a file takes its rights from its folder.
func (Partial) BelongWith(string) {}

// IsLocked is not needed where a file that is open cannot be moved.
func IsLocked(string) bool { return false }
