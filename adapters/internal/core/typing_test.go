package core_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"lolbot/adapters/internal/testkit/room"
)

func TestCommandsAreReadAsPeopleTypeThem(t *testing.T) {
	for _, c := range []struct {
		start, want string
		typed       []string
	}{
		{"", `(?s)Ann vs Computer \(Hard\)\n.*Computer wrote.*\n123456789\n`, []string{
			"/lol new 9 hard second", "/LOL  Second, HARD,9", "/lol@ThisBot h 9 2nd", "/lol size:9 mode=hard turn = second",
			"／ｌｏｌ　９　ｈ　second", "/lol\u00a09\u00a0hard\u200b second new",
		}},
		{"", `(?s)pick 3 colours.*🟣5\n`, []string{"/mastermind 6 3", "/mastermind pegs 3 6", "/mastermind new 6 3 9", "/mastermind 6 3 12", "/mastermind colours=6 pegs:3"}},
		{"/lol 9", `Ann wrote L on 3\.`, []string{
			"/lol 3 L", "/lol move 3L", "/lol L3", "/lol move letter:L square:3", "l 3", "3,l", "3:L", "move 3 L", "lol 3L", "３Ｌ", " 03 L ",
		}},
		{"/ttt easy", `Ann put X on 3\.`, []string{"/ttt 3", "/tictactoe move square:3", "/ttt C1", "c 1", "3"}},
		{"/mastermind 8", "🔴🔵🟤🔘 0467 ⚫", []string{
			"/mastermind 0467", "/mastermind guess code:0-4-6-7", "0 4 6 7", "RBTS", "r, b, t, s", "Red blue brown silver", "🔴🔵🟤🔘", "🔴\ufe0f 4 tan s",
		}},
	} {
		r := room.New(t, "private")
		for i, typed := range c.typed {
			r.Enter("private", fmt.Sprint(i))
			r.Shown = nil
			r.Say("Ann", c.start)
			if response := r.Say("Ann", typed); !regexp.MustCompile(c.want).MatchString(r.Board()) {
				t.Errorf("%q got %q and the board\n%s", typed, response.Notice, r.Board())
			}
		}
	}
}

func TestBareMovesGoToTheGameLastTouched(t *testing.T) {
	r := room.New(t, "private")
	r.Say("Ann", "/ttt easy")
	r.Say("Ann", "/mastermind 5")
	if r.Say("Ann", "0123"); !strings.Contains(r.Board(), "0123 ⚫") {
		t.Errorf("got\n%s", r.Board())
	}
	r.Say("Ann", "/ttt board")
	if r.Say("Ann", "5"); !strings.Contains(r.Board(), "Ann put X on 5") {
		t.Errorf("got\n%s", r.Board())
	}
	r.Say("Ann", "0123")
	r.Say("Ann", "/ttt hint")
	if r.Say("Ann", "resign"); !strings.HasPrefix(r.Board(), "Tic-tac-toe") || !strings.Contains(r.Board(), "resigned") {
		t.Errorf("got\n%s", r.Board())
	}
}

func TestANearMissGetsItsReasonAndChatterGetsTheMenu(t *testing.T) {
	for _, c := range []struct{ start, typed, want string }{
		{"/lol 9", "1 0", "must be L or O"},
		{"/lol 9", "4", "Square 4: L or O?"},
		{"/lol 9", "12", "Pick one from 1 to 9"},
		{"/lol 9", "/lol L", "Pick a square first"},
		{"/lol 9", "see you at 5", "Pick a game"},
		{"/mastermind 5", "red red pink blue", "only these colours"},
		{"/mastermind 5", "/mastermind 0 1 2 x", "only these colours"},
		{"/mastermind 5", "nice game", "Pick a game"},
		{"", "3 L", "no game running"},
		{"", "sorry", "Pick a game"},
	} {
		r := room.New(t, "private")
		r.Say("Ann", c.start)
		before := r.Board()
		if shown := r.Settled("Ann: " + c.typed); !strings.Contains(shown, c.want) || r.Board() != before {
			t.Errorf("%q got\n%s", c.typed, shown)
		}
	}
}

func FuzzCommand(f *testing.F) {
	for _, seed := range []string{
		"/lol 3 L", "/lol new size:", "/ttt b2", "/mastermind 🔴🔴 o y", "/mastermind auto best", "/lol 99999999999999999999 L",
		"/stats x", "/help :", "/", ":", "\xff", "/lol " + strings.Repeat("9", 300), "/lol *{1}`",
		"/lol invite duel clock:2m", "/lol invite 7 duel", "/ttt 3d", "/join", "/join code:23456789ab", "/start open-1", "/start open--", "/games", "/lol rematch",
	} {
		f.Add(seed)
	}
	r := room.New(f, "private", room.Quietly)
	f.Fuzz(func(t *testing.T, typed string) {
		r.T, r.Shown = t, nil
		for _, start := range []string{"/lol 9", "/ttt easy", "/mastermind 5"} {
			r.Say("Ann", start)
			if response := r.Say("Ann", typed); response.Unsaved || strings.Contains(response.Notice.String(), "went wrong") {
				t.Errorf("got %q", response.Notice)
			}
			r.Say("Ann", "/resign")
		}
	})
}

func TestABareMoveAfterAnEndFallsToNoOlderGameOfAnotherKind(t *testing.T) {
	r := room.New(t, "private")
	r.After("Ann: /ttt hard", "Ann: /lol 7 hard second", "Ann: 5 O")
	room.Expect(t, r.After("Ann: 5"), "That game is over", "/tictactoe board")
	room.Expect(t, r.After("Ann: /ttt board", "Ann: 5"), "Ann put X on 5")

	// A game in which the opponent has just moved is not an older one.
	r = room.New(t, "group")
	r.Settled("Ann: /ttt first @Bob", "Bob presses join", "Ann presses 1", "Ann: /lol 7 hard second", "Ann: 5 O", "Bob presses 2")
	room.Expect(t, r.After("Ann: 5"), "Ann put X on 5")
}
