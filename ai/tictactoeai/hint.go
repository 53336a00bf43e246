package tictactoeai

import (
	"slices"

	"lolbot/ai"
	"lolbot/game/tictactoe"
)

// Advice is a best move, the value of the board for the player who is to make
// it, and why it is best.
type Advice struct {
	Move   tictactoe.Square
	Value  ai.Value
	Reason Reason
}

// A Reason says what a move achieves.
type Reason int

// The reasons for a move.
const (
	CompletesLine Reason = iota
	Blocks               // stops a line, in a game that is won or drawn
	Forks                // wins by making two threats
	ForcesWin            // wins whatever the reply, by a later fork
	StopsFork            // draws; the opponent was about to fork
	SetsTrap             // draws, but some replies lose
	HoldsDraw            // draws, and no reply loses
	Delays               // loses, but as late as can be
)

// Hint returns the advice for a legal board that is not over, always the same.
// Unless the game is lost, its move is one that Hard might play.
func Hint(b tictactoe.Board) Advice {
	// Against two threats all moves lose as fast, but only a block looks sane.
	s := centreOrFirst(firstOf(b, wins, blocks, ratings().strongest))
	return Advice{s, rate(b, s), reasonFor(b, s)}
}

func reasonFor(b tictactoe.Board, s tictactoe.Square) Reason {
	switch value := rate(b, s); {
	case value == ai.Loss:
		return Delays
	case slices.Contains(wins(b), s):
		return CompletesLine
	case slices.Contains(forks(b), s):
		return Forks
	case slices.Contains(blocks(b), s):
		return Blocks
	case value == ai.Win:
		return ForcesWin
	case len(forkSquares(b, b.ToMove().Other())) > 0:
		return StopsFork
	case losingReplies(b, s) > 0:
		return SetsTrap
	default:
		return HoldsDraw
	}
}
