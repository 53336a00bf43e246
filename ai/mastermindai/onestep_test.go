package mastermindai_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"lolbot/ai/mastermindai"
	"lolbot/game"
	"lolbot/game/mastermind"
)

// Knuth's colours start at 1, so his secret 3632 is 2521 here.
func TestKnuthsWorkedExample(t *testing.T) {
	b := finish(t, board(classic, "2521"), "2521", mastermindai.Knuth)
	if got, want := guessesOf(b), []mastermind.Code{"0011", "0233", "2415", "0351", "2521"}; !slices.Equal(got, want) {
		t.Errorf("the guesses are %v, want %v", got, want)
	}
	if got, want := mastermindai.Remaining(classic, b.Rows), []int{256, 44, 7, 1, 1}; !slices.Equal(got, want) {
		t.Errorf("the codes left are %v, want %v", got, want)
	}
}

func TestKnuthsSecondGuesses(t *testing.T) {
	for _, test := range []struct {
		black, white int
		want         mastermind.Code
	}{
		{0, 0, "2234"}, {0, 1, "1233"}, {0, 2, "1233"}, {0, 3, "0102"}, {0, 4, "1100"},
		{1, 0, "0233"}, {1, 1, "0023"}, {1, 2, "0102"},
		{2, 0, "0123"}, {2, 1, "0112"}, {2, 2, "0102"},
		{3, 0, "0112"},
	} {
		b := board(classic, "")
		b.Rows = []mastermind.Row{{Guess: "0011", Clue: mastermind.Clue{Black: test.black, White: test.white}}}
		if got := move(t, b, mastermindai.Knuth); got != test.want {
			t.Errorf("after %v the guess is %s, want %s", b.Rows, got, test.want)
		}
	}
}

// fitting lists the codes that agree with every row, by the rules alone.
func fitting(b mastermind.Board) []mastermind.Code {
	fit := slices.Collect(b.Shape.Codes())
	for _, r := range b.Rows {
		fit = slices.DeleteFunc(fit, func(c mastermind.Code) bool { return mastermind.Score(c, r.Guess) != r.Clue })
	}
	return fit
}

func groupSizes(fit []mastermind.Code, guess mastermind.Code) []int {
	const counts = mastermind.MaxPegs + 1
	sizes := make([]int, counts*counts)
	for _, c := range fit {
		clue := mastermind.Score(c, guess)
		sizes[clue.Black*counts+clue.White]++
	}
	return sizes
}

func largestGroup(sizes []int) float64 { return float64(slices.Max(sizes)) }

func missingBits(sizes []int) (bits float64) {
	for _, n := range sizes {
		if n > 1 {
			bits += float64(n) * math.Log2(float64(n))
		}
	}
	return bits
}

// plainChoice applies a one-step rule with no symmetry, packing or early exit.
func plainChoice(b mastermind.Board, cost func(sizes []int) float64) mastermind.Code {
	const rounding = 1e-9
	fit := fitting(b)
	best, lowest := fit[0], math.Inf(1)
	for _, guess := range slices.AppendSeq(slices.Clone(fit), b.Shape.Codes()) {
		if c := cost(groupSizes(fit, guess)); c < lowest-rounding {
			best, lowest = guess, c
		}
	}
	return best
}

func TestShortcutsChangeNoGuess(t *testing.T) {
	const affordableScores = 1 << 19
	costs := map[game.Level]func([]int) float64{mastermindai.Knuth: largestGroup, mastermindai.Best: missingBits}
	forEachShape(t, func(t *testing.T, shape mastermind.Shape, rng *rand.Rand) {
		for range min(8, 1+8192/shape.Count()) {
			secret := anyCode(shape, rng)
			b := board(shape, secret)
			for len(b.Rows) == 0 || len(fitting(b))*shape.Count() > affordableScores {
				b.Rows = append(b.Rows, row(secret, wrongGuesses(shape, secret, 1, rng)[0]))
			}
			for level, cost := range costs {
				if level == mastermindai.Best && mastermindai.Optimal(shape, b.Rows) {
					continue
				}
				if got, want := move(t, b, level), plainChoice(b, cost); got != want {
					t.Errorf("%s after %v plays %s, want %s", level, b.Rows, got, want)
				}
			}
		}
	})
}
