package chat_test

import (
	"strings"
	"testing"
	"time"

	"lolbot/adapters/chat"
)

func TestEachClockHasOneReminderAndThenRunsOut(t *testing.T) {
	for _, c := range []struct {
		clock         string
		timeout, turn time.Duration
		reminds       bool
	}{
		{"", 24 * time.Hour, 24 * time.Hour, true},
		{"", 2 * time.Minute, 2 * time.Minute, true},
		{"clock:2m", 24 * time.Hour, 2 * time.Minute, false},
		{"clock:10m", time.Minute, 10 * time.Minute, true},
		{"clock:1d", time.Hour, 24 * time.Hour, true},
		{"clock:3d", 24 * time.Hour, 72 * time.Hour, true},
	} {
		t.Run(c.clock+"/"+c.timeout.String(), func(t *testing.T) {
			r := newRoom(t, "group", func(config *chat.Config) { config.TurnTimeout = c.timeout })
			board := r.settled("Ann: /ttt "+c.clock+" @Bob", "Bob presses join", "Ann presses 5", "Bob presses 1")
			expectWords(t, board, "This turn ends: "+r.now.Add(c.turn).Format("2 Jan 15:04"))
			expectNone(t, r.settled("wait "+(c.turn*3/4-time.Second).String()), "(")
			reminder := r.settled("wait 2s")
			if strings.Contains(reminder, "pings Ann)\nAnn, it is your turn in Tic-tac-toe against Bob. Time left") != c.reminds {
				t.Errorf("got %q", reminder)
			}
			expectNone(t, r.settled("wait "+(c.turn/4-2*time.Second).String()), "(")
			expectWords(t, r.settled("wait 2s"), "Time expired for Ann", "Bob wins")
		})
	}
}

func TestPingsGoToTheBoardLastUsed(t *testing.T) {
	r := friends(t)
	r.settled("Ann presses open", atAnns, "Ann presses 3O", inHall, "wait 10m")
	expectWords(t, r.settled("Bob presses 4O"), "in test:ann, pings Ann)\nAnn, it is your turn")
	expectWords(t, r.settled("wait 18h"), "in test:ann, pings Ann)\nAnn, it is your turn", "Time left")
	nudge := r.settled("Ann presses 5O", "wait 10m", "Bob presses 6O")
	expectWords(t, nudge, "pings Ann")
	expectNone(t, nudge, "in test:ann, pings")
}

func TestARequestForARematchPingsOnce(t *testing.T) {
	r := apart(t)
	expectWords(t, r.settled("Ann presses resign", "Ann presses rematch"), "in far:bob, pings Bob)\nBob, Ann wants a rematch")
	expectNone(t, r.settled("Ann presses rematch"), "pings")
	expectNone(t, r.settled("Ann: /lol rematch"), "pings")
}

func TestADeclineStopsThatPersonsPingsForADay(t *testing.T) {
	r := newRoom(t, "group")
	r.win("Ann", "Bob")
	r.settled("Ann: /ttt @Bob", "Bob presses decline", "wait 23h")
	expectNone(t, r.settled("Ann presses rematch"), "pings")
	challenge := r.settled("Ann: /lol 6 @Bob")
	expectWords(t, challenge, "Ann challenges Bob")
	expectNone(t, challenge, "pings")
	expectWords(t, r.settled("Cat: /ttt @Bob"), "pings Bob")
	expectWords(t, r.settled("Bob: /ttt @Ann"), "pings Ann")
	expectWords(t, r.settled("wait 1h", "Ann: /ttt @Bob"), "pings Bob")
}

func TestPingsCanBeTurnedOff(t *testing.T) {
	r := newRoom(t, "group")
	r.settled("Bob: /preferences", "Bob presses no-pings-on")
	for _, input := range []string{
		"Ann: /ttt @Bob", "Bob presses join", "wait 1h", "Ann presses 5", "wait 19h", "Ann presses resign", "Ann presses rematch",
	} {
		expectNone(t, r.settled(input), "pings Bob")
	}
	expectWords(t, r.settled("Bob presses no-pings-off", "Ann: /lol 6 @Bob"), "pings Bob")
}

func TestWithNudgesOffAReminderPingsNobody(t *testing.T) {
	r := friends(t)
	reminder := r.settled("Ann: /settings", "Ann presses nudges-off", "wait 18h")
	expectWords(t, reminder, "Time left")
	expectNone(t, reminder, "pings")
}

func TestChallengesCanBeTurnedOff(t *testing.T) {
	r := newRoom(t, "group")
	expectWords(t, r.settled("Bob: /preferences", "Bob presses no-challenges-on", "Ann: /ttt @Bob"), "(notice) Bob has turned challenges off")
	expectWords(t, r.settled("Ann: /ttt challenge", "Bob presses join"), "Ann vs Bob")
	expectWords(t, r.settled("Bob presses no-challenges-off", "Ann: /lol 6 @Bob"), "Ann challenges Bob")
}
