package game_test

import (
	"slices"
	"strings"
	"testing"

	"lolbot/game"
	"lolbot/game/mastermind"
)

func TestSetupRoundTrips(t *testing.T) {
	for _, want := range []game.Setup{nil, {7}, {5, 4, 10}} {
		if got, err := game.ParseSetup(want.String()); err != nil || !slices.Equal(got, want) {
			t.Errorf("%v came back as %v, %v", want, got, err)
		}
	}
	if _, err := game.ParseSetup("5..4"); err == nil {
		t.Error("a gap was accepted")
	}
}

func TestReplayNamesTheFaultButQuotesNoMove(t *testing.T) {
	for want, c := range map[string]struct {
		setup game.Setup
		moves []game.Move
	}{
		"3 dimensions, not 1":      {game.Setup{5}, nil},
		"pegs 9 is outside 3 to 5": {game.Setup{5, 9, 10}, nil},
		"move 2":                   {game.Setup{5, 4, 10}, []game.Move{"0123", "01234"}},
	} {
		if _, err := mastermind.Rules().Replay(c.setup, c.moves); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "0123") {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
