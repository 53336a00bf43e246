package mastermindai

import (
	"context"
	"math"
	"runtime"
	"sync"

	"lolbot/ai/mastermindai/internal/codeset"
)

// A rule gives the cost of a guess from the way it splits the codes that fit.
// The cost is zero when it tells them all apart. A rule may stop counting once
// the cost has reached the limit.
type rule func(fit codeset.Set, guess codeset.Code, limit int) int

// largestGroup is Knuth's rule: the most codes that a clue can leave, less one.
func largestGroup(fit codeset.Set, guess codeset.Code, limit int) int {
	var sizes [codeset.Replies]uint16
	largest := 0
	for _, c := range fit {
		reply := c.Score(guess)
		largest = max(largest, int(sizes[reply]))
		if largest >= limit {
			break
		}
		sizes[reply]++
	}
	return largest
}

// missingBits is the entropy rule: the information still lacking after the
// guess, summed over the secrets.
func missingBits(fit codeset.Set, guess codeset.Code, _ int) int {
	bits, cost := groupBits(), 0
	for _, size := range fit.Sizes(guess) {
		cost += int(bits[size])
	}
	return cost
}

// groupBits tabulates n log n in fixed point. Sums of integers do not depend
// on their order, so equal splits tie exactly.
var groupBits = sync.OnceValue(func() []int32 {
	table := make([]int32, 1<<15)
	for n := 2; n < len(table); n++ {
		table[n] = int32(math.Round(float64(n) * math.Log2(float64(n)) * 1024))
	}
	return table
})

// scoresPerPause is about half a millisecond of work.
const scoresPerPause = 1 << 18

// cheapest returns the guess of the lowest cost. On a tie it prefers a code
// that fits, then the lowest code.
func (p position) cheapest(ctx context.Context, cost rule) (codeset.Code, error) {
	symmetry := p.fit.Symmetry(p.shape)
	best, lowest, scores := p.fit[0], math.MaxInt, 0
	for _, guesses := range []codeset.Set{p.fit, codeset.All(p.shape)} {
		for _, guess := range guesses {
			if symmetry.Redundant(guess) {
				continue
			}
			if c := cost(p.fit, guess, lowest); c < lowest {
				best, lowest = guess, c
			}
			if lowest == 0 {
				return best, nil
			}
			if scores += len(p.fit); scores >= scoresPerPause {
				scores = 0
				// Left alone, the scheduler makes other work wait 10 ms for each search.
				runtime.Gosched()
				if err := ctx.Err(); err != nil {
					return codeset.Code{}, err
				}
			}
		}
	}
	return best, nil
}
