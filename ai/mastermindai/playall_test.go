package mastermindai_test

import (
	"reflect"
	"testing"

	"lolbot/ai/mastermindai"
	"lolbot/game/mastermind"
)

func TestKnuthsTotals(t *testing.T) {
	for shape, want := range map[mastermind.Shape]mastermindai.Tally{
		{Pegs: 4, Colors: 5}: {Total: 2563, Worst: 5, Solved: []int{1, 6, 80, 380, 158}},
		{Pegs: 4, Colors: 6}: {Total: 5801, Worst: 5, Solved: []int{1, 6, 62, 533, 694}},
		{Pegs: 4, Colors: 7}: {Total: 11613, Worst: 6, Solved: []int{1, 2, 64, 538, 1512, 284}},
	} {
		got, err := mastermindai.PlayAll(t.Context(), shape, mastermindai.Knuth)
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: PlayAll = %+v, %v; want %+v", nameOf(shape), got, err, want)
		}
	}
}

func TestPlayAllAgreesWithSingleGames(t *testing.T) {
	withTree, withoutTree := mastermind.Shape{Pegs: 4, Colors: 4}, mastermind.Shape{Pegs: 3, Colors: 7}
	for _, shape := range []mastermind.Shape{withTree, withoutTree} {
		for _, level := range levels {
			want := mastermindai.Tally{Solved: make([]int, 20)}
			for secret := range shape.Codes() {
				n := len(finish(t, board(shape, secret), secret, level).Rows)
				want.Total += n
				want.Worst = max(want.Worst, n)
				want.Solved[n-1]++
			}
			want.Solved = want.Solved[:want.Worst]
			got, err := mastermindai.PlayAll(t.Context(), shape, level)
			if err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("%s on %s: PlayAll = %+v, %v; want %+v", level, nameOf(shape), got, err, want)
			}
		}
	}
}

func TestPlayAllRefusesWhatTheGameLacks(t *testing.T) {
	for _, shape := range []mastermind.Shape{{}, {Pegs: 2, Colors: 6}, {Pegs: 6, Colors: 6}, {Pegs: 4, Colors: 9}} {
		if _, err := mastermindai.PlayAll(t.Context(), shape, mastermindai.Knuth); err == nil {
			t.Errorf("%s is accepted", nameOf(shape))
		}
	}
	if _, err := mastermindai.PlayAll(t.Context(), classic, "easy"); err == nil {
		t.Error("an unknown level is accepted")
	}
}
