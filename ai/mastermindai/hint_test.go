package mastermindai_test

import (
	"errors"
	"testing"

	"lolbot/ai/mastermindai"
	"lolbot/game"
)

func TestHint(t *testing.T) {
	example := board(classic, "2521", "0011", "0233", "2415", "0351")
	for _, test := range []struct {
		played, allowed int
		want            mastermindai.Advice
	}{
		{0, 10, mastermindai.Advice{Guess: "0011", Left: 1296, AtMost: 256, Possible: true}},
		{1, 10, mastermindai.Advice{Guess: "0233", Left: 256, AtMost: 44, Possible: true}},
		{2, 10, mastermindai.Advice{Guess: "2415", Left: 44, AtMost: 7, Possible: true}},
		{3, 10, mastermindai.Advice{Guess: "0351", Left: 7, AtMost: 1, Possible: false}},
		{3, 4, mastermindai.Advice{Guess: "2521", Left: 7, AtMost: 2, Possible: true}},
		{4, 10, mastermindai.Advice{Guess: "2521", Left: 1, AtMost: 1, Possible: true}},
	} {
		b := example
		b.Rows, b.Guesses = b.Rows[:test.played], test.allowed
		if got, err := mastermindai.Hint(t.Context(), b); err != nil || got != test.want {
			t.Errorf("after %d of %d guesses, Hint = %+v, %v; want %+v", test.played, test.allowed, got, err, test.want)
		}
	}
}

func TestNoHintOnceTheGameIsOver(t *testing.T) {
	if _, err := mastermindai.Hint(t.Context(), board(classic, "2521", "2521")); !errors.Is(err, game.ErrOver) {
		t.Errorf("the error is %v, want %v", err, game.ErrOver)
	}
}
