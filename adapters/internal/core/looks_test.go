package core_test

import (
	"slices"
	"strings"
	"testing"

	"lolbot/adapters/internal/testkit/room"
)

func TestTheMenuHasWhatMakesSenseInItsChat(t *testing.T) {
	for kind, communal := range map[string]bool{"private": false, "group": true} {
		r := room.New(t, kind)
		actions := room.ActionsOf(r.Say("Ann", "/help").Replies[0].Message)
		if slices.Contains(actions, "top") != communal || !slices.Contains(actions, "lol") || !slices.Contains(actions, "preferences") {
			t.Errorf("%s: got %v", kind, actions)
		}
		for _, action := range actions {
			if shown := r.After("Ann presses " + action); shown == "" || strings.Contains(shown, "no longer works") {
				t.Errorf("%s: %s got %q", kind, action, shown)
			}
		}
	}
}

func TestTheLastSetupIsTheNextCard(t *testing.T) {
	r := room.New(t, "group")
	r.After("Ann: /lol 9 hard second", "Ann: /mastermind 6 3 12 maker @Bob")
	r.Restart()
	r.Enter("private", "hall")
	room.Expect(t, r.After("Ann: /lol"), "9 squares · Hard · They start")
	room.Expect(t, r.After("Ann: /mastermind"), "6 colours · 3 pegs · 12 guesses · Make a code")
	room.Expect(t, r.After("Bob: /lol"), "7 squares · Medium · You start")
	room.Expect(t, r.After("Ann: /forget", "Ann presses yes", "Ann: /lol"), "7 squares · Medium · You start")
}

func TestSolveItForMeIsOnePressAndTheReleasedButtonAsks(t *testing.T) {
	r := room.New(t, "group")
	r.Say("Ann", "/mastermind 6")
	if actions := room.ActionsOf(r.Forge("1m:" + r.MatchID() + ":0:solve").Replies[0].Message); !slices.Equal(actions, []string{"auto-knuth", "auto-best", "board"}) {
		t.Errorf("got %v", actions)
	}
	room.Expect(t, r.After("Ann presses board"), "Guesses left: 10")
	room.Expect(t, r.PressLabel("Ann", "Solve it for me"), "Knuth", "won it for Ann")
	for _, action := range []string{"auto-knuth", "auto-best"} {
		r.Say("Ann", "/mastermind 6")
		r.Forge("1m:" + r.MatchID() + ":0:" + action)
		room.Expect(t, r.Board(), "won it for Ann")
	}
}

func TestTheAdaptiveLevelFollowsThePlayerFromGameToGame(t *testing.T) {
	r := room.New(t, "private")
	room.Expect(t, r.After("Ann: /lol 3 adaptive"), "Adaptive, level 4")
	room.Expect(t, r.After("Ann: /lol resign", "Ann: /lol 9 adaptive", "Ann: 1 O", "Ann: /lol resign"), "Next game: Adaptive, level")
	next := r.Board()[strings.LastIndex(r.Board(), "Adaptive"):]
	room.ExpectNone(t, next, "level 4")
	room.Expect(t, r.After("in discord hall2", "Ann: /lol 7 adaptive"), "("+strings.TrimSuffix(next, ".")+")")
	room.Expect(t, r.After("Ann: /ttt adaptive"), "level 4")
	room.Expect(t, r.After("Bob: /lol 7 adaptive"), "level 4")
}
