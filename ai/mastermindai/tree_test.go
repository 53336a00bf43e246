package mastermindai_test

import (
	"math/rand/v2"
	"testing"

	"lolbot/ai/mastermindai"
	"lolbot/game/mastermind"
)

// lowestTotals lists the stored trees by name.
var lowestTotals = map[string]int{
	"3x2": 18, "3x3": 73, "3x4": 206, "3x5": 451, "3x6": 854,
	"4x2": 44, "4x3": 246, "4x4": 905, "4x5": 2463, "4x6": 5626,
	"5x2": 97, "5x3": 816, "5x4": 3954,
}

func TestBestBreaksEverySecretInTheLowestTotal(t *testing.T) {
	forEachShape(t, func(t *testing.T, shape mastermind.Shape, _ *rand.Rand) {
		want, stored := lowestTotals[nameOf(shape)]
		if got := mastermindai.Optimal(shape, nil); got != stored {
			t.Fatalf("Optimal = %t, want %t", got, stored)
		}
		if !stored {
			return
		}
		total := 0
		for secret := range shape.Codes() {
			b := finish(t, board(shape, secret), secret, mastermindai.Best)
			if len(b.Rows) > 5 || !mastermindai.Optimal(shape, b.Rows) {
				t.Fatalf("%s takes too long or leaves the tree: %v", secret, b.Rows)
			}
			total += len(b.Rows)
		}
		if total != want {
			t.Errorf("the total is %d, want %d", total, want)
		}
	})
}

func TestOptimalHoldsOnlyOnTheTree(t *testing.T) {
	const secret = "2521"
	tree := finish(t, board(classic, secret), secret, mastermindai.Best).Rows
	stray := row(secret, "5555")
	for _, test := range []struct {
		name string
		rows []mastermind.Row
		want bool
	}{
		{"the tree's own guesses", tree[:2], true},
		{"another opening", []mastermind.Row{stray}, false},
		{"another second guess", []mastermind.Row{tree[0], stray}, false},
		{"the opening played second", []mastermind.Row{stray, tree[0]}, false},
		{"the opening played twice", []mastermind.Row{tree[0], tree[0]}, false},
		{"an impossible clue", []mastermind.Row{{Guess: tree[0].Guess, Clue: mastermind.Clue{Black: 3, White: 1}}}, false},
	} {
		if got := mastermindai.Optimal(classic, test.rows); got != test.want {
			t.Errorf("after %s, Optimal = %t, want %t", test.name, got, test.want)
		}
	}
}
