package subscriptions_test

import (
	"slices"
	"testing"
	"time"

	"lolbot/adapters/internal/testkit/room"
	"lolbot/game/match"
)

// subscribed returns a room at noon, in which the club has its post at 14:00 and Ann her reminder at 12:00.
func subscribed(t *testing.T) *room.Room {
	r := room.New(t, "group")
	room.Expect(t, r.After(room.InClub, "Ann: /settings"), "not posted")
	room.Expect(t, r.After("Ann presses daily", "Ann presses hour-14"), "at 14:00 UTC", "<Change the hour>")
	room.Expect(t, r.After("Ann: /preferences"), "reminder is off")
	room.Expect(t, r.After("Ann presses reminder-on"), "at 12:00 UTC")
	return r
}

// expectDaily lets some hours pass, and compares the places that are then written to.
func expectDaily(r *room.Room, hours time.Duration, want ...match.PlaceID) {
	r.T.Helper()
	mark := len(r.Shown)
	r.Now = r.Now.Add(hours * time.Hour)
	r.KeepUp()
	var got []match.PlaceID
	for _, d := range r.Shown[mark:] {
		if got = append(got, d.Place); !d.CanWait() || d.Text.Pings() != nil {
			r.T.Errorf("this does not wait, or pings: %s", d.Text)
		}
	}
	if slices.Sort(got); !slices.Equal(got, want) {
		r.T.Errorf("at %s, messages went to %v, want %v", r.Now, got, want)
	}
}

func TestNothingComesDailyUnlessAskedFor(t *testing.T) {
	r := room.New(t, "group")
	r.After("Ann: /puzzle", "Ann: /preferences", "Ann: /settings", "Ann presses daily")
	room.Expect(t, r.After("Bob presses hour-14"), "administrator")
	room.Expect(t, r.Forge("1s:hour-24").Notice.String(), "no longer works")
	expectDaily(r, 26)
}

func TestDailyMessagesComeOnceADayOverRestarts(t *testing.T) {
	r := subscribed(t)
	expectDaily(r, 1)
	expectDaily(r, 1, "test:club")
	r.Restart()
	expectDaily(r, 1)
	expectDaily(r, 21, "test:ann")
	room.Expect(t, r.After(room.AtAnns, "Ann presses puzzle"), "Puzzle of 2027-01-05")
	r.Restart()
	expectDaily(r, 2, "test:club")
	r.After(room.InClub, "Ann: /settings", "Ann presses daily-off", "Ann presses daily", "Ann presses hour-15")
	expectDaily(r, 1)
	expectDaily(r, 24, "test:ann", "test:club")
	r.After("Ann presses daily-off", "Ann presses reminder-off")
	expectDaily(r, 24)
}

func TestMissedDaysAreNotMadeUp(t *testing.T) {
	r := subscribed(t)
	expectDaily(r, 5*24+1, "test:ann") // at 13:00, so today's reminder is late
	expectDaily(r, 1, "test:club")
	expectDaily(r, 1)
}

func TestDailyMessagesStopWhenRefused(t *testing.T) {
	for closed, open := range map[match.PlaceID]match.PlaceID{"test:ann": "test:club", "test:club": "test:ann"} {
		r := subscribed(t)
		r.Closed = closed
		expectDaily(r, 26, open)
		r.Closed = ""
		expectDaily(r, 24, open)
	}
}

func TestWhoeverAskedIsToldOnceOfAnEnd(t *testing.T) {
	for closed, words := range map[match.PlaceID]string{"test:ann": "could not send your daily reminder", "test:club": "could not post the daily puzzles"} {
		r := subscribed(t)
		r.Closed = closed
		r.Wait("26h")
		room.ExpectNone(t, r.After("in group test:other", "Bob: /help"), words)
		r.Closed = "test:other" // so the news is refused too, and kept
		r.After("Ann: /help")
		r.Closed = ""
		room.Expect(t, r.After("Ann: /help"), words)
		room.ExpectNone(t, r.After("Ann: /help"), words)
	}
}

func TestAnAdministratorIsToldOfAnEndIfNobodyKnowsWhoAsked(t *testing.T) {
	r := subscribed(t)
	r.After("Ann: /forget", "Ann presses yes")
	r.Closed = "test:club"
	r.Wait("2h")
	r.Closed = ""
	room.ExpectNone(t, r.After("Bob: /help"), "could not post")
	room.Expect(t, r.After("Ann: /help"), "could not post")
}

