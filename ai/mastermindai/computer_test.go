package mastermindai_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"lolbot/ai/mastermindai"
	"lolbot/game"
	"lolbot/game/mastermind"
)

func TestMakerDrawsEveryCodeAlike(t *testing.T) {
	const each = 400
	b := mastermind.Board{Shape: mastermind.Shape{Pegs: 3, Colors: 3}, Guesses: 10}
	rng := rand.New(rand.NewPCG(1, 1))
	drawn := make(map[game.Move]int)
	for range each * b.Shape.Count() {
		code, err := mastermindai.Computer{}.Move(t.Context(), b, mastermindai.Knuth, rng)
		if err != nil {
			t.Fatal(err)
		}
		drawn[code]++
	}
	for code := range b.Moves() {
		if n := drawn[code]; n < each*3/4 || n > each*5/4 {
			t.Errorf("%s is drawn %d times, want about %d", code, n, each)
		}
	}
}

func TestTakesOverAfterAnyGuesses(t *testing.T) {
	forEachShape(t, func(t *testing.T, shape mastermind.Shape, rng *rand.Rand) {
		for _, played := range []int{1, 2, 5} {
			secret := anyCode(shape, rng)
			guesses := wrongGuesses(shape, secret, played, rng)
			guesses = append(guesses, guesses[0]) // a repeat always contradicts its own clue
			for _, level := range levels {
				b := finish(t, board(shape, secret, guesses...), secret, level)
				if own := b.Rows[len(guesses):]; len(own) > 7 {
					t.Errorf("%s after %v against %s plays %v", level, guesses, secret, own)
				}
			}
		}
	})
}

func TestLastGuessCanWin(t *testing.T) {
	b := board(classic, "2521", "0011", "0233", "2415")
	fit := fitting(b)
	for _, level := range levels {
		b.Guesses = len(b.Rows) + 2
		if guess := move(t, b, level); slices.Contains(fit, guess) {
			t.Errorf("with a guess to spare %s plays %s, want a code that only tells the others apart", level, guess)
		}
		b.Guesses = len(b.Rows) + 1
		if guess := move(t, b, level); !slices.Contains(fit, guess) {
			t.Errorf("%s ends with %s, want one of %v", level, guess, fit)
		}
	}
}

// Even a view that holds the secret changes nothing.
func TestBreakerAndCoachUseOnlyTheClues(t *testing.T) {
	answers := func(b mastermind.Board) [4]any {
		advice, err := mastermindai.Hint(t.Context(), b)
		if err != nil {
			t.Fatal(err)
		}
		verdicts, err := mastermindai.Review(t.Context(), b)
		if err != nil {
			t.Fatal(err)
		}
		return [4]any{move(t, b, mastermindai.Knuth), move(t, b, mastermindai.Best), advice, [2]mastermindai.Verdict(verdicts)}
	}
	for _, guesses := range []int{3, 10} {
		b := board(classic, "2521", "0011", "0233")
		b.Guesses = guesses
		want := answers(b)
		for _, b.Secret = range fitting(b) {
			if got := answers(b); got != want {
				t.Fatalf("with the secret %s in view the answers are %v, want %v", b.Secret, got, want)
			}
		}
	}
}

func TestMoveRefuses(t *testing.T) {
	impossible := board(classic, "2521", "0011")
	impossible.Rows = append(impossible.Rows, row("3333", "0011"))
	for _, test := range []struct {
		name  string
		view  game.View
		level game.Level
		over  bool
	}{
		{"another game's view", struct{ game.View }{}, mastermindai.Knuth, false},
		{"an unknown level", board(classic, "2521"), "easy", false},
		{"clues that no code fits", impossible, mastermindai.Best, false},
		{"a finished game", board(classic, "2521", "2521"), mastermindai.Knuth, true},
	} {
		_, err := mastermindai.Computer{}.Move(t.Context(), test.view, test.level, nil)
		if err == nil || errors.Is(err, game.ErrOver) != test.over {
			t.Errorf("%s gives the error %v", test.name, err)
		}
	}
}
