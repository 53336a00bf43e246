package daily_test

import (
	"strings"
	"testing"

	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/testkit/room"
)

func TestASolvedPuzzleLooksSolvedInPrivateOnly(t *testing.T) {
	r := room.New(t, "group")
	r.After("Ann: /puzzle", "Ann presses "+r.PuzzleMiss(), "Ann presses "+r.PuzzleAnswer())
	again := r.After(room.AtAnns, "Ann: /puzzle")
	room.Expect(t, again, "✅ Solved on try 2", "forces a win", "<Play it out against Hard>", "<Share>")
	room.ExpectNone(t, again, "<Give up>", "<Hint>")
	room.ExpectNone(t, r.After(room.InHall, "Ann: /puzzle"), "Solved", "Play it out")
	room.ExpectNone(t, r.After("wait 24h", room.AtAnns, "Ann: /puzzle"), "Solved")
}

func TestEachDaysWinCanBePlayedOutAgainstHard(t *testing.T) {
	r := room.New(t, "private")
	for range 7 { // each day of the week has its kind of puzzle
		r.Wait("24h")
		shown := r.After("Ann: /puzzle", "Ann presses "+r.PuzzleAnswer(), "Ann presses finish")
		room.Expect(t, shown, "played out", "Your move")
		running, err := r.Store().Unfinished(t.Context(), room.Person("Ann").ID)
		if len(running) != 1 || running[0].Level != "hard" {
			t.Fatalf("she has %+v, %v", running, err)
		}
		room.ExpectNone(t, r.After("Ann presses hint"), "lost")
		r.After("Ann: /lol resign")
	}
	room.ExpectNone(t, r.After("Ann: /stats"), "lost")
}

func TestOnlySomeoneWhoKnowsTheAnswerCanPlayItOut(t *testing.T) {
	r := room.New(t, "private")
	r.After("Ann: /puzzle", "Ann presses "+r.PuzzleAnswer())
	room.Expect(t, r.After("Bob presses finish"), "no longer works")
}

func TestShareInPrivateOffersTheChatPickerWithALinkToThePuzzle(t *testing.T) {
	const bot = "https://t.me/bot?start="
	r := room.New(t, "private")
	r.Dress = func(request *core.Request) { request.StartLink = bot }
	for _, c := range []struct {
		solve        []string
		words, opens string
	}{
		{[]string{"Ann: /puzzle", "Ann presses " + r.PuzzleAnswer()}, "Ann solved the puzzle", "Puzzle of"},
		{[]string{"Ann: /puzzle mastermind", "Ann: /mastermind " + r.RevealCode("Eve")}, "Daily code", "Daily code of"},
	} {
		r.After(append([]string{room.AtAnns}, c.solve...)...)
		forward := r.Press("Ann", "share").Replies[0].Forward
		room.Expect(t, forward.Words.String(), c.words)
		room.Expect(t, r.After(room.AtBobsHere, "Bob: /start "+strings.TrimPrefix(forward.Link, bot)), c.opens)
	}
}

func TestACodeThatWasBrokenAfterMidnightCanBeSharedInAGroup(t *testing.T) {
	r := room.New(t, "group")
	secret := r.RevealCode("Eve")
	r.After("wait 11h50m", room.AtAnns, "Ann: /puzzle mastermind", "wait 20m", "Ann: /mastermind "+secret)
	room.Expect(t, r.After(room.InHall, "Ann: /puzzle mastermind", "Ann presses share"), "Daily code of 2027-01-04")
	room.Expect(t, r.After("Eve presses share"), "Finish the daily code first")
	room.Expect(t, r.After("wait 24h", "Ann: /puzzle mastermind", "Ann presses share"), "Finish the daily code first")
}
