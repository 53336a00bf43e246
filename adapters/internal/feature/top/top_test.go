package top_test

import (
	"fmt"
	"strings"
	"testing"

	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/testkit/room"
)

func winTicTacToe(r *room.Room, winner, loser string) {
	r.Settled(winner+": /ttt first @"+loser, loser+" presses join")
	r.Alternate(winner, loser, "1 4 2 5 3")
}

// pressAsBob has Bob, who is no administrator, press a button, and returns what its message then shows.
func pressAsBob(r *room.Room, label string) string {
	r.T.Helper()
	request := r.PressingLabel("Bob", label)
	r.Handle(request)
	return r.Showing(request.Pressed).Text.String()
}

func TestTopOfOneGameOrThisMonth(t *testing.T) {
	room.OnEachDatabase(t, func(t *testing.T, source string) {
		r := room.New(t, "group", room.KeptIn(t, source))
		winTicTacToe(r, "Ann", "Bob")
		r.Wait("700h") // into February
		r.Win("Cat", "Dan")
		room.Expect(t, r.After("Bob: /top"), "Ann", "Cat")
		for command, want := range map[string][2]string{"/top ttt": {"Ann", "Cat"}, "/top lol": {"Cat", "Ann"}, "/top period:month": {"Cat", "Ann"}} {
			shown := r.After("Bob: " + command)
			room.Expect(t, shown, want[0])
			room.ExpectNone(t, shown, want[1])
		}
		room.Expect(t, r.After("Bob: /top month ttt"), "Nobody is ranked")
		room.Expect(t, pressAsBob(r, "This month"), "Tic-tac-toe", "Ann")
		room.Expect(t, pressAsBob(r, "Tic-tac-toe"), "Ann", "Cat")
		room.Expect(t, r.After("Bob: /top week"), "(notice)", "week", "month")
	})
}

func TestANewSeasonKeepsTheOldTable(t *testing.T) {
	room.OnEachDatabase(t, func(t *testing.T, source string) {
		r := room.New(t, "group", room.KeptIn(t, source))
		r.Win("Cat", "Dan")
		room.Expect(t, r.After("Ann: /settings", "Ann presses season"), "End season 1?")
		twice := []core.Request{r.PressingLabel("Ann", "New season"), r.PressingLabel("Ann", "New season")}
		room.Expect(t, pressAsBob(r, "New season"), "End season 1?")
		room.Expect(t, r.After("Bob: /top"), "Cat")

		r.Handle(twice[0])
		r.Win("Eve", "Fay")
		r.Handle(twice[1])
		for _, command := range []string{"/top lol", "/top"} {
			shown := r.After("Bob: " + command)
			room.Expect(t, shown, "Season 2", "Eve · 1,016", "Fay · 984")
			room.ExpectNone(t, shown, "Cat")
		}
		old := pressAsBob(r, "Season 1")
		room.Expect(t, old, "Season 1", "Cat")
		room.ExpectNone(t, old, "Eve")
		room.Expect(t, pressAsBob(r, "Season 2"), "Eve")
	})
}

func TestAResultCountsOnTheDayThatItsGameEnds(t *testing.T) {
	for _, ending := range []string{"Dan: /ttt resign", "wait 2h"} {
		r := room.New(t, "group")
		winTicTacToe(r, "Cat", "Dan")
		r.Wait("637h") // until an hour into 31 January
		r.Settled("Cat: /ttt first @Dan", "Dan presses join")
		r.Alternate("Cat", "Dan", "1 4 2")
		r.Settled("wait 23h", "Ann: /settings", "Ann presses season")
		r.Handle(r.PressingLabel("Ann", "New season"))
		r.Settled(ending)
		for command, standing := range map[string]string{"/top": "1,011", "/top ttt": "1,011", "/top month": "1,016", "/stats": "1,011"} {
			room.Expect(t, r.After("Cat: "+command), standing)
		}
	}
}

func TestTopAddsTheSendersRowOutsideTheTen(t *testing.T) {
	r := room.New(t, "group")
	for i := range 11 {
		r.Win(fmt.Sprint("Winner", i), "Bob")
	}
	room.Expect(t, r.After("Bob: /top"), "\n9) Winner8", "\n9) Winner9", "\n12) Bob")
	for _, who := range []string{"Winner9", "Cat"} {
		if top := r.After(who + ": /top"); strings.Count(top, ") ") != 10 {
			t.Errorf("%s got\n%s", who, top)
		}
	}
}

