package tictactoeai

import (
	"slices"
	"testing"

	"lolbot/ai"
)

func TestReview(t *testing.T) {
	for squares, want := range map[string][]ai.Mistake{
		"":          nil,
		"159287364": nil,
		"1593748":   {{Index: 3, Played: "3", Better: "2", Before: ai.Draw, After: ai.Loss}},
		"142596": {
			{Index: 1, Played: "4", Better: "5", Before: ai.Draw, After: ai.Loss},
			{Index: 4, Played: "9", Better: "3", Before: ai.Win, After: ai.Loss},
		},
		"123": {
			{Index: 1, Played: "2", Better: "5", Before: ai.Draw, After: ai.Loss},
			{Index: 2, Played: "3", Better: "5", Before: ai.Win, After: ai.Draw},
		},
	} {
		if got := Review(replay(t, squares)); !slices.Equal(got, want) {
			t.Errorf("%q:\ngot  %+v\nwant %+v", squares, got, want)
		}
	}
}
