package chat_test

import (
	"slices"
	"testing"
	"time"

	"lolbot/game/match"
)

// subscribed returns a room at noon, in which the club has its post at 14:00 and Ann her reminder at 12:00.
func subscribed(t *testing.T) (r *room, restart func()) {
	r, restart = everyDay(t)
	expectWords(t, r.after(inClub, "Ann: /settings"), "not posted")
	expectWords(t, r.after("Ann presses daily", "Ann presses hour-14"), "at 14:00 UTC", "<Change the hour>")
	expectWords(t, r.after("Ann: /preferences"), "reminder is off")
	expectWords(t, r.after("Ann presses reminder-on"), "at 12:00 UTC")
	return r, restart
}

// expectDaily lets some hours pass, and compares the places that are then written to.
func (r *room) expectDaily(hours time.Duration, want ...match.PlaceID) {
	r.t.Helper()
	mark := len(r.shown)
	r.now = r.now.Add(hours * time.Hour)
	r.keepUp()
	var got []match.PlaceID
	for _, d := range r.shown[mark:] {
		if got = append(got, d.Place); !d.CanWait() || d.Text.Pings() != nil {
			r.t.Errorf("this does not wait, or pings: %s", d.Text)
		}
	}
	if slices.Sort(got); !slices.Equal(got, want) {
		r.t.Errorf("at %s, messages went to %v, want %v", r.now, got, want)
	}
}

func TestNothingComesDailyUnlessAskedFor(t *testing.T) {
	r := newRoom(t, "group")
	r.after("Ann: /puzzle", "Ann: /preferences", "Ann: /settings", "Ann presses daily")
	expectWords(t, r.after("Bob presses hour-14"), "administrator")
	expectWords(t, r.forge("1s:hour-24").Notice.String(), "no longer works")
	r.expectDaily(26)
}

func TestDailyMessagesComeOnceADayOverRestarts(t *testing.T) {
	r, restart := subscribed(t)
	r.expectDaily(1)
	r.expectDaily(1, "test:club")
	restart()
	r.expectDaily(1)
	r.expectDaily(21, "test:ann")
	expectWords(t, r.after(inAnnsOwn, "Ann presses puzzle"), "Puzzle of 2027-01-05")
	restart()
	r.expectDaily(2, "test:club")
	r.after(inClub, "Ann: /settings", "Ann presses daily-off", "Ann presses daily", "Ann presses hour-15")
	r.expectDaily(1)
	r.expectDaily(24, "test:ann", "test:club")
	r.after("Ann presses daily-off", "Ann presses reminder-off")
	r.expectDaily(24)
}

func TestMissedDaysAreNotMadeUp(t *testing.T) {
	r, _ := subscribed(t)
	r.expectDaily(5*24+1, "test:ann") // at 13:00, so today's reminder is late
	r.expectDaily(1, "test:club")
	r.expectDaily(1)
}

func TestDailyMessagesStopWhenRefused(t *testing.T) {
	for closed, open := range map[match.PlaceID]match.PlaceID{"test:ann": "test:club", "test:club": "test:ann"} {
		r, _ := subscribed(t)
		r.closed = closed
		r.expectDaily(26, open)
		r.closed = ""
		r.expectDaily(24, open)
	}
}

func TestDailyMessagesWaitBehindABoardThatIsDue(t *testing.T) {
	r, _ := subscribed(t)
	r.after("Ann: /lol 5 @Bob", "Bob presses join")
	r.keepUp()
	r.undelivered(r.pressing("Ann", "1L"))
	r.now = r.now.Add(2 * time.Hour)
	due := r.round()
	if post := due[len(due)-1]; due[0].Match() == 0 || post.Match() != 0 || post.Delete || !post.CanWait() {
		t.Errorf("the post did not wait: %v", due)
	}
}

func TestThePostNamesWhoSolvedYesterdaysPuzzlesThere(t *testing.T) {
	r, _ := subscribed(t)
	solve, code := " presses "+r.puzzleAnswer(), r.revealCode("Zed")
	r.after("Ann: /puzzle", "Ann"+solve, "Cat presses answer", "Cat"+solve)
	r.after(inBobsOwn, "Bob: /puzzle", "Bob"+solve, "Bob: /puzzle mastermind", "Bob: "+code)
	r.after(inClub, "Bob: /puzzle mastermind", "Bob presses share", "Zed presses share")
	expectNone(t, r.after("wait 2h"), "Yesterday")
	expectWords(t, r.after("wait 24h"), "Puzzle of 2027-01-05", "LOL puzzle was solved here by: Ann\n", "Mastermind puzzle was solved here by: Bob\n", "<Daily code>")
	expectNone(t, r.after("wait 24h"), "Yesterday")
}

func TestForgetCoversWhatComesEveryDay(t *testing.T) {
	r, _ := subscribed(t)
	r.after("Ann: /puzzle", "Ann presses hint", "Ann presses "+r.puzzleAnswer(), "Ann: /practice", "Ann presses answer")
	r.after(inAnnsOwn, "Ann: /puzzle mastermind", "Ann: "+r.revealCode("Zed"), "Ann: /forget", "Ann presses yes")
	expectWords(t, r.after("Ann: /history"), "no finished games")
	expectWords(t, r.after("Ann: /practice"), "lesson 1")
	expectNone(t, r.after("Ann: /stats"), "Streak")
	expectNone(t, r.after("Ann: /puzzle", "Ann presses "+r.puzzleAnswer()), "hint")
	r.expectDaily(26, "test:club")
	expectNone(t, r.shown[len(r.shown)-1].Text.String(), "Ann")
}
