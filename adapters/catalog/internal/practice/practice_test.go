package practice

import (
	"testing"

	"lolbot/ai/lolai"
	"lolbot/game/lol"
)

func TestEachPuzzleIsSolvedByTheHintAndNotByEveryMove(t *testing.T) {
	for theme := range Themes {
		distinct := map[lol.Board]bool{}
		for seed := range int64(100) {
			b, failing := Puzzle(theme, seed), 0
			for m := range b.Moves() {
				if !Solves(theme, b, m) {
					failing++
				}
			}
			if distinct[b] = true; !Solves(theme, b, lolai.Hint(b).Move) || failing < 3 || b != Puzzle(theme, seed) {
				t.Fatalf("theme %d: %s has %d wrong moves", theme, b, failing)
			}
		}
		if len(distinct) < 40 {
			t.Errorf("theme %d has only %d puzzles in 100", theme, len(distinct))
		}
	}
}
