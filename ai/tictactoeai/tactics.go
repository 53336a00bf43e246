package tictactoeai

import (
	"lolbot/ai/internal/pick"
	"lolbot/game/tictactoe"
)

// A tactic returns the moves that it offers on a board that is not over. They
// are equally good in its eyes, and there may be none.
type tactic func(tictactoe.Board) []tictactoe.Square

// firstOf returns the moves of the first tactic that offers any.
func firstOf(b tictactoe.Board, tactics ...tactic) []tictactoe.Square {
	for _, offer := range tactics {
		if moves := offer(b); len(moves) > 0 {
			return moves
		}
	}
	return nil
}

func anyMoves(b tictactoe.Board) []tictactoe.Square { return b.Moves() }
func wins(b tictactoe.Board) []tictactoe.Square     { return threats(b, b.ToMove()) }
func blocks(b tictactoe.Board) []tictactoe.Square   { return threats(b, b.ToMove().Other()) }
func forks(b tictactoe.Board) []tictactoe.Square    { return forkSquares(b, b.ToMove()) }

// after returns the board after the player to move marks s.
func after(b tictactoe.Board, s tictactoe.Square) tictactoe.Board { return b.With(s, b.ToMove()) }

// blankAmong returns those of the squares that are blank.
func blankAmong(b tictactoe.Board, squares ...tictactoe.Square) []tictactoe.Square {
	return pick.Where(squares, func(s tictactoe.Square) bool { return b.At(s) == tictactoe.Blank })
}

// blanks, unlike [tictactoe.Board.Moves], also suits a board marked out of turn.
func blanks(b tictactoe.Board) []tictactoe.Square { return blankAmong(b, 1, 2, 3, 4, 5, 6, 7, 8, 9) }

// threats returns the blanks on which m would complete a line.
func threats(b tictactoe.Board, m tictactoe.Mark) []tictactoe.Square {
	return pick.Where(blanks(b), func(blank tictactoe.Square) bool {
		holds := func(s tictactoe.Square) bool { return s == blank || b.At(s) == m }
		for _, l := range tictactoe.Lines() {
			if holds(l[0]) && holds(l[1]) && holds(l[2]) {
				return true
			}
		}
		return false
	})
}

// forkSquares returns the blanks that would give m two threats.
func forkSquares(b tictactoe.Board, m tictactoe.Mark) []tictactoe.Square {
	return pick.Where(blanks(b), func(s tictactoe.Square) bool { return len(threats(b.With(s, m), m)) > 1 })
}

// forcedBlock returns the board after s and the block that it forces, if it
// makes a threat.
func forcedBlock(b tictactoe.Board, s tictactoe.Square) (tictactoe.Board, bool) {
	next := after(b, s)
	forced := blocks(next)
	if len(forced) == 0 {
		return "", false
	}
	return after(next, forced[0]), true
}
