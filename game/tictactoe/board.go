package tictactoe

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// A Mark is what a square holds.
type Mark byte

// The contents of a square. X moves first.
const (
	Blank Mark = '.'
	X     Mark = 'X'
	O     Mark = 'O'
)

// Other returns the opponent's mark.
func (m Mark) Other() Mark {
	if m == X {
		return O
	}
	return X
}

// A Square is numbered from 1 to 9 in reading order.
type Square int

// String returns the notation of the move that marks s.
func (s Square) String() string { return strconv.Itoa(int(s)) }

// A Line is three squares that win together.
type Line [3]Square

// Lines returns the rows, then the columns, then the diagonals.
func Lines() [8]Line {
	return [8]Line{{1, 2, 3}, {4, 5, 6}, {7, 8, 9}, {1, 4, 7}, {2, 5, 8}, {3, 6, 9}, {1, 5, 9}, {3, 5, 7}}
}

// A Board is nine marks in reading order, written as in "X...O....".
type Board string

// EmptyBoard is the board before the first move.
const EmptyBoard Board = "........."

// ParseBoard reads a board in any letter case, and refuses one that no game reaches.
func ParseBoard(text string) (Board, error) {
	b := Board(strings.ToUpper(text))
	xs, os := b.count(X), b.count(O)
	if len(b) != len(EmptyBoard) || xs+os+b.count(Blank) != len(b) {
		return "", errors.New(`a board is nine of X, O and ".", such as X...O...X`)
	}
	if xs != os && xs != os+1 {
		return "", fmt.Errorf("no game has %d X and %d O: X starts and turns alternate", xs, os)
	}
	if _, won := b.lineOf(b.ToMove()); won {
		return "", fmt.Errorf("no game reaches this board: play went on after %c had won", b.ToMove())
	}
	return b, nil
}

func (b Board) count(m Mark) int { return strings.Count(string(b), string(m)) }

// At returns what s holds.
func (b Board) At(s Square) Mark { return Mark(b[s-1]) }

// ToMove returns the mark whose turn it is.
func (b Board) ToMove() Mark {
	if b.count(Blank)%2 == 1 {
		return X
	}
	return O
}

// With returns the board with m on s, without checking that the move is legal.
func (b Board) With(s Square, m Mark) Board { return b[:s-1] + Board(m) + b[s:] }

// Line returns the line with which the last move won, if it did.
func (b Board) Line() (Line, bool) { return b.lineOf(b.ToMove().Other()) }

func (b Board) lineOf(m Mark) (Line, bool) {
	for _, l := range Lines() {
		if b.At(l[0]) == m && b.At(l[1]) == m && b.At(l[2]) == m {
			return l, true
		}
	}
	return Line{}, false
}

// Over reports whether the board is won or full.
func (b Board) Over() bool {
	_, won := b.Line()
	return won || b.count(Blank) == 0
}

// Moves returns the squares that may be marked, in order.
func (b Board) Moves() []Square {
	if b.Over() {
		return nil
	}
	var blanks []Square
	for s := Square(1); s <= 9; s++ {
		if b.At(s) == Blank {
			blanks = append(blanks, s)
		}
	}
	return blanks
}
