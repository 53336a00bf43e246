package chat_test

import (
	"fmt"
	"strings"
	"testing"
)

// pressLabel presses the newest button with a label.
func (r *room) pressLabel(who, label string) string {
	r.t.Helper()
	for i := len(r.shown) - 1; i >= 0; i-- {
		for _, b := range buttonsOf(r.shown[i].Message) {
			if b.Label == label {
				return r.after(who + " presses " + string(b.Action))
			}
		}
	}
	r.t.Fatalf("no button has had the label %q", label)
	return ""
}

// blunder plays a game on three squares in which Bob's only move loses.
func (r *room) blunder() {
	r.after("Ann: /lol 3 first @Bob", "Bob presses join", "Ann presses 1L", "Bob presses 2O", "Ann presses 3L")
}

func TestHistoryPagesThroughEveryFinishedGameOnce(t *testing.T) {
	r := newRoom(t, "discord")
	for i := range 13 {
		if rival := fmt.Sprint("Rival", string(rune('A'+i))); i%2 == 0 {
			r.win("Ann", rival)
		} else {
			r.win(rival, "Ann")
		}
	}
	r.after("Ann: /lol 7 hard")
	first := r.after("Ann: /history")
	expectWords(t, first, "private", "2027-01-04\n1) LOL vs RivalM: you won\n2)", "6) LOL vs RivalH: you lost")
	expectNone(t, first, "<Newest>", "Computer")
	second, last := r.pressLabel("Ann", "Older"), r.pressLabel("Ann", "Older")
	expectWords(t, second, "1) LOL vs RivalG", "6) LOL vs RivalB")
	expectWords(t, last, "1) LOL vs RivalA")
	expectNone(t, last, "2)", "<Older>")
	expectWords(t, r.pressLabel("Ann", "Newest"), "1) LOL vs RivalM")
}

func TestNobodyElseOpensAHistory(t *testing.T) {
	r := newRoom(t, "discord")
	for range 7 {
		r.win("Ann", "Bob")
	}
	r.after("Ann: /history")
	expectWords(t, r.pressLabel("Bob", "Older"), "someone else")
	expectWords(t, r.pressLabel("Cat", "Replay 1"), "someone else")
	expectNone(t, r.after("Cat: /history @Ann"), "Bob")

	r.after(inClub)
	expectNone(t, r.pressLabel("Ann", "Replay 1"), "replay")
	expectNone(t, r.pressLabel("Ann", "Older"), "Bob")
	if replies := r.say("Ann", "/history").Replies; len(replies) != 1 || replies[0].Place != "test:ann" {
		t.Errorf("in a group, the history is %+v", replies)
	}
	r.closed = "test:ann"
	if response := r.say("Ann", "/history"); response.Replies != nil || response.Start == "" {
		t.Errorf("with no private chat, it is %+v", response)
	}
}

func TestAReplayStepsBothWaysWithAVerdictOnEachMove(t *testing.T) {
	r := newRoom(t, "discord")
	r.blunder()
	r.after("Bob: /history")
	expectWords(t, r.pressLabel("Bob", "Replay 1"), "move 0 of 3", "\nxxx\n")
	for _, step := range []struct {
		action, board, verdict string
		mistake                bool
	}{
		{"next", "Lxx", "keeps the draw", false},
		{"next", "LOx", "turned a draw into a loss", true},
		{"next", "LOL", "keeps the win", false},
		{"previous", "LOx", "turned a draw into a loss", true},
	} {
		shown := r.after("Bob presses " + step.action)
		if expectWords(t, shown, "\n"+step.board+"\n", step.verdict); strings.Contains(shown, "<Try it again>") != step.mistake {
			t.Errorf("got\n%s", shown)
		}
	}
}

func TestEveryKindOfGameReplaysToItsEnd(t *testing.T) {
	for _, inputs := range [][]string{
		{"Ann: /ttt hard", "Ann: /ttt 1", "Ann: /ttt resign"},
		{"Ann: /lol 100 hard", "Ann: /lol 1 O", "Ann: /lol resign"},
		{"Ann: /mastermind new pegs:4", "Ann: /mastermind auto"},
		{"Ann: /mastermind maker", "Ann: /mastermind secret 0123"},
		{"Ann: /ttt duel first @Bob", "Bob presses join", "Ann: /ttt 1", "Bob: /ttt 4", "Ann: /ttt 2", "Bob: /ttt 5", "Ann: /ttt 3",
			"Bob: /ttt 1", "Ann: /ttt 4", "Bob: /ttt 2", "Ann: /ttt 5", "Bob: /ttt 3"},
	} {
		r := newRoom(t, "discord")
		r.after(append(inputs, "Ann: /history")...)
		shown := r.pressLabel("Ann", "Replay 1")
		for steps := 0; strings.Contains(shown, "<Next>") && steps < 20; steps++ {
			expectNone(t, shown, "pick ", "Your move")
			shown = r.after("Ann presses next")
		}
		expectWords(t, shown, "replay", "<Previous>")
		expectNone(t, shown, "<Next>")
	}
}

func TestTryItAgainIsUnratedAndReplacesNoGame(t *testing.T) {
	r := newRoom(t, "discord")
	r.blunder()
	r.after("Bob: /lol 9 hard")
	records := func() string {
		return r.say("Bob", "/stats").Replies[0].Text.String() + r.say("Bob", "/top").Replies[0].Text.String()
	}
	before := records()
	expectNone(t, r.after("Ann: /lol review"), "<Try it again>")
	expectWords(t, r.after("Bob: /lol review", "Bob presses retry"), "a second try by Bob", "\nLxx\n", "Your move")
	expectWords(t, r.after("Cat presses retry"), "someone else")
	expectWords(t, r.after("Bob presses retry", "Bob: /games"), "LOL (second try) vs", "2) LOL vs")
	shown := r.after("Bob: /lol 2 O")
	expectWords(t, shown, "a second try", "\nLOL\n", "Computer wins")
	expectNone(t, shown, "Rating", "<Rematch>")
	if after := records(); after != before {
		t.Errorf("%s\nbecame\n%s", before, after)
	}
	expectWords(t, r.after("Bob: /lol board"), "\nxxxxxxxxx\n")
	expectWords(t, r.after("Bob: /history"), "1) LOL (second try) vs Computer: you lost")
}

func TestTheAdaptiveLevelFollowsThePlayerFromGameToGame(t *testing.T) {
	r := newRoom(t, "private")
	expectWords(t, r.after("Ann: /lol 3 adaptive"), "Adaptive, level 4")
	expectWords(t, r.after("Ann: /lol resign", "Ann: /lol 9 adaptive", "Ann: 1 O", "Ann: /lol resign"), "Next game: Adaptive, level")
	next := r.board()[strings.LastIndex(r.board(), "Adaptive"):]
	expectNone(t, next, "level 4")
	expectWords(t, r.after("in discord hall2", "Ann: /lol 7 adaptive"), "("+strings.TrimSuffix(next, ".")+")")
	expectWords(t, r.after("Ann: /ttt adaptive"), "level 4")
	expectWords(t, r.after("Bob: /lol 7 adaptive"), "level 4")
}
