package tictactoeai

import (
	"slices"

	"lolbot/game/tictactoe"
)

// textbookMove follows the turn-by-turn program in Rich and Knight's Artificial
// Intelligence, flaw included: as O it answers 5 1 9 with a side, and loses.
func textbookMove(b tictactoe.Board) tictactoe.Square {
	win, block := posswin(b, b.ToMove()), posswin(b, b.ToMove().Other())
	var wishes []tictactoe.Square
	switch turn := len(b) - len(b.Moves()) + 1; turn {
	case 1:
		wishes = []tictactoe.Square{1}
	case 2:
		wishes = []tictactoe.Square{5, 1}
	case 3:
		wishes = []tictactoe.Square{9, 3}
	case 4:
		wishes = slices.Concat(block, make2(b))
	case 5:
		wishes = slices.Concat(win, block, []tictactoe.Square{7, 3})
	case 6:
		wishes = slices.Concat(win, block, make2(b))
	default:
		wishes = slices.Concat(win, block)
	}
	// Any blank will do when the book has no answer, as on turn 6 of 2 5 4 6 8.
	return append(blankAmong(b, wishes...), b.Moves()...)[0]
}

// posswin returns the blanks with which m can win, in the order of their lines.
func posswin(b tictactoe.Board, m tictactoe.Mark) []tictactoe.Square {
	threat := prime(m) * prime(m) * prime(tictactoe.Blank) // 18 for X, 50 for O
	var squares []tictactoe.Square
	for _, l := range tictactoe.Lines() {
		if prime(b.At(l[0]))*prime(b.At(l[1]))*prime(b.At(l[2])) == threat {
			squares = append(squares, blankAmong(b, l[:]...)...)
		}
	}
	return squares
}

// prime numbers the marks so that a line's product tells what it holds.
func prime(m tictactoe.Mark) int {
	switch m {
	case tictactoe.X:
		return 3
	case tictactoe.O:
		return 5
	default:
		return 2
	}
}

// make2 is the book's try for two in a row: the centre, or else a side.
func make2(b tictactoe.Board) []tictactoe.Square { return firstOf(b, blankCentre, blankSides) }
