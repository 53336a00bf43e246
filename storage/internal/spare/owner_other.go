//go:build !unix

package spare

// BelongWith does nothing where a file takes its rights from its folder.
func (Partial) BelongWith(string) {}
