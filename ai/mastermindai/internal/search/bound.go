package main

import (
	"cmp"
	"slices"

	"lolbot/ai/mastermindai/internal/codeset"
)

// lowerBound returns the total for n codes if every guess could be right and
// otherwise split the rest into fanOut groups: one code falls to the first
// guess, fanOut codes to the second, fanOut squared to the third, and so on.
func lowerBound(n, guesses, fanOut int) int {
	total := 0
	for found := 1; n > 0; found *= fanOut {
		if guesses == 0 {
			return impossible
		}
		total += n
		n -= found
		guesses--
	}
	return total
}

// A candidate is a guess that may begin the best tree for a set.
type candidate struct {
	guess  codeset.Code
	sizes  [codeset.Replies]uint16 // of the groups that it leaves unsolved
	fanOut int                     // no guess makes more such groups of this set or a part of it
	bound  int                     // no tree that begins with it has a lower total
}

// candidates returns the guesses whose bound is below limit, lowest bound first.
func (s search) candidates(fit codeset.Set, guesses, limit int) []candidate {
	// Nothing beats a guess that may be right and tells all the others apart.
	for _, guess := range fit {
		if sizes := fit.Sizes(guess); slices.Max(sizes[:]) == 1 {
			bound := len(fit) + (len(fit)-1)*lowerBound(1, guesses-1, 1)
			return []candidate{{guess: guess, fanOut: 1, bound: bound}}
		}
	}
	var list []candidate
	fanOut := 0
	symmetry := fit.Symmetry(s.shape)
	for _, guess := range codeset.All(s.shape) {
		if symmetry.Redundant(guess) {
			continue
		}
		sizes := fit.Sizes(guess)
		sizes[s.win] = 0
		groups := 0
		for _, size := range sizes {
			groups += min(int(size), 1)
		}
		fanOut = max(fanOut, groups)
		list = append(list, candidate{guess: guess, sizes: sizes})
	}
	for i := range list {
		c := &list[i]
		c.fanOut, c.bound = fanOut, len(fit)
		for _, size := range c.sizes {
			c.bound += lowerBound(int(size), guesses-1, fanOut)
		}
	}
	list = slices.DeleteFunc(list, func(c candidate) bool { return c.bound >= limit })
	slices.SortStableFunc(list, func(a, b candidate) int { return cmp.Compare(a.bound, b.bound) })
	return list
}
