package tictactoeai

import (
	"slices"
	"testing"

	"lolbot/ai"
	"lolbot/game/tictactoe"
)

func TestHint(t *testing.T) {
	for squares, want := range map[string]Advice{
		"1425":  {3, ai.Win, CompletesLine},
		"152":   {3, ai.Draw, Blocks},
		"1259":  {4, ai.Win, Forks},
		"12":    {5, ai.Win, ForcesWin},
		"159":   {2, ai.Draw, StopsFork},
		"":      {1, ai.Draw, SetsTrap},
		"1":     {5, ai.Draw, HoldsDraw},
		"15937": {4, ai.Loss, Delays},
	} {
		if got := Hint(replay(t, squares).Board); got != want {
			t.Errorf("after %q: %+v, want %+v", squares, got, want)
		}
	}
}

func TestHintsAreBestOnEveryBoard(t *testing.T) {
	for b, best := range openBoards() {
		a := Hint(b)
		switch {
		case !slices.Contains(b.Moves(), a.Move) || a.Value != best.value || worth(b, a.Move) != best.value:
			t.Errorf("Hint(%s) = %+v, want a %v", b, a, best.value)
		case a.Value != ai.Loss && !slices.Contains(choices(ai.Hard, b), a.Move):
			t.Errorf("Hint(%s) = %+v, which Hard would not play", b, a)
		case a.Reason != CompletesLine && len(blocks(b)) > 0 && !slices.Contains(blocks(b), a.Move):
			t.Errorf("Hint(%s) = %+v, which ignores a threat", b, a)
		}
	}
}

// The walk starts from every board and covers every way of breaking ties.
func TestFollowingHintsKeepsTheValue(t *testing.T) {
	for _, level := range levels {
		type turn struct {
			board  tictactoe.Board
			hinted bool
		}
		known := map[turn]ai.Value{}
		var worst func(turn) ai.Value // for the player who follows hints
		worst = func(now turn) ai.Value {
			result, done := known[now]
			if done {
				return result
			}
			b := now.board
			switch _, won := b.Line(); {
			case won && now.hinted:
				result = ai.Loss
			case won:
				result = ai.Win
			case b.Over():
				result = ai.Draw
			case now.hinted:
				result = worst(turn{after(b, Hint(b).Move), false})
			default:
				result = ai.Win
				for _, s := range choices(level, b) {
					result = min(result, worst(turn{after(b, s), true}))
				}
			}
			known[now] = result
			return result
		}
		for b, best := range openBoards() {
			if got := worst(turn{b, true}); got < best.value {
				t.Fatalf("hints turn %s, a %v, into a %v against %s", b, best.value, got, level)
			}
		}
	}
}
