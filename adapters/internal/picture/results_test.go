package picture

import (
	"math"
	"slices"
	"testing"
)

func TestResultsDifferWithoutColour(t *testing.T) {
	one := func(s Score) Picture { return Results{[]Score{s}} }
	wantDistinct(t, map[string]Picture{
		"a loss":     one(Score{1, []int{0}, 2, false}),
		"a draw":     one(Score{1, []int{1}, 2, false}),
		"a win":      one(Score{1, []int{2}, 2, false}),
		"no part":    one(Score{1, []int{-1}, 2, false}),
		"a champion": one(Score{1, []int{2}, 2, true}),
		"second":     one(Score{2, []int{2}, 2, false}),
		"fewer":      one(Score{1, []int{2}, 1, false}),
	})
}

func TestResultsOfAnySizeSuitAChat(t *testing.T) {
	odd := Score{math.MaxInt, slices.Repeat([]int{math.MaxInt, math.MinInt}, 20), math.MaxInt, true}
	for _, scores := range []int{0, 3, 64} {
		data := Results{slices.Repeat([]Score{odd}, scores)}.PNG()
		if size := decode(t, data).Rect.Size(); size.X != width || size.Y < 1 || size.Y > 2*width || len(data) > 100_000 {
			t.Errorf("%d scores are %v in %d bytes", scores, size, len(data))
		}
	}
}
