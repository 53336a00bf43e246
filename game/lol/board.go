package lol

import (
	"errors"
	"fmt"
	"iter"
	"strconv"
	"strings"

	"lolbot/game"
)

// A Letter is what a square holds.
type Letter byte

// The contents of a square.
const (
	Empty Letter = 'x'
	L     Letter = 'L'
	O     Letter = 'O'
)

// A Move writes a letter in a square. Squares are numbered from 1.
type Move struct {
	Square int
	Letter Letter
}

// String returns the move's notation, such as "3L".
func (m Move) String() string { return strconv.Itoa(m.Square) + string(m.Letter) }

func parseMove(notation game.Move) (Move, error) {
	text := string(notation)
	if text == "" {
		return Move{}, game.ErrNotation
	}
	square, err := strconv.Atoi(text[:len(text)-1])
	m := Move{square, Letter(text[len(text)-1])}
	if err != nil || m.Letter != L && m.Letter != O || m.String() != text {
		return Move{}, game.ErrNotation
	}
	return m, nil
}

// A Board is a row of squares, written as in "xLLxxxOxxL".
type Board string

// EmptyBoard returns a board of size empty squares.
func EmptyBoard(size int) Board { return Board(strings.Repeat(string(Empty), size)) }

// ParseBoard reads a board of any length, in any letter case.
func ParseBoard(text string) (Board, error) {
	squares := []byte(text)
	for i, c := range squares {
		switch c {
		case 'x', 'X':
			squares[i] = byte(Empty)
		case 'l', 'L':
			squares[i] = byte(L)
		case 'o', 'O':
			squares[i] = byte(O)
		default:
			return "", fmt.Errorf("square %d is not x, L or O", i+1)
		}
	}
	if len(squares) < MinSize {
		return "", errors.New("a board needs at least 3 squares")
	}
	return Board(squares), nil
}

// At returns what a square of the board holds.
func (b Board) At(square int) Letter { return Letter(b[square-1]) }

// With returns the board after m, without checking that m is legal.
func (b Board) With(m Move) Board { return b[:m.Square-1] + Board(m.Letter) + b[m.Square:] }

// Line returns the square on which the leftmost LOL begins, if there is one.
func (b Board) Line() (square int, ok bool) {
	i := strings.Index(string(b), "LOL")
	return i + 1, i >= 0
}

// Over reports whether the board holds LOL or is full.
func (b Board) Over() bool {
	_, won := b.Line()
	return won || strings.IndexByte(string(b), byte(Empty)) < 0
}

// Moves yields the legal moves from left to right, L before O.
func (b Board) Moves() iter.Seq[Move] {
	return func(yield func(Move) bool) {
		if b.Over() {
			return
		}
		for square := 1; square <= len(b); square++ {
			if b.At(square) == Empty && (!yield(Move{square, L}) || !yield(Move{square, O})) {
				return
			}
		}
	}
}