func TestALeaderboardKeepsItsLanguageAsPeoplePress(t *testing.T) {
	r := room.New(t, "group").Speaking(map[string]string{"Ann": "tr"})
	r.Win("Ann", "Cat")
	r.Say("Ann", "/top")
	top, press := r.Shown[len(r.Shown)-1], r.Request("Bob")
	press.Data, press.Pressed = top.Data(top.Buttons()[0]), top.ID
	room.Expect(t, r.Handle(press).Replies[0].Text.String(), room.PhraseIn("tr", "*Leaderboard*"))
}

func TestAChangedNameShowsOnceItsOwnerHasActed(t *testing.T) {
	r := room.New(t, "group")
	r.Win("Ann", "Bob")
	help := r.Typing("Bob", "/help")
	help.Who.Name = "Robert"
	r.Handle(help)
	if top := r.Say("Ann", "/top").Replies[0].Text.String(); !strings.Contains(top, "Robert") {
		t.Errorf("got\n%s", top)
	}
}

func TestAnEmptyLeaderboardLeadsToAGameThatCounts(t *testing.T) {
	r := room.New(t, "group")
	room.Expect(t, r.Settled("Ann: /top", "Ann presses friend", "Ann presses friend"), "invites a friend")
	shown := r.Settled(room.AtAnns, "Ann: /top")
	room.Expect(t, shown, "Each server or group has its own")
	room.ExpectNone(t, shown, "invite", "friend")
}

func TestEqualRatingsShareARank(t *testing.T) {
	room.OnEachDatabase(t, func(t *testing.T, source string) {
		r := room.New(t, "discord", room.KeptIn(t, source))
		r.Win("Ann", "Bob")
		r.Win("Cat", "Dan")
		room.Expect(t, r.After("Ann: /top"), "1) Ann", "1) Cat", "3) Bob", "3) Dan")
		for i := range 10 {
			r.Win(fmt.Sprint("Winner", i), fmt.Sprint("Loser", i))
		}
		room.Expect(t, r.After("Ann: /top"), "⋯\n1) Ann")
		room.Expect(t, r.After("Bob: /top"), "⋯\n13) Bob")
	})
}

func TestNinetyIdleDaysCountAsLeavingOnlyWhereExitsAreQuiet(t *testing.T) {
	for kind, stays := range map[string]bool{"discord": false, "group": true} {
		r := room.New(t, kind)
		r.Win("Ann", "Bob")
		r.After("wait 2159h", "Bob: /ttt hard")
		room.Expect(t, r.After("Cat: /top"), "1) Ann")
		shown := r.After("wait 2h", "Cat: /top")
		if room.Expect(t, shown, ") Bob"); strings.Contains(shown, "Ann") != stays {
			t.Errorf("%s has\n%s", kind, shown)
		}
		room.Expect(t, r.After("Ann: /ttt hard", "Cat: /top"), "1) Ann · 1,016")
	}
}

func TestThePuzzlesTableCountsThisMonthsSolvesHere(t *testing.T) {
	room.OnEachDatabase(t, func(t *testing.T, source string) {
		r := room.New(t, "discord", room.KeptIn(t, source))
		for _, solvers := range []string{"Ann Bob Cat", "Bob"} {
			r.After("wait 24h", "Ann: /puzzle", "Dan presses "+r.PuzzleMiss())
			for who := range strings.FieldsSeq(solvers) {
				r.After(who+" presses "+r.PuzzleAnswer(), who+" presses share")
			}
		}
		r.After("in discord porch", "Bob: /puzzle", "Bob presses share", room.InClub, "Eve: /puzzle", "Eve presses "+r.PuzzleAnswer(), "in discord hall")
		shown := r.After("Ann: /top", "Ann presses show")
		room.Expect(t, shown, "1) Bob · 2", "2) Ann · 1", "2) Cat · 1")
		room.ExpectNone(t, shown, "Dan", "Eve")
		room.Expect(t, r.After("wait 720h", "Ann: /top puzzles"), "Nobody is ranked")
	})
}
