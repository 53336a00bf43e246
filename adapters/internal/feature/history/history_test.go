package history_test

import (
	"fmt"
	"strings"
	"testing"

	"lolbot/adapters/internal/testkit/room"
)

// blunder plays a game on three squares in which Bob's only move loses.
func blunder(r *room.Room) {
	r.After("Ann: /lol 3 first @Bob", "Bob presses join", "Ann presses 1L", "Bob presses 2O", "Ann presses 3L")
}

func TestHistoryPagesThroughEveryFinishedGameOnce(t *testing.T) {
	r := room.New(t, "discord")
	for i := range 13 {
		if rival := fmt.Sprint("Rival", string(rune('A'+i))); i%2 == 0 {
			r.Win("Ann", rival)
		} else {
			r.Win(rival, "Ann")
		}
	}
	r.After("Ann: /lol 7 hard")
	first := r.After("Ann: /history")
	room.Expect(t, first, "private", "2027-01-04\n1) LOL vs RivalM: you won\n2)", "6) LOL vs RivalH: you lost")
	room.ExpectNone(t, first, "<Newest>", "Computer")
	second, last := r.PressLabel("Ann", "Older"), r.PressLabel("Ann", "Older")
	room.Expect(t, second, "1) LOL vs RivalG", "6) LOL vs RivalB")
	room.Expect(t, last, "1) LOL vs RivalA")
	room.ExpectNone(t, last, "2)", "<Older>")
	room.Expect(t, r.PressLabel("Ann", "Newest"), "1) LOL vs RivalM")
}

func TestNobodyElseOpensAHistory(t *testing.T) {
	r := room.New(t, "discord")
	for range 7 {
		r.Win("Ann", "Bob")
	}
	r.After("Ann: /history")
	room.Expect(t, r.PressLabel("Bob", "Older"), "someone else")
	room.Expect(t, r.PressLabel("Cat", "Replay 1"), "someone else")
	room.ExpectNone(t, r.After("Cat: /history @Ann"), "Bob")

	r.After(room.InClub)
	room.ExpectNone(t, r.PressLabel("Ann", "Replay 1"), "replay")
	room.ExpectNone(t, r.PressLabel("Ann", "Older"), "Bob")
	if replies := r.Say("Ann", "/history").Replies; len(replies) != 1 || replies[0].Place != "test:ann" {
		t.Errorf("in a group, the history is %+v", replies)
	}
	r.Closed = "test:ann"
	if response := r.Say("Ann", "/history"); response.Replies != nil || response.Start == "" {
		t.Errorf("with no private chat, it is %+v", response)
	}
}

func TestAReplayStepsBothWaysWithAVerdictOnEachMove(t *testing.T) {
	r := room.New(t, "discord")
	blunder(r)
	r.After("Bob: /history")
	room.Expect(t, r.PressLabel("Bob", "Replay 1"), "move 0 of 3", "\nxxx\n")
	for _, step := range []struct {
		action, board, verdict string
		mistake                bool
	}{
		{"next", "Lxx", "keeps the draw", false},
		{"next", "LOx", "turned a draw into a loss", true},
		{"next", "LOL", "keeps the win", false},
		{"previous", "LOx", "turned a draw into a loss", true},
	} {
		shown := r.After("Bob presses " + step.action)
		if room.Expect(t, shown, "\n"+step.board+"\n", step.verdict); strings.Contains(shown, "<Try it again>") != step.mistake {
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
		r := room.New(t, "discord")
		r.After(append(inputs, "Ann: /history")...)
		shown := r.PressLabel("Ann", "Replay 1")
		for steps := 0; strings.Contains(shown, "<Next>") && steps < 20; steps++ {
			room.ExpectNone(t, shown, "pick ", "Your move")
			shown = r.After("Ann presses next")
		}
		room.Expect(t, shown, "replay", "<Previous>")
		room.ExpectNone(t, shown, "<Next>")
	}
}

func TestTryItAgainIsUnratedAndReplacesNoGame(t *testing.T) {
	r := room.New(t, "discord")
	blunder(r)
	r.After("Bob: /lol 9 hard")
	records := func() string {
		return r.Say("Bob", "/stats").Replies[0].Text.String() + r.Say("Bob", "/top").Replies[0].Text.String()
	}
	before := records()
	room.ExpectNone(t, r.After("Ann: /lol review"), "<Try it again>")
	room.Expect(t, r.After("Bob: /lol review", "Bob presses retry"), "a second try by Bob", "\nLxx\n", "Your move")
	room.Expect(t, r.After("Cat presses retry"), "someone else")
	room.Expect(t, r.After("Bob presses retry", "Bob: /games"), "LOL (second try) vs", "2) LOL vs")
	shown := r.After("Bob: /lol 2 O")
	room.Expect(t, shown, "a second try", "\nLOL\n", "Computer wins")
	room.ExpectNone(t, shown, "Rating", "<Rematch>")
	if after := records(); after != before {
		t.Errorf("%s\nbecame\n%s", before, after)
	}
	room.Expect(t, r.After("Bob: /lol board"), "\nxxxxxxxxx\n")
	room.Expect(t, r.After("Bob: /history"), "1) LOL (second try) vs Computer: you lost")
}

func TestAGameThatTheComputerPlayedIsNotListedAsWon(t *testing.T) {
	r := room.New(t, "discord")
	shown := r.After("Ann: /mastermind 6", "Ann presses auto", "Ann: /mastermind watch", "Ann: /history")
	room.Expect(t, shown, "1) Mastermind: the computer played for you", "2) Mastermind: the computer played for you")
}

func TestASecondTryAtMastermindKeepsTheCluesBeforeTheMistake(t *testing.T) {
	r := room.New(t, "discord")
	r.After("Ann: /mastermind 6 maker @Bob", "Bob presses join", "Ann: /mastermind secret 0110")
	r.After("Bob: /mastermind 0011", "Bob: /mastermind 2233", "Bob: /mastermind 0110")
	room.ExpectNone(t, r.After("Ann: /mastermind review"), "<Try it again>")
	shown := r.After("Bob: /mastermind review", "Bob presses retry")
	room.Expect(t, shown, "a second try by Bob", "0011 ⚫2 ⚪2", "drawn anew", "Guesses left: 9")
	room.ExpectNone(t, shown, "2233")
	room.Expect(t, r.After("Bob: /mastermind resign"), "<Try it again>", "<Menu>")
	room.Expect(t, r.After("Bob presses retry"), "0011 ⚫2 ⚪2", "Guesses left: 9")
}

func TestGamesHistoryAndResultsAreTabsOfOneMessage(t *testing.T) {
	r := room.New(t, "private")
	r.After("Ann: /lol 6 hard", "Ann presses 1L", "Ann presses 2O", "Ann: /ttt hard", "Ann: /stats")
	edit := fmt.Sprint("(edit of #", r.Messages, ")")
	for _, tab := range [][2]string{{"history", "you lost"}, {"games", "Tic-tac-toe vs"}, {"stats", "1 lost"}} {
		room.Expect(t, r.After("Ann presses "+tab[0]), edit, tab[1])
	}
}
