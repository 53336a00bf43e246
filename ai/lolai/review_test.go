package lolai

import (
	"slices"
	"testing"

	"lolbot/ai"
	"lolbot/game"
	"lolbot/game/lol"
)

func TestReviewNamesEachMistake(t *testing.T) {
	// First misses a win, Second hands one back, and First gives LOL away.
	state, err := lol.Rules().Replay(game.Setup{7}, []game.Move{"1O", "4L", "5O", "6L"})
	if err != nil {
		t.Fatal(err)
	}
	want := []ai.Mistake{
		{Index: 0, Played: "1O", Better: "4L", Before: ai.Win, After: ai.Draw},
		{Index: 1, Played: "4L", Better: "2O", Before: ai.Draw, After: ai.Loss},
		{Index: 2, Played: "5O", Better: "7L", Before: ai.Win, After: ai.Loss},
	}
	if got := Review(state.(lol.Position)); !slices.Equal(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestReviewAgreesWithExhaustiveSearch(t *testing.T) {
	const size = 9
	s, rng := newSearch(size), seeded()
	for i := range 900 {
		p, _ := playOut(t, lol.EmptyBoard(size), computer(t, levels[i%3], rng), computer(t, levels[i/3%3], rng))
		mistakes, n := Review(p), len(s.values)-1
		for index, played := range p.Played {
			if s.rate(n, played) != s.value(n) {
				if len(mistakes) == 0 {
					t.Fatalf("the review of %v misses %v", p.Played, played)
				}
				got := mistakes[0]
				want := ai.Mistake{Index: index, Played: game.Move(played.String()), Better: got.Better, Before: s.value(n), After: s.rate(n, played)}
				if got != want || s.rate(n, parse(got.Better)) != want.Before {
					t.Fatalf("the review of %v has %+v, want %+v and a best move", p.Played, got, want)
				}
				mistakes = mistakes[1:]
			}
			n = s.after(n, played)
		}
		if len(mistakes) > 0 {
			t.Fatalf("the review of %v blames sound moves: %+v", p.Played, mistakes)
		}
	}
}
