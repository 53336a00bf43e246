package codeset

import (
	"slices"
	"sync"

	"lolbot/game/mastermind"
)

// A Set holds codes of one shape in rising order. It is never changed, so it
// may be shared.
type Set []Code

var wholeSets [mastermind.MaxPegs + 1][mastermind.MaxColors + 1]struct {
	once sync.Once
	set  Set
}

// All returns every code of a shape. The set is built on first use and kept:
// the largest takes half a megabyte.
func All(shape mastermind.Shape) Set {
	whole := &wholeSets[shape.Pegs][shape.Colors]
	whole.once.Do(func() {
		whole.set = make(Set, shape.Count())
		for i := range whole.set {
			whole.set[i] = Pack(shape.Code(i))
		}
	})
	return whole.set
}

// Has reports whether c is in the set.
func (s Set) Has(c Code) bool { return slices.Contains(s, c) }

// Fitting returns the codes that agree with a row.
func (s Set) Fitting(row mastermind.Row) Set {
	guess, reply := Pack(row.Guess), ReplyOf(row.Clue)
	var fit Set
	for _, c := range s {
		if c.Score(guess) == reply {
			fit = append(fit, c)
		}
	}
	return fit
}

// Split groups the codes by the reply that they give to a guess.
func (s Set) Split(guess Code) [Replies]Set {
	var groups [Replies]Set
	for _, c := range s {
		reply := c.Score(guess)
		groups[reply] = append(groups[reply], c)
	}
	return groups
}

// Sizes returns the sizes of the groups that [Set.Split] would make.
func (s Set) Sizes(guess Code) [Replies]uint16 {
	var sizes [Replies]uint16
	for _, c := range s {
		sizes[c.Score(guess)]++
	}
	return sizes
}
