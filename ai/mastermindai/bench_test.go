package mastermindai_test

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"lolbot/ai/mastermindai"
	"lolbot/game"
	"lolbot/game/mastermind"
)

// BenchmarkAutoGame plays whole games against random secrets.
func BenchmarkAutoGame(b *testing.B) {
	for _, shape := range []mastermind.Shape{classic, largest} {
		for _, level := range levels {
			b.Run(nameOf(shape)+"/"+string(level), func(b *testing.B) {
				rng := rand.New(rand.NewPCG(1, 1))
				var slowest time.Duration
				for b.Loop() {
					start, secret := time.Now(), anyCode(shape, rng)
					finish(b, board(shape, secret), secret, level)
					slowest = max(slowest, time.Since(start))
				}
				b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
			})
		}
	}
}

// BenchmarkPlayAll also checks the totals that are too slow for a test.
func BenchmarkPlayAll(b *testing.B) {
	for _, test := range []struct {
		shape        mastermind.Shape
		level        game.Level
		total, worst int
	}{
		{classic, mastermindai.Knuth, 5801, 5},
		{largest, mastermindai.Knuth, 183966, 7},
		{largest, mastermindai.Best, 179863, 8},
	} {
		b.Run(nameOf(test.shape)+"/"+string(test.level), func(b *testing.B) {
			for b.Loop() {
				got, err := mastermindai.PlayAll(b.Context(), test.shape, test.level)
				if err != nil || got.Total != test.total || got.Worst != test.worst {
					b.Fatalf("PlayAll = %+v, %v; want total %d, worst %d", got, err, test.total, test.worst)
				}
			}
		})
	}
}

// hardBoards repeat guesses that leave thousands of codes, so that every row
// needs a long search: for the best guess, or for the symmetries of the set.
var hardBoards = map[string]mastermind.Board{
	"asymmetric": board(largest, "50527", slices.Repeat([]mastermind.Code{"21113", "21131"}, 10)...),
	"symmetric":  board(largest, "50527", slices.Repeat([]mastermind.Code{"11111"}, 20)...),
}

func BenchmarkHint(b *testing.B) {
	boards := map[string]mastermind.Board{"opening": board(largest, "50527")}
	for name, hard := range hardBoards {
		boards[name] = firstRows(hard, 2)
	}
	for name, hard := range boards {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := mastermindai.Hint(b.Context(), hard); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func BenchmarkReview(b *testing.B) {
	for name, hard := range hardBoards {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := mastermindai.Review(b.Context(), hard); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
