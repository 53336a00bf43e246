package codeset_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"lolbot/ai/mastermindai/internal/codeset"
	"lolbot/game/mastermind"
)

var largest = mastermind.Shape{Pegs: mastermind.MaxPegs, Colors: mastermind.MaxColors}

func TestPackedCodesScoreAsTheRulesDo(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for pegs := 3; pegs <= mastermind.MaxPegs; pegs++ {
		shape := mastermind.Shape{Pegs: pegs, Colors: mastermind.MaxColors}
		for i, packed := range codeset.All(shape) {
			secret := shape.Code(i)
			if got := packed.Unpack(); got != secret {
				t.Fatalf("code %d unpacks to %s, want %s", i, got, secret)
			}
			for _, guess := range []mastermind.Code{secret, shape.Code(i / 8), shape.Code(rng.IntN(shape.Count()))} {
				got, want := packed.Score(codeset.Pack(guess)).Clue(), mastermind.Score(secret, guess)
				if got != want {
					t.Fatalf("%s against %s scores %v, want %v", guess, secret, got, want)
				}
			}
		}
	}
}

func TestSplitSizesAndFittingAgree(t *testing.T) {
	all, guess := codeset.All(largest), codeset.Pack("00127")
	sizes := all.Sizes(guess)
	for reply, group := range all.Split(guess) {
		fit := all.Fitting(mastermind.Row{Guess: guess.Unpack(), Clue: codeset.Reply(reply).Clue()})
		if !slices.Equal(fit, group) || int(sizes[reply]) != len(group) {
			t.Errorf("reply %d: Split has %d codes, Fitting %d, Sizes %d", reply, len(group), len(fit), sizes[reply])
		}
	}
}

func TestRedundantGuessesHaveALowerEqual(t *testing.T) {
	type effect struct {
		sizes [codeset.Replies]uint16
		fits  bool
	}
	shape := mastermind.Shape{Pegs: 4, Colors: 5}
	all := codeset.All(shape)
	rng := rand.New(rand.NewPCG(2, 2))
	for range 100 {
		fit, secret := all, shape.Code(rng.IntN(len(all)))
		for range 3 {
			played := shape.Code(rng.IntN(len(all)))
			fit = fit.Fitting(mastermind.Row{Guess: played, Clue: mastermind.Score(secret, played)})
			symmetry, seen := fit.Symmetry(shape), make(map[effect]bool)
			for _, guess := range all {
				e := effect{fit.Sizes(guess), fit.Has(guess)}
				if symmetry.Redundant(guess) && !seen[e] {
					t.Fatalf("after %s against %s, %s is dropped but no lower code is like it", played, secret, guess.Unpack())
				}
				seen[e] = true
			}
		}
	}
}

func TestSymmetryLeavesFewOpenings(t *testing.T) {
	all := codeset.All(largest)
	symmetry := all.Symmetry(largest)
	var got []mastermind.Code
	for _, guess := range all {
		if !symmetry.Redundant(guess) {
			got = append(got, guess.Unpack())
		}
	}
	// Each peg after the first repeats its neighbour or takes the next colour.
	if want := 1 << (largest.Pegs - 1); len(got) > want {
		t.Errorf("%d openings are left, want at most %d", len(got), want)
	}
}
