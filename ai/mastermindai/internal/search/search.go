package main

import (
	"cmp"
	"slices"

	"lolbot/ai/mastermindai/internal/codeset"
	"lolbot/game/mastermind"
)

// impossible exceeds every total, and is small enough to add up safely.
const impossible = 1 << 24

// A tree is a way to break every code of a set.
type tree struct {
	total int // guesses, summed over the codes
	guess codeset.Code
	next  map[codeset.Reply]*tree
}

// A search is a depth-first branch and bound over the guesses of one shape.
type search struct {
	shape mastermind.Shape
	win   codeset.Reply
}

// optimalTree returns the tree of the lowest total among those that break
// every code within a number of guesses, or nil if there is none.
func optimalTree(shape mastermind.Shape, guesses int) *tree {
	s := search{shape, codeset.ReplyOf(mastermind.Clue{Black: shape.Pegs})}
	return s.solve(codeset.All(shape), guesses, impossible)
}

// solve returns the best tree for a set, or nil if its total is not below limit.
func (s search) solve(fit codeset.Set, guesses, limit int) *tree {
	var best *tree
	for _, c := range s.candidates(fit, guesses, limit) {
		if c.bound >= limit {
			break
		}
		if t := s.try(fit, c, guesses, limit); t != nil {
			best, limit = t, t.total
		}
	}
	return best
}

// try swaps each group's bound for its true cost, and gives up as soon as the
// total reaches limit.
func (s search) try(fit codeset.Set, c candidate, guesses, limit int) *tree {
	t := &tree{total: c.bound, guess: c.guess, next: make(map[codeset.Reply]*tree)}
	groups := slices.DeleteFunc(slices.Clone(new(fit.Split(c.guess))[:]), func(group codeset.Set) bool {
		return len(group) == 0 || group[0] == c.guess
	})
	slices.SortStableFunc(groups, func(a, b codeset.Set) int { return cmp.Compare(len(b), len(a)) })
	for _, group := range groups {
		t.total -= lowerBound(len(group), guesses-1, c.fanOut)
		subtree := s.solve(group, guesses-1, limit-t.total)
		if subtree == nil {
			return nil
		}
		t.total += subtree.total
		t.next[group[0].Score(c.guess)] = subtree
	}
	return t
}
