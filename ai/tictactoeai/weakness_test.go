package tictactoeai

import (
	"slices"
	"testing"

	"lolbot/ai"
	"lolbot/game"
	"lolbot/game/tictactoe"
)

// These are the games in docs/tictactoe-opponents.md.
func TestEachWeaknessHasARecipe(t *testing.T) {
	for _, c := range []struct {
		level   game.Level
		game    string
		blunder int // moves before the level's fatal one
	}{
		{Textbook, "5192367", 3},
		{Rusher, "1523764", 5},
		{Dreamer, "1593748", 3},
		{Wallflower, "1932745", 1},
	} {
		p := replay(t, c.game)
		if p.Outcome() != game.FirstWins {
			t.Errorf("%s is not a win for X", c.game)
		}
		for i := 1; i < len(p.Played); i += 2 {
			if !slices.Contains(choices(c.level, p.After(i)), p.Played[i]) {
				t.Errorf("%s would not play move %d of %s", c.level, i+1, c.game)
			}
		}
		b := p.After(c.blunder)
		for _, s := range choices(c.level, b) {
			if endings()[b].value == ai.Loss || worth(b, s) != ai.Loss {
				t.Errorf("%s does not throw %s away by %v", c.level, b, s)
			}
		}
	}
}

func TestPersonalitiesLoseOnlyAsDescribed(t *testing.T) {
	for level, described := range map[game.Level]func(tictactoe.Board, tictactoe.Square) bool{
		Rusher: func(b tictactoe.Board, s tictactoe.Square) bool {
			return len(blocks(b)) > 0 && !slices.Contains(blocks(b), s)
		},
		Dreamer: func(b tictactoe.Board, _ tictactoe.Square) bool {
			return len(blocks(b)) == 0 && len(forkSquares(b, b.ToMove().Other())) > 0
		},
		Wallflower: func(b tictactoe.Board, _ tictactoe.Square) bool {
			return b.At(centre) == tictactoe.Blank && worth(b, centre) != ai.Loss
		},
	} {
		// Each game is followed up to the level's first losing move.
		checked := func(b tictactoe.Board) (sound []tictactoe.Square) {
			for _, s := range choices(level, b) {
				if worth(b, s) != ai.Loss {
					sound = append(sound, s)
				} else if !described(b, s) {
					t.Errorf("%s loses by %v on %s, which is not its weakness", level, s, b)
				}
			}
			return sound
		}
		walk(checked, tictactoe.X)
		walk(checked, tictactoe.O)
	}
}
