// Package ai holds what the computer players of all games share. Each game's
// player is in a package below it, where the levels, the hints and the review
// all stand on one set of move ratings.
package ai

import "lolbot/game"

// The levels that more than one game offers.
const (
	Easy   game.Level = "easy"
	Medium game.Level = "medium"
	Hard   game.Level = "hard"
)

// A Value is what perfect play on both sides brings the player to move.
// Negating it gives the opponent's value.
type Value int

// The values, from worst to best.
const (
	Loss Value = iota - 1
	Draw
	Win
)

// String returns "loss", "draw" or "win".
func (v Value) String() string { return [...]string{"loss", "draw", "win"}[v-Loss] }

// A Mistake is a move that changed the result under perfect play.
type Mistake struct {
	Index          int // among the game's moves, from 0
	Played, Better game.Move
	Before, After  Value // for the player who made it
}
