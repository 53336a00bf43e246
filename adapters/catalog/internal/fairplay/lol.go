package fairplay

import (
	"math/rand/v2"
	"strings"

	"lolbot/ai"
	"lolbot/ai/lolai"
	"lolbot/game"
	"lolbot/game/lol"
)

const (
	duelSize       = 14 // two even bands of buttons
	openingLetters = 4
)

// LOL is the fairness of a game in which the size can decide who wins.
type LOL struct{ Even }

// Lopsided reports whether one side can force a win.
func (LOL) Lopsided(s game.Setup) bool {
	value, _ := lolai.Solve(lol.EmptyBoard(s[0]))
	return value != ai.Draw
}

// DuelSetup returns the one size that duels have.
func (LOL) DuelSetup(game.Setup) game.Setup { return game.Setup{duelSize} }

// Opening draws one of the testing positions, each as likely as any other.
func (LOL) Opening(s game.Setup, rng *rand.Rand) []game.Move {
	for {
		b, moves := lol.EmptyBoard(s[0]), []game.Move{}
		for _, i := range rng.Perm(s[0])[:openingLetters] {
			m := lol.Move{Square: i + 1, Letter: []lol.Letter{lol.L, lol.O}[rng.IntN(2)]}
			b, moves = b.With(m), append(moves, game.Move(m.String()))
		}
		if tests(b) {
			return moves
		}
	}
}

// tests reports whether skill decides b: it is a draw with no win in one and no
// trap, yet at least half of the safe first moves lose.
func tests(b lol.Board) bool {
	if value, _ := lolai.Solve(b); b.Over() || !isQuiet(b) || strings.Contains(string(b), "LxxL") || value != ai.Draw {
		return false
	}
	safe, losing := 0, 0
	for m := range b.Moves() {
		if after := b.With(m); isQuiet(after) {
			safe++
			if reply, _ := lolai.Solve(after); reply == ai.Win {
				losing++
			}
		}
	}
	return 2*losing >= safe
}

// isQuiet reports whether LOL is more than one move away.
func isQuiet(b lol.Board) bool {
	s := string(b)
	return !strings.Contains(s, "LOx") && !strings.Contains(s, "xOL") && !strings.Contains(s, "LxL")
}