func TestAPostThatIsTurnedDownAllDayCostsOnlyThatDay(t *testing.T) {
	r, tries := subscribed(t), 0
	for r.Now = r.Now.Add(2 * time.Hour); r.Now.Hour() < 16; r.Now = r.Now.Add(10 * time.Second) {
		for _, post := range r.Round() {
			tries++
			r.Bot.Courier().TurnedDown(t.Context(), post)
		}
	}
	if tries != 6 {
		t.Errorf("it was tried %d times", tries)
	}
	expectDaily(r, 23, "test:ann", "test:club")
}

func TestDailyMessagesWaitBehindABoardThatIsDue(t *testing.T) {
	r := subscribed(t)
	r.After("Ann: /lol 5 @Bob", "Bob presses join")
	r.KeepUp()
	r.Undelivered(r.Pressing("Ann", "1L"))
	r.Now = r.Now.Add(2 * time.Hour)
	due := r.Round()
	if post := due[len(due)-1]; due[0].Match() == 0 || post.Match() != 0 || post.Delete || !post.CanWait() {
		t.Errorf("the post did not wait: %v", due)
	}
}

func TestThePostNamesWhoSolvedYesterdaysPuzzlesThere(t *testing.T) {
	r := subscribed(t)
	solve, code := " presses "+r.PuzzleAnswer(), r.RevealCode("Zed")
	r.After("Ann: /puzzle", "Ann"+solve, "Cat presses answer", "Cat presses yes", "Cat"+solve)
	r.After(room.AtBobsHere, "Bob: /puzzle", "Bob"+solve, "Bob: /puzzle mastermind", "Bob: "+code)
	r.After(room.InClub, "Bob: /puzzle mastermind", "Bob presses share", "Zed presses share")
	room.ExpectNone(t, r.After("wait 2h"), "Yesterday")
	room.Expect(t, r.After("wait 24h"), "Puzzle of 2027-01-05", "LOL puzzle was solved here by: Ann\n", "Mastermind puzzle was solved here by: Bob\n", "<Daily code>")
	room.ExpectNone(t, r.After("wait 24h"), "Yesterday")
}

func TestForgetCoversWhatComesEveryDay(t *testing.T) {
	r := subscribed(t)
	r.After("Ann: /puzzle", "Ann presses hint", "Ann presses "+r.PuzzleAnswer(), "Ann: /practice", "Ann presses answer")
	r.After(room.AtAnns, "Ann: /puzzle mastermind", "Ann: "+r.RevealCode("Zed"), "Ann: /forget", "Ann presses yes")
	room.Expect(t, r.After("Ann: /history"), "no finished games")
	room.Expect(t, r.After("Ann: /practice"), "lesson 1")
	room.ExpectNone(t, r.After("Ann: /stats"), "Streak")
	room.ExpectNone(t, r.After("Ann: /puzzle", "Ann presses "+r.PuzzleAnswer()), "hint")
	expectDaily(r, 26, "test:club")
	room.ExpectNone(t, r.Shown[len(r.Shown)-1].Text.String(), "Ann")
}

func TestTheReminderComesAtTheHourThatWasChosen(t *testing.T) {
	r := room.New(t, "private")
	room.Expect(t, r.After(room.AtAnns, "Ann: /preferences", "Ann presses reminder-on", "Ann presses reminder-hour"), "It is now 12:00 UTC")
	room.Expect(t, r.After("Ann presses hour-7"), "comes at 07:00 UTC")
	expectDaily(r, 18)
	expectDaily(r, 1, "test:ann")
	expectDaily(r, 23)
}

func TestTheReminderNamesWhatIsAtStakeAndSparesWhoeverIsDone(t *testing.T) {
	r := room.New(t, "private")
	puzzle := func() { r.After("Ann: /puzzle", "Ann presses "+r.PuzzleAnswer()) }
	code := func() { r.After("Ann: /puzzle mastermind", "Ann: /mastermind "+r.RevealCode("Eve")) }
	r.After(room.AtAnns, "Ann: /preferences", "Ann presses reminder-on")
	puzzle()
	code()
	room.Expect(t, r.After("wait 24h"), "daily puzzle is at stake: 1", "daily code is at stake: 1")
	puzzle()
	code()

	r.Wait("13h")
	puzzle()
	half := r.After("wait 11h")
	room.Expect(t, half, "daily code is at stake: 2", "<Daily code>")
	room.ExpectNone(t, half, "aily puzzle")

	r.Wait("13h")
	puzzle()
	code()
	expectDaily(r, 11)
	expectDaily(r, 24, "test:ann")
}
