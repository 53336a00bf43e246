// Package fairplay says how two people play each game on equal terms.
package fairplay

import (
	"math/rand/v2"

	"lolbot/game"
	"lolbot/game/mastermind"
)

// Even is the [lolbot/game/match.Fairness] of a game that perfect play draws.
type Even struct{}

// Lopsided reports false.
func (Even) Lopsided(game.Setup) bool { return false }

// DuelSetup keeps the host's choice.
func (Even) DuelSetup(chosen game.Setup) game.Setup { return chosen }

// Opening gives no moves.
func (Even) Opening(game.Setup, *rand.Rand) []game.Move { return nil }

// Points gives two for a win, and one each for a draw.
func (Even) Points(view game.View) (points [2]int) {
	winner, won := view.Outcome().Winner()
	if !won {
		return [2]int{1, 1}
	}
	points[winner] = 2
	return points
}

// Mastermind is the fairness of a game whose two roles have nothing in common.
type Mastermind struct{ Even }

// Lopsided reports true.
func (Mastermind) Lopsided(game.Setup) bool { return true }

// Points gives the maker one for each guess, and one more if the code held. So fewer guesses win.
func (Mastermind) Points(view game.View) (points [2]int) {
	b := view.(mastermind.Board)
	if points[mastermind.Maker] = len(b.Rows); b.Outcome() == game.WinFor(mastermind.Maker) {
		points[mastermind.Maker]++
	}
	return points
}
