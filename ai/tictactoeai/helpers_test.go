package tictactoeai

import (
	"iter"
	"math/big"
	"sync"
	"testing"

	"lolbot/ai"
	"lolbot/game"
	"lolbot/game/tictactoe"
)

var levels = []game.Level{ai.Easy, ai.Medium, ai.Hard, Newell, Textbook, Trapper, Rusher, Dreamer, Wallflower}

// An ending is the result of perfect play, and the moves that it takes when the
// winner hurries and the loser delays.
type ending struct {
	value ai.Value
	moves int
}

// endings holds every reachable board, solved by a search that knows only the rules.
var endings = sync.OnceValue(func() map[tictactoe.Board]ending {
	known := map[tictactoe.Board]ending{}
	var search func(tictactoe.Board) ending
	search = func(b tictactoe.Board) ending {
		best, done := known[b]
		if done {
			return best
		}
		if _, lost := b.Line(); lost {
			best.value = ai.Loss
		}
		for i, s := range b.Moves() {
			reply := search(after(b, s))
			e := ending{-reply.value, reply.moves + 1}
			if i == 0 || e.value > best.value || e.value == best.value && (e.moves < best.moves) == (e.value == ai.Win) {
				best = e
			}
		}
		known[b] = best
		return best
	}
	search(tictactoe.EmptyBoard)
	return known
})

// worth returns what a move is worth to its maker, by [endings].
func worth(b tictactoe.Board, s tictactoe.Square) ai.Value { return -endings()[after(b, s)].value }

// openBoards yields every reachable board that is not over.
func openBoards() iter.Seq2[tictactoe.Board, ending] {
	return func(yield func(tictactoe.Board, ending) bool) {
		for b, e := range endings() {
			if !b.Over() && !yield(b, e) {
				return
			}
		}
	}
}

// A tally sums up all the games that a player can have against random moves.
type tally struct {
	wins, draws, losses   int
	winChance, lossChance big.Rat
}

// walk tallies the games in which player holds a mark and breaks ties evenly.
func walk(player tactic, mark tictactoe.Mark) *tally {
	known := map[tictactoe.Board]*tally{}
	var from func(tictactoe.Board) *tally
	from = func(b tictactoe.Board) *tally {
		if known[b] != nil {
			return known[b]
		}
		t := &tally{}
		known[b] = t
		moves := b.Moves()
		switch _, won := b.Line(); {
		case won && b.ToMove() == mark:
			t.losses++
			t.lossChance.SetInt64(1)
		case won:
			t.wins++
			t.winChance.SetInt64(1)
		case b.Over():
			t.draws++
		case b.ToMove() == mark:
			moves = player(b)
		}
		for _, s := range moves {
			t.add(from(after(b, s)), big.NewRat(1, int64(len(moves))))
		}
		return t
	}
	return from(tictactoe.EmptyBoard)
}

func (t *tally) add(branch *tally, share *big.Rat) {
	t.wins += branch.wins
	t.draws += branch.draws
	t.losses += branch.losses
	t.winChance.Add(&t.winChance, new(big.Rat).Mul(share, &branch.winChance))
	t.lossChance.Add(&t.lossChance, new(big.Rat).Mul(share, &branch.lossChance))
}

func tacticOf(level game.Level) tactic {
	return func(b tictactoe.Board) []tictactoe.Square { return choices(level, b) }
}

// replay plays squares written as in "519".
func replay(t *testing.T, squares string) tictactoe.Position {
	t.Helper()
	var moves []game.Move
	for _, s := range squares {
		moves = append(moves, game.Move(s))
	}
	state, err := tictactoe.Rules().Replay(nil, moves)
	if err != nil {
		t.Fatal(err)
	}
	return state.(tictactoe.Position)
}
