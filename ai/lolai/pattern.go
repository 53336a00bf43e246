package lolai

import (
	"iter"

	"lolbot/game/lol"
)

// A shape is one of the four ways in which the attacker wins a quiet row. They
// are in the order in which the attacker must prefer them.
type shape int

const (
	trap     shape = iota // LxxL: whoever writes in it loses
	halfTrap              // Lxxx, where an L in the last x is safe
	seven                 // xxxxxxx, where an L in the middle makes two half traps
	ladder                // two ends joined by rungs, each of which forces an answer
)

// The parts of a ladder. Between two rungs there are seven empty squares.
const (
	rung       = "OxO"
	sevenEmpty = "xxxxxxx"
)

// A pattern is a shape at a place on the row.
type pattern struct {
	shape shape
	span
	key lol.Move // the attacker's move, except that a trap needs none
}

// patterns yields the most urgent pattern of each run of empty squares that has
// one. The row must be quiet.
func (r *row) patterns() iter.Seq[pattern] {
	return func(yield func(pattern) bool) {
		length := 0
		for square := 1; square <= len(r.squares)+1; square++ {
			if r.at(square) == lol.Empty {
				length++
				continue
			}
			if length > 1 {
				if p, ok := r.patternIn(span{square - length, square - 1}); ok && !yield(p) {
					return
				}
			}
			length = 0
		}
	}
}

func (r *row) hasPattern() bool {
	for range r.patterns() {
		return true
	}
	return false
}

// mostUrgent returns the pattern that the attacker plays on.
func (r *row) mostUrgent() (best pattern, found bool) {
	for p := range r.patterns() {
		if !found || p.shape < best.shape {
			best, found = p, true
		}
	}
	return best, found
}

// patternIn looks at a whole run of two or more empty squares.
func (r *row) patternIn(run span) (pattern, bool) {
	before, after := run.first-1, run.last+1
	if run.last == run.first+1 {
		return pattern{shape: trap, span: span{before, after}}, r.at(before) == lol.L && r.at(after) == lol.L
	}
	if key := writeL(before + 3); r.at(before) == lol.L && r.safe(key) {
		return pattern{halfTrap, span{before, key.Square}, key}, true
	}
	if key := writeL(after - 3); r.at(after) == lol.L && r.safe(key) {
		return pattern{halfTrap, span{key.Square, after}, key}, true
	}
	if r.beside(run.first, left, "Ox") {
		before++ // an L in the first square would give LOL away
	}
	if before+7 < after && r.openSeven(before, right) {
		return pattern{seven, span{before + 1, before + 7}, writeL(before + 4)}, true
	}
	return r.ladderFrom(after)
}

// ladderFrom finds the ladder whose first rung begins on a square. The runs
// between rungs are not ends, so no rung is climbed twice in one scan of a row.
func (r *row) ladderFrom(start int) (pattern, bool) {
	if !r.beside(start-1, right, rung) {
		return pattern{}, false
	}
	first, ok := r.ladderEnd(start, left)
	if !ok {
		return pattern{}, false
	}
	for top := start + len(rung) - 1; ; top += len(sevenEmpty + rung) {
		if last, ok := r.ladderEnd(top, right); ok {
			return pattern{ladder, span{first, last}, lol.Move{Square: start + 1, Letter: lol.O}}, true
		}
		if !r.beside(top, right, sevenEmpty+rung) {
			return pattern{}, false
		}
	}
}

// ladderEnd reports whether a ladder can end beside a rung's O, and where.
func (r *row) ladderEnd(square, direction int) (farthest int, ok bool) {
	if r.beside(square, direction, "xxxL") {
		return square + 4*direction, true
	}
	return square + 7*direction, r.openSeven(square, direction)
}

// openSeven reports whether seven empty squares follow a square, and no Ox them.
func (r *row) openSeven(square, direction int) bool {
	return r.beside(square, direction, sevenEmpty) && !r.beside(square+7*direction, direction, "Ox")
}

func writeL(square int) lol.Move { return lol.Move{Square: square, Letter: lol.L} }
