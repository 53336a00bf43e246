// Package tictactoeai plays tic-tac-toe: perfectly, by three classic
// strategies, and as characters with a weakness to find.
// docs/tictactoe-opponents.md describes them.
package tictactoeai

import (
	"slices"
	"sync"

	"lolbot/ai"
	"lolbot/ai/internal/pick"
	"lolbot/game/tictactoe"
)

const centre tictactoe.Square = 5

// A chance is a probability in units of 1/9!, which keeps every average over
// a player's moves exact.
type chance int32

const certain chance = 9 * 8 * 7 * 6 * 5 * 4 * 3 * 2

// An outlook rates a board for the player to move.
type outlook struct {
	// score is 0 for a draw. For a win it is one more than the squares left
	// blank at the end, so a quicker win is higher; for a loss, the negative.
	score int8
	// hardWins is the chance of winning as Hard against random moves, and
	// randomLoses that of losing with random moves against Hard.
	hardWins, randomLoses chance
}

func (o outlook) value() ai.Value { return ai.Value(max(-1, min(o.score, 1))) }

// A table holds the outlook of each of the 5,478 boards that a game can reach.
type table map[tictactoe.Board]outlook

var ratings = sync.OnceValue(func() table {
	t := table{}
	t.fill(tictactoe.EmptyBoard, len(tictactoe.EmptyBoard))
	return t
})

// fill rates b, which has left blank squares, and every board that follows.
func (t table) fill(b tictactoe.Board, left int) {
	if _, done := t[b]; done {
		return
	}
	var o outlook
	if _, lost := b.Line(); lost {
		o = outlook{score: -int8(left + 1), randomLoses: certain}
	} else if left > 0 {
		for _, s := range b.Moves() {
			next := after(b, s)
			t.fill(next, left-1)
			o.randomLoses += t[next].hardWins / chance(left)
		}
		best := t[after(b, t.strongest(b)[0])]
		o.score, o.hardWins = -best.score, best.randomLoses
	}
	t[b] = o
}

// perfect returns the moves of the best value that win soonest or lose latest.
func (t table) perfect(b tictactoe.Board) []tictactoe.Square {
	return pick.Best(b.Moves(), func(s tictactoe.Square) int { return -int(t[after(b, s)].score) })
}

// strongest returns the perfect moves most likely to beat a random opponent.
func (t table) strongest(b tictactoe.Board) []tictactoe.Square {
	return pick.Best(t.perfect(b), func(s tictactoe.Square) int { return int(t[after(b, s)].randomLoses) })
}

// rate returns what a move is worth to the player who makes it.
func rate(b tictactoe.Board, s tictactoe.Square) ai.Value { return -ratings()[after(b, s)].value() }

// losingReplies counts the replies to a move that lose.
func losingReplies(b tictactoe.Board, s tictactoe.Square) int {
	next := after(b, s)
	return len(pick.Where(next.Moves(), func(reply tictactoe.Square) bool { return rate(next, reply) == ai.Loss }))
}

// Solve returns the value of a legal board for the player to move, and a best
// move, which is 0 if the game is over.
func Solve(b tictactoe.Board) (ai.Value, tictactoe.Square) {
	t := ratings()
	if b.Over() {
		return t[b].value(), 0
	}
	return t[b].value(), centreOrFirst(t.perfect(b))
}

func centreOrFirst(moves []tictactoe.Square) tictactoe.Square {
	if slices.Contains(moves, centre) {
		return centre
	}
	return moves[0]
}
