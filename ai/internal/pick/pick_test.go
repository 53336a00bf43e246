package pick

import (
	"slices"
	"testing"
)

func TestWhereLeavesItsInputAlone(t *testing.T) {
	moves := []int{1, 2, 3, 4}
	even := Where(moves, func(m int) bool { return m%2 == 0 })
	if !slices.Equal(even, []int{2, 4}) || !slices.Equal(moves, []int{1, 2, 3, 4}) {
		t.Errorf("kept %v of %v", even, moves)
	}
}

func TestBestKeepsTiesEvenBelowZero(t *testing.T) {
	best := Best([]string{"ccc", "a", "bb", "d"}, func(m string) int { return -len(m) })
	if want := []string{"a", "d"}; !slices.Equal(best, want) {
		t.Errorf("got %v, want %v", best, want)
	}
}
