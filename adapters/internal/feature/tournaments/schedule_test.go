package tournaments_test

import (
	"maps"
	"testing"
	"time"

	"lolbot/adapters/internal/testkit/room"
	"lolbot/game/record"
)

func scheduled(t *testing.T, kind, players string, changes ...func(*room.Config)) *evening {
	e := newEvening(t, kind, players, changes...)
	room.Expect(t, e.Settled("Bob presses schedule", "Bob presses in-15m"), "It starts by itself: 4 Jan")
	return e
}

func (e *evening) expectStage(want record.Stage) {
	e.T.Helper()
	if got := e.stored().Stage; got != want {
		e.T.Fatalf("at %s the stage is %d, want %d", e.Now, got, want)
	}
}

// pings counts those that each person has had, since an edit pings nobody.
func (e *evening) pings() map[string]int {
	counts := map[string]int{}
	for _, d := range e.Shown {
		for _, ping := range d.Text.Pings() {
			if d.Over == "" {
				counts[ping.Text]++
			}
		}
	}
	return counts
}

func TestAScheduledTournamentPingsOnceAndStartsByItself(t *testing.T) {
	for _, kind := range []string{"discord", "group"} {
		t.Run(kind, func(t *testing.T) {
			room.OnEachDatabase(t, func(t *testing.T, source string) {
				e := scheduled(t, kind, foursome, room.KeptIn(t, source))
				e.After("Dan: /preferences", "Dan presses no-pings-on")
				if e.Wait("9m"); len(e.pings()) > 0 {
					t.Errorf("too early: %v", e.pings())
				}
				e.Wait("1m")
				e.Restart()
				e.pass(4*time.Minute + 50*time.Second)
				if want := map[string]int{"Ann": 1, "Bob": 1, "Cat": 1}; !maps.Equal(e.pings(), want) {
					t.Errorf("the pings were %v", e.pings())
				}
				e.expectStage(record.Gathering)
				e.pass(12 * time.Second)
				e.expectStage(record.Playing)
				e.finish()
				e.expectRoundRobin()
			})
		})
	}
}

func TestAScheduledTournamentSaysWhyItCannotStart(t *testing.T) {
	r := room.New(t, "group")
	e := &evening{Room: r}
	e.Settled("Bob: /tournament ttt starts:1h", "Bob presses join")
	room.Expect(t, e.Settled("wait 55m"), "about to start", "More players have to join")
	e.pass(6 * time.Minute)
	room.Expect(t, e.inHall(), "could not start, because too few")
	room.Expect(t, e.lastIn("test:bob"), "could not start, because too few")
}

func TestAStartThatAnOutageHasMissedIsAnnouncedFirst(t *testing.T) {
	for _, before := range []string{"1m", "11m"} {
		e := scheduled(t, "discord", foursome)
		e.Wait(before)
		e.Now = e.Now.Add(3 * time.Hour)
		e.Restart()
		had := e.pings()["Cat"]
		e.pass(4 * time.Minute)
		if e.expectStage(record.Gathering); e.pings()["Cat"] != had+1 {
			t.Errorf("after %s and an outage, the pings were %v", before, e.pings())
		}
		e.pass(3 * time.Minute)
		e.expectStage(record.Playing)
	}
}

func TestAHostCanTakeTheStartBack(t *testing.T) {
	e := scheduled(t, "discord", foursome)
	room.Expect(t, e.After("Cat presses schedule"), "Only the host")
	room.Expect(t, e.Settled("Bob presses schedule", "Bob presses in-hand"), "Bob or an administrator starts it")
	e.pass(20 * time.Minute)
	e.expectStage(record.Gathering)
}
