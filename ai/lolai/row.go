package lolai

import (
	"iter"

	"lolbot/game/lol"
)

// Directions in which to read a row.
const (
	left  = -1
	right = 1
)

// A row is a board on which moves are tried in place, without allocating.
type row struct {
	squares []lol.Letter
	empties int
}

// A span is the squares from first to last, both included.
type span struct{ first, last int }

func newRow(b lol.Board) *row {
	r := &row{squares: []lol.Letter(b)}
	for _, letter := range r.squares {
		if letter == lol.Empty {
			r.empties++
		}
	}
	return r
}

func (r *row) play(m lol.Move) {
	r.squares[m.Square-1] = m.Letter
	r.empties--
}

func (r *row) undo(m lol.Move) {
	r.squares[m.Square-1] = lol.Empty
	r.empties++
}

func (r *row) whole() span { return span{1, len(r.squares)} }

// at returns O beyond the ends, because two Os act just like the end of the board.
func (r *row) at(square int) lol.Letter {
	if square < 1 || square > len(r.squares) {
		return lol.O
	}
	return r.squares[square-1]
}

// beside reports whether text follows a square in a direction.
func (r *row) beside(square, direction int, text string) bool {
	for i := range len(text) {
		square += direction
		if r.at(square) != lol.Letter(text[i]) {
			return false
		}
	}
	return true
}

// moves yields the moves within s from left to right, L before O.
func (r *row) moves(s span) iter.Seq[lol.Move] {
	return func(yield func(lol.Move) bool) {
		for square := s.first; square <= s.last; square++ {
			if r.at(square) != lol.Empty {
				continue
			}
			if !yield(lol.Move{Square: square, Letter: lol.L}) || !yield(lol.Move{Square: square, Letter: lol.O}) {
				return
			}
		}
	}
}

// find returns the leftmost move within s that passes a test.
func (r *row) find(s span, test func(lol.Move) bool) (lol.Move, bool) {
	for m := range r.moves(s) {
		if test(m) {
			return m, true
		}
	}
	return lol.Move{}, false
}

// completes reports whether m makes LOL.
func (r *row) completes(m lol.Move) bool {
	if m.Letter == lol.O {
		return r.at(m.Square-1) == lol.L && r.at(m.Square+1) == lol.L
	}
	return r.beside(m.Square, left, "OL") || r.beside(m.Square, right, "OL")
}

// safe reports whether m leaves a quiet row quiet: with LOL not one move away.
func (r *row) safe(m lol.Move) bool {
	if m.Letter == lol.O {
		before, after := r.at(m.Square-1), r.at(m.Square+1)
		return before == lol.O || after == lol.O || before == after
	}
	return !r.beside(m.Square, left, "Ox") && !r.beside(m.Square, left, "xL") &&
		!r.beside(m.Square, right, "Ox") && !r.beside(m.Square, right, "xL")
}

// attackerToMove reports whether the player to move would also fill the last
// square. That player always has a safe move on a quiet row, so cannot lose.
func (r *row) attackerToMove() bool { return r.empties%2 == 1 }
