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

// A problem is a set of codes to break within a number of guesses.
type problem struct {
	shape      mastermind.Shape
	fit        codeset.Set
	guesses    int
	fanOut     int         // no guess leaves more unsolved groups of this set, or of a part of it
	candidates []candidate // filled in by survey, lowest bound first
}

// optimalTree returns the tree of the lowest total among those that break
// every code of a set within a number of guesses, or nil if there is none.
func optimalTree(shape mastermind.Shape, fit codeset.Set, guesses int) *tree {
	p := problem{shape: shape, fit: fit, guesses: guesses, fanOut: codeset.Replies}
	p.survey(impossible)
	return p.solve(impossible)
}

// solve returns the best tree, or nil if its total is not below limit.
func (p *problem) solve(limit int) *tree {
	var best *tree
	for _, c := range p.candidates {
		if c.bound >= limit {
			break
		}
		if t := p.try(c, limit); t != nil {
			best, limit = t, t.total
		}
	}
	return best
}

// try returns the best tree that begins with a candidate, or nil as soon as
// its total is sure to reach limit. Each group's share of the total rises from
// a bound by size, to a bound by survey, to the truth. Most candidates fail at
// the second step, so all groups take it before any takes the costly third.
func (p *problem) try(c candidate, limit int) *tree {
	t := &tree{total: c.bound, guess: c.guess, next: make(map[codeset.Reply]*tree)}
	parts := p.split(c.guess)
	for _, part := range parts {
		t.total -= lowerBound(len(part.fit), part.guesses, p.fanOut)
		part.survey(limit - t.total)
		if len(part.candidates) == 0 {
			return nil
		}
		t.total += part.candidates[0].bound
	}
	for _, part := range parts {
		t.total -= part.candidates[0].bound
		subtree := part.solve(limit - t.total)
		if subtree == nil {
			return nil
		}
		t.total += subtree.total
		t.next[part.fit[0].Score(c.guess)] = subtree
	}
	return t
}

// split returns the problems that a guess leaves. The largest comes first,
// being the likeliest to exceed its bound.
func (p *problem) split(guess codeset.Code) []*problem {
	var parts []*problem
	for _, group := range p.fit.Split(guess) {
		if len(group) > 0 && group[0] != guess {
			parts = append(parts, &problem{shape: p.shape, fit: group, guesses: p.guesses - 1, fanOut: p.fanOut})
		}
	}
	slices.SortStableFunc(parts, func(a, b *problem) int { return cmp.Compare(len(b.fit), len(a.fit)) })
	return parts
}
