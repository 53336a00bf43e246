// Package pick narrows a list of moves down to the one that is played.
package pick

import (
	"math/rand/v2"
	"slices"
)

// Where returns the moves that pass a test, in order.
func Where[M any](moves []M, test func(M) bool) []M {
	return slices.DeleteFunc(slices.Clone(moves), func(m M) bool { return !test(m) })
}

// Best returns the moves that share the highest score, in order. It scores
// each move once.
func Best[M any](moves []M, score func(M) int) []M {
	best, highest := make([]M, 0, len(moves)), 0
	for i, m := range moves {
		s := score(m)
		if i == 0 || s > highest {
			best, highest = best[:0], s
		}
		if s == highest {
			best = append(best, m)
		}
	}
	return best
}

// Any returns one of the moves, each as likely as the next. There must be one.
func Any[M any](moves []M, rng *rand.Rand) M { return moves[rng.IntN(len(moves))] }
