package daily_test

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"lolbot/adapters/internal/testkit/room"
)

func otherThan(code string) string {
	if code == "0123" {
		return "3210"
	}
	return "0123"
}

func TestTheDailyCodeFollowsFromTheDatabaseAndTheDay(t *testing.T) {
	// Five days' codes agree by chance once in 1296⁵ runs.
	week := func(r *room.Room, stranger string) (codes []string) {
		start := r.Now
		for range 5 {
			codes, r.Now = append(codes, r.RevealCode(stranger)), r.Now.AddDate(0, 0, 1)
		}
		r.Now = start.Add(time.Hour)
		return codes
	}
	r := room.New(t, "group")
	first := strings.Join(week(r, "Ann"), " ")
	r.Restart()
	if again := strings.Join(week(r, "Bob"), " "); again != first {
		t.Errorf("one database gave %s and %s", first, again)
	}
	if other := strings.Join(week(room.New(t, "group"), "Ann"), " "); other == first {
		t.Errorf("two databases gave %s", first)
	}
	if strings.Count(first, first[:4]) == 5 {
		t.Errorf("every day has the same code: %s", first)
	}
}

func TestTheDailyCodeIsOneAttemptWithNoHelp(t *testing.T) {
	r := room.New(t, "group")
	code := r.RevealCode("Zed")
	shown := r.After(room.AtAnns, "Ann: /puzzle mastermind", "Ann: "+otherThan(code))
	room.ExpectNone(t, shown, "<Hint>", "<Solve it for me>")
	for _, help := range []string{"hint", "auto", "auto best"} {
		room.Expect(t, r.After("Ann: /mastermind "+help), "one attempt")
	}
	r.Restart()
	room.Expect(t, r.After("Ann: /puzzle mastermind"), otherThan(code), "Guesses left: 9")
	room.Expect(t, r.After("in private test:ann:topic", "Ann: /puzzle mastermind"), "one attempt")
	room.Expect(t, r.After(room.AtAnns, "Ann: /mastermind guess "+code), "wins", "Your guesses: 2", "Knuth", "0011", "<Share>")
	room.ExpectNone(t, r.After("Ann: /puzzle mastermind"), "Your move")
	room.ExpectNone(t, r.After("Ann: /mastermind rematch"), "Daily code")
	room.Expect(t, r.After("wait 24h", "Ann: /puzzle mastermind"), "Guesses left: 10")
}

func TestResigningTheDailyCodeAtOnceUsesTheAttempt(t *testing.T) {
	r := room.New(t, "group")
	r.RevealCode("Ann")
	room.Expect(t, r.After(room.AtAnns, "Ann: /puzzle mastermind"), "Ann resigned")
}

func TestTheDailyCodeIsPlayedInPrivate(t *testing.T) {
	for _, kind := range []string{"group", "discord"} {
		r := room.New(t, kind)
		room.Expect(t, r.After("Ann: /puzzle", "Ann presses code"), "<Play in private>", "Next puzzles")
		r.Closed = "test:ann"
		if response := r.Press("Ann", "play"); response.Start == "" || response.Replies != nil {
			t.Errorf("with no private chat: %+v", response)
		}
		r.Closed = ""
		if r.After("Ann presses play"); r.BoardIn(r.Place.ID) != "" {
			t.Error("the board is in the open")
		}
		room.Expect(t, r.BoardIn("test:ann"), "Daily code")
	}
	room.Expect(t, room.New(t, "group").After(room.AtAnns, "Ann: /start daily"), "Guesses left: 10")
}

func TestTheDailyCodeStandsBesideARunningGame(t *testing.T) {
	r := room.New(t, "group")
	wrong := otherThan(r.RevealCode("Zed"))
	r.After(room.AtAnns, "Ann: /mastermind new pegs:5 guesses:20", "Ann: /puzzle mastermind")
	room.Expect(t, r.After("Ann: "+wrong), "Daily code", "Guesses left: 9")
	room.Expect(t, r.After("Ann: /games"), "Mastermind (daily code) vs", "Mastermind vs")
	room.Expect(t, r.After("Ann: /mastermind resign", "Ann: /mastermind board"), "Guesses left: 20")
}

func TestTheDailyCodeIsSharedOnceInEachChatAndSpoilsNothing(t *testing.T) {
	r := room.New(t, "group")
	code := r.RevealCode("Zed")
	r.After(room.AtAnns, "Ann: /puzzle mastermind", "Ann: "+otherThan(code))
	room.Expect(t, r.After(room.InClub, "Ann: /puzzle mastermind", "Ann presses share"), "Finish the daily code first")
	r.After(room.AtAnns, "Ann: "+code)
	grid := regexp.MustCompile(`Daily code of 2027-01-04\nAnn broke the code with guess 2\.\n🟩*🟨*⬜*\n🟩🟩🟩🟩\n<🧩 Daily puzzle>$`)
	for _, place := range []string{room.InClub, "in discord test:server"} {
		if shown := r.After(place, "Ann: /puzzle mastermind", "Ann presses share"); !grid.MatchString(shown) {
			t.Errorf("%s:\n%s", place, shown)
		}
		shown := r.After("Ann presses share")
		room.Expect(t, shown, "already")
		room.ExpectNone(t, shown, "🟩")
	}
}
