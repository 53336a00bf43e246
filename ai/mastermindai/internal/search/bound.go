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

// A candidate is a guess that may begin the best tree of a problem.
type candidate struct {
	guess codeset.Code
	bound int // no tree that begins with it has a lower total
}

// rate returns a guess's bound, and the number of groups that it leaves unsolved.
func (p *problem) rate(guess codeset.Code) (bound, groups int) {
	sizes := p.fit.Sizes(guess)
	sizes[guess.Score(guess)] = 0
	bound = len(p.fit)
	for _, size := range sizes {
		if size > 0 {
			bound += lowerBound(int(size), p.guesses-1, p.fanOut)
			groups++
		}
	}
	return bound, groups
}

// survey lists the guesses whose bound is below limit, and tightens fanOut.
func (p *problem) survey(limit int) {
	guesses, fanOut := p.promising(limit)
	p.fanOut = fanOut
	seen := make(map[string]bool)
	for _, guess := range guesses {
		if bound, _ := p.rate(guess); bound < limit {
			if replies := p.replies(guess); !seen[replies] {
				seen[replies] = true
				p.candidates = append(p.candidates, candidate{guess, bound})
			}
		}
	}
	slices.SortStableFunc(p.candidates, func(a, b candidate) int { return cmp.Compare(a.bound, b.bound) })
}

// promising returns the guesses that may come in below limit, and the most
// groups that any guess leaves unsolved.
func (p *problem) promising(limit int) (guesses []codeset.Code, fanOut int) {
	// Nothing beats a guess that may be right and tells all the others apart.
	for _, guess := range p.fit {
		if _, groups := p.rate(guess); groups == len(p.fit)-1 {
			return []codeset.Code{guess}, groups
		}
	}
	symmetry := p.fit.Symmetry(p.shape)
	for _, guess := range codeset.All(p.shape) {
		if symmetry.Redundant(guess) {
			continue
		}
		bound, groups := p.rate(guess)
		fanOut = max(fanOut, groups)
		if bound < limit {
			guesses = append(guesses, guess)
		}
	}
	return guesses, fanOut
}

// replies returns a key that two guesses share only if they split the set alike.
func (p *problem) replies(guess codeset.Code) string {
	key := make([]byte, len(p.fit))
	for i, c := range p.fit {
		key[i] = byte(c.Score(guess))
	}
	return string(key)
}
