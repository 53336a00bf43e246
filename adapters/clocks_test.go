package adapters_test

import (
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"lolbot/adapters/chat"
	"lolbot/adapters/internal/testkit/bottest"
	"lolbot/adapters/internal/testkit/fake"
	"lolbot/game/match"
	"lolbot/game/record"
)

// A stoppedClock moves a microsecond when it is read, and more when a test skips.
type stoppedClock struct {
	start   time.Time
	skipped atomic.Int64
}

func (c *stoppedClock) now() time.Time {
	return c.start.Add(time.Duration(c.skipped.Add(int64(time.Microsecond))))
}

func (c *stoppedClock) skipTo(t time.Time) { c.skipped.Store(int64(t.Sub(c.start))) }

// onClock starts a bot whose turns are so short that skipping one is no break in its service.
func onClock(t *testing.T, p fake.Platform) (stage, *stoppedClock) {
	clock := &stoppedClock{start: time.Now()}
	h := bottest.NewHarness(t, func(c *chat.Config) { c.Now, c.TurnTimeout = clock.now, 2*time.Second })
	s := stage{p, h, fake.Seat(p, 1, 1), fake.Seat(p, 2, 1)}
	s.connect()
	return s, clock
}

// bothMove returns the board of a game that counts, with the host to move.
func bothMove(host, guest fake.Player) fake.Message {
	return guest.Tap(host.Tap(startFriends(host, guest), "1O", fake.Letters(1)), "9O", fake.Letters(2))
}

// hang holds the calls that end in some way, until the bot gives up or mend is called.
func hang(s stage, suffix string) (mend func()) {
	mended := make(chan struct{})
	s.Intercept(func(_ http.ResponseWriter, r *http.Request) bool {
		if !strings.HasSuffix(r.URL.Path, suffix) {
			return false
		}
		select {
		case <-mended:
			return false
		case <-r.Context().Done():
			return true
		}
	})
	return func() { close(mended) }
}

func stallPress(s stage, who fake.Player, m fake.Message, action string) (mend func()) {
	stalled, release := s.StallNextSave()
	s.Press(who.User, m, action)
	<-stalled
	return release
}

func TestNoTurnEndsWhileItsMoveMayBeOnItsWay(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		fault func(stage, fake.Message) (mend func()) // mend is nil if the fault lasts
		ends  bool
	}{
		"nothing is wrong": {func(stage, fake.Message) func() { return nil }, true},
		"someone else's move is slow": {func(s stage, _ fake.Message) func() {
			cat := fake.Seat(s.Platform, 3, 3)
			return stallPress(s, cat, cat.NewLOL(), "1O")
		}, true},
		"calls hang": {func(s stage, _ fake.Message) func() {
			hang(s, "")
			return nil
		}, false},
		"the move waits for the database": {func(s stage, m fake.Message) func() { return stallPress(s, s.ann, m, "2O") }, false},
		"events do not come, though calls work": {func(s stage, m fake.Message) (mend func()) {
			if discord, ok := s.Platform.(*fake.Discord); ok {
				discord.Strand()
			} else {
				mend = hang(s, "/getUpdates")
				s.Say(s.bob.User, s.bob.Room, "/help") // ends a poll that has begun
				time.Sleep(100 * time.Millisecond)
			}
			s.Press(s.ann.User, m, "2O")
			return mend
		}, false},
	} {
		for platform, start := range fake.Platforms {
			t.Run(name+"/"+platform, func(t *testing.T) {
				t.Parallel()
				s, clock := onClock(t, start(t))
				m := bothMove(s.ann, s.bob)
				s.ann.AwaitDeleted(s.ann.Sees(0, fake.Says("accepted")))        // so the courier is on duty
				s.Until("the last board's delivery to be stored", func() bool { // or else the skip makes it late, which restarts the clock
					due, err := s.Store().Agenda(t.Context(), match.Platform(s.Name()), []record.Topic{record.Boards})
					return err == nil && len(due) == 0
				})
				deadline, mend := s.Deadline(s.Name(), s.ann.ID), c.fault(s, m)
				clock.skipTo(deadline.Add(time.Second))
				if mend != nil {
					time.Sleep(3 * time.Second) // which outlasts any patience with a call
					mend()
				}
				s.Until("the deadline to change", func() bool { return !s.Deadline(s.Name(), s.ann.ID).Equal(deadline) })
				if ended := s.Deadline(s.Name(), s.ann.ID).IsZero(); ended != c.ends {
					t.Errorf("the game has ended: %v", ended)
				}
			})
		}
	}
}

func TestPressesMadeWhileTheBotIsStoppedAllCount(t *testing.T) {
	t.Parallel()
	const games = 120 // more than one poll brings
	p := fake.NewTelegram(t)
	s, daysLater := restartable(t, p)
	stop := s.connect()
	hosts, boards := make([]fake.Player, games), make([]fake.Message, games)
	for i := range int64(games) {
		hosts[i] = fake.Seat(p, 10+2*i, 1+i)
		boards[i] = bothMove(hosts[i], fake.Seat(p, 11+2*i, 1+i))
	}
	fake.AwaitConfirmed(p)
	if err := stop(); err != nil {
		t.Fatal(err)
	}
	for i, host := range hosts {
		p.Press(host.User, boards[i], "2O")
	}
	daysLater().connect()
	for _, host := range hosts {
		host.Sees(0, func(m fake.Message) bool { return m.Letters() == 3 || m.Offers("rematch") })
	}
	if slices.ContainsFunc(p.Shown(), fake.Says("Time expired")) {
		t.Error("someone has lost on time")
	}
}
