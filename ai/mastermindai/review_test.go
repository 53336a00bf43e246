package mastermindai_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"lolbot/ai/mastermindai"
	"lolbot/game/mastermind"
)

func TestReview(t *testing.T) {
	b := board(classic, "2521", "0011", "0233", "0233", "2415", "5555", "2521")
	want := []mastermindai.Verdict{
		{Left: 256, Knuth: "0011"},
		{Left: 44, Knuth: "0233"},
		{Left: 44, Knuth: "2415", Contradicts: 2},
		{Left: 7, Knuth: "2415"},
		{Left: 4, Knuth: "0351", Contradicts: 1},
		{Left: 1, Knuth: "3451"},
	}
	if got, err := mastermindai.Review(t.Context(), b); err != nil || !slices.Equal(got, want) {
		t.Errorf("Review = %+v, %v; want %+v", got, err, want)
	}
}

func TestReviewAgreesWithTheHintsOfTheTime(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 30 {
		secret := anyCode(classic, rng)
		b := board(classic, secret, wrongGuesses(classic, secret, 1+rng.IntN(6), rng)...)
		b.Guesses = len(b.Rows)
		verdicts, err := mastermindai.Review(t.Context(), b)
		if err != nil || len(verdicts) != len(b.Rows) {
			t.Fatalf("Review of %v = %v, %v", b.Rows, verdicts, err)
		}
		remaining := mastermindai.Remaining(classic, b.Rows)
		for i, v := range verdicts {
			before, after := firstRows(b, i), firstRows(b, i+1)
			if advice, err := mastermindai.Hint(t.Context(), before); err != nil || advice.Guess != v.Knuth {
				t.Errorf("after %v the review has %s, but Hint = %+v, %v", before.Rows, v.Knuth, advice, err)
			}
			if left := len(fitting(after)); v.Left != left || remaining[i] != left {
				t.Errorf("%v leave %d codes, but Review has %d and Remaining %d", after.Rows, left, v.Left, remaining[i])
			}
			if fits := slices.Contains(fitting(before), b.Rows[i].Guess); fits != (v.Contradicts == 0) {
				t.Errorf("the last of %v is said to contradict row %d", after.Rows, v.Contradicts)
			}
		}
	}
}

func firstRows(b mastermind.Board, n int) mastermind.Board {
	b.Rows = b.Rows[:n]
	return b
}
