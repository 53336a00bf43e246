package core_test

import (
	"strings"
	"testing"
	"time"

	"lolbot/adapters/internal/testkit/room"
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
			r := room.New(t, "group", func(config *room.Config) { config.TurnTimeout = c.timeout })
			board := r.Settled("Ann: /ttt "+c.clock+" @Bob", "Bob presses join", "Ann presses 5", "Bob presses 1")
			room.Expect(t, board, "This turn ends: "+r.Now.Add(c.turn).Format("2 Jan 15:04"))
			room.ExpectNone(t, r.Settled("wait "+(c.turn*3/4-time.Second).String()), "(")
			reminder := r.Settled("wait 2s")
			if strings.Contains(reminder, "pings Ann)\nAnn, it is your turn in Tic-tac-toe against Bob. Time left") != c.reminds {
				t.Errorf("got %q", reminder)
			}
			room.ExpectNone(t, r.Settled("wait "+(c.turn/4-2*time.Second).String()), "(")
			room.Expect(t, r.Settled("wait 2s"), "Time expired for Ann", "Bob wins")
		})
	}
}

func TestPingsGoToTheBoardLastUsed(t *testing.T) {
	r := room.Friends(t)
	r.Settled("Ann presses open", room.AtAnns, "Ann presses 3O", room.InHall, "wait 10m")
	room.Expect(t, r.Settled("Bob presses 4O"), "in test:ann, pings Ann)\nAnn, it is your turn")
	room.Expect(t, r.Settled("wait 18h"), "in test:ann, pings Ann)\nAnn, it is your turn", "Time left")
	nudge := r.Settled("Ann presses 5O", "wait 10m", "Bob presses 6O")
	room.Expect(t, nudge, "pings Ann")
	room.ExpectNone(t, nudge, "in test:ann, pings")
}

func TestARequestForARematchPingsOnce(t *testing.T) {
	r := room.Apart(t)
	room.Expect(t, r.Settled("Ann presses resign", "Ann presses rematch"), "in far:bob, pings Bob)\nBob, Ann wants a rematch")
	room.ExpectNone(t, r.Settled("Ann presses rematch"), "pings")
	room.ExpectNone(t, r.Settled("Ann: /lol rematch"), "pings")
}

func TestADeclineStopsThatPersonsPingsForADay(t *testing.T) {
	r := room.New(t, "group")
	r.Win("Ann", "Bob")
	r.Settled("Ann: /ttt @Bob", "Bob presses decline", "wait 23h")
	room.ExpectNone(t, r.Settled("Ann presses rematch"), "pings")
	challenge := r.Settled("Ann: /lol 6 @Bob")
	room.Expect(t, challenge, "Ann challenges Bob")
	room.ExpectNone(t, challenge, "pings")
	room.Expect(t, r.Settled("Cat: /ttt @Bob"), "pings Bob")
	room.Expect(t, r.Settled("Bob: /ttt @Ann"), "pings Ann")
	room.Expect(t, r.Settled("wait 1h", "Ann: /ttt @Bob"), "pings Bob")
}
