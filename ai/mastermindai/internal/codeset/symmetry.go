package codeset

import (
	"math/bits"

	"lolbot/game/mastermind"
)

// A swap exchanges the bits under a mask with those a distance above them.
// The zero swap changes nothing.
type swap struct {
	mask     uint64
	distance uint8
}

func (s swap) apply(pegs uint64) uint64 {
	differing := (pegs ^ pegs>>s.distance) & s.mask
	return pegs ^ differing ^ differing<<s.distance
}

// swaps lists the zero swap and every exchange of two among n fields, which
// lie a stride apart starting at the bits of first.
func swaps(n int, first uint64, stride int) []swap {
	list := []swap{{}}
	for high := range n {
		for low := range high {
			list = append(list, swap{first << (low * stride), uint8((high - low) * stride)})
		}
	}
	return list
}

// A mirror exchanges two places, two colours, or both at once.
type mirror struct{ places, colors swap }

func (m mirror) apply(pegs uint64) uint64 { return m.colors.apply(m.places.apply(pegs)) }

// A roster marks the members of a set by their [rosterIndex].
type roster [1 << (3 * mastermind.MaxPegs)]bool

// rosterIndex reads the pegs as octal digits.
func rosterIndex(pegs uint64) int {
	index := 0
	for ; pegs != 0; pegs &= pegs - 1 {
		index = index*8 + bits.TrailingZeros64(pegs)%8
	}
	return index
}

func (m mirror) preserves(s Set, members *roster) bool {
	for _, c := range s {
		if !members[rosterIndex(m.apply(c.pegs))] {
			return false
		}
	}
	return true
}

// A Symmetry holds mirrors that map a set onto itself. A guess and its image
// in any of them split the set alike, so only one of the two needs a trial.
type Symmetry struct{ mirrors []mirror }

// Symmetry finds the mirrors of the set. It asks the codes rather than the
// guesses that led to them, so a guess that told nothing breaks no symmetry.
func (s Set) Symmetry(shape mastermind.Shape) Symmetry {
	const wholePeg, firstColor = 0xff, 0x0101010101010101
	var members roster
	for _, c := range s {
		members[rosterIndex(c.pegs)] = true
	}
	var mirrors []mirror
	colorSwaps := swaps(shape.Colors, firstColor, 1)
	for _, places := range swaps(shape.Pegs, wholePeg, 8) {
		for _, colors := range colorSwaps {
			m := mirror{places, colors}
			if m == (mirror{}) || !m.preserves(s, &members) {
				continue
			}
			mirrors = append(mirrors, m)
			if places != (swap{}) {
				break // the rest are this one combined with a colour mirror
			}
		}
	}
	return Symmetry{mirrors}
}

// Redundant reports whether a lower code is known to be as good a guess. The
// lowest of equal guesses is never redundant, which keeps tie-breaks exact.
func (s Symmetry) Redundant(guess Code) bool {
	for _, m := range s.mirrors {
		if m.apply(guess.pegs) < guess.pegs {
			return true
		}
	}
	return false
}
