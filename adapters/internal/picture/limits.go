package picture

import "cmp"

// first returns at most the first n items.
func first[T any](items []T, n int) []T { return items[:min(len(items), n)] }

func clamp[T cmp.Ordered](v, low, high T) T { return min(max(v, low), high) }
