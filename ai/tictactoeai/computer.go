package tictactoeai

import (
	"context"
	"fmt"
	"math/rand/v2"

	"lolbot/ai"
	"lolbot/ai/internal/pick"
	"lolbot/game"
	"lolbot/game/tictactoe"
)

// The levels that tic-tac-toe offers besides [ai.Easy], [ai.Medium] and [ai.Hard].
const (
	Newell     game.Level = "newell"     // Newell and Simon's eight rules; never loses
	Textbook   game.Level = "textbook"   // a plan for each turn; can be beaten as O
	Trapper    game.Level = "trapper"    // seeks a "double and fork"; never loses
	Rusher     game.Level = "rusher"     // Newell without RuleBlock
	Dreamer    game.Level = "dreamer"    // Newell without RuleStopFork
	Wallflower game.Level = "wallflower" // Newell, but shuns the centre
)

// Computer plays tic-tac-toe at every level. It is safe for concurrent use.
type Computer struct{}

// Move returns the computer's move on view, which is a [tictactoe.Position].
func (Computer) Move(_ context.Context, view game.View, level game.Level, rng *rand.Rand) (game.Move, error) {
	p, ok := view.(tictactoe.Position)
	if !ok {
		return "", fmt.Errorf("%T is not a position of tic-tac-toe", view)
	}
	if p.Board.Over() {
		return "", game.ErrOver
	}
	moves := choices(level, p.Board)
	if len(moves) == 0 {
		return "", fmt.Errorf("tic-tac-toe has no level %q", level)
	}
	return game.Move(pick.Any(moves, rng).String()), nil
}

// choices returns the moves among which a level draws lots, and none for a
// level that does not exist.
func choices(level game.Level, b tictactoe.Board) []tictactoe.Square {
	switch level {
	case ai.Easy:
		return b.Moves()
	case ai.Medium:
		return firstOf(b, wins, blocks, anyMoves)
	case ai.Hard:
		return ratings().strongest(b)
	case Textbook:
		return []tictactoe.Square{textbookMove(b)}
	case Trapper:
		return trapperMoves(b)
	default:
		_, moves := rulebooks[level].consult(b)
		return moves
	}
}
