package courier_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"lolbot/adapters/internal/courier"
	"lolbot/adapters/internal/outbox"
	"lolbot/adapters/internal/remote"
	"lolbot/adapters/internal/testkit/room"
	"lolbot/adapters/internal/view"
	"lolbot/game/match"
	"lolbot/game/record"
	"lolbot/storage"
	"lolbot/storage/storagetest"
)

// A station is a room whose courier runs as in a server: through an outbox for
// each platform, on the clock of package time. Answers to requests are still delivered at once.
type station struct {
	*room.Room
	source string
	store  *countingStore
	stop   func()

	mu      sync.Mutex // also guards the room
	faults  map[match.Platform]fault
	failing match.PlaceID // takes no message, whatever its platform does
}

type fault int

const (
	healthy   fault = iota
	sendsFail       // and nothing else does
	unnoticed       // every call fails, though the connection seems well
	down
)

var errBadGateway = &remote.Error{Kind: remote.Busy}

// countingStore counts the courier's looks at the database, and the most messages that it has held at once.
type countingStore struct {
	*storage.Store
	looks, held atomic.Int64
}

func (s *countingStore) Renew(ctx context.Context, parcels []record.Parcel, now time.Time) error {
	if n := int64(len(parcels)); n > s.held.Load() {
		s.held.Store(n)
	}
	return s.Store.Renew(ctx, parcels, now)
}

func (s *countingStore) Agenda(ctx context.Context, p match.Platform, topics []record.Topic) (map[record.Topic]time.Time, error) {
	s.looks.Add(1)
	return s.Store.Agenda(ctx, p, topics)
}

func newStation(t testing.TB, source string) *station {
	s := &station{source: source, store: &countingStore{Store: room.OpenStore(t, source)}, faults: map[match.Platform]fault{}}
	s.Room = room.New(t, "group", room.Quietly, func(c *room.Config) { c.Store, c.Now = s.store, time.Now })
	s.start()
	t.Cleanup(func() { s.stop() })
	return s
}

// atStation runs a test on a simulated clock.
func atStation(t *testing.T, test func(*testing.T, *station)) {
	synctest.Test(t, func(t *testing.T) {
		t.Cleanup(func() { time.Sleep(time.Minute) }) // for idle workers to leave
		test(t, newStation(t, storagetest.SQLite(t)))
	})
}

// start begins a new process.
func (s *station) start() {
	s.Restart()
	ctx, cancel := context.WithCancel(context.Background())
	var serving sync.WaitGroup
	for _, p := range room.Platforms {
		box := outbox.New(outbox.Config{Bot: s.Bot, Platform: p, Log: s.Config.Log, ChatOf: func(r view.Reply) outbox.Chat { return outbox.Chat(r.Place) }})
		serving.Go(func() {
			defer box.Close()
			box.Serve(ctx, s.send, courier.Connection{
				Health: func() error { return s.fails(p, down) }, CatchUp: func(context.Context) error { return s.fails(p, unnoticed) },
			})
		})
	}
	s.stop = func() {
		cancel()
		serving.Wait()
	}
}

func (s *station) locked(use func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	use()
}

func (s *station) set(p match.Platform, f fault) { s.locked(func() { s.faults[p] = f }) }

func (s *station) fails(p match.Platform, from fault) (err error) {
	s.locked(func() {
		if s.faults[p] >= from {
			err = errBadGateway
		}
	})
	return err
}

func (s *station) send(_ context.Context, r view.Reply) (id match.MessageID, err error) {
	if err = s.fails(match.Place{ID: r.Place}.Platform(), sendsFail); err == nil {
		s.locked(func() {
			if err = errBadGateway; r.Place != s.failing {
				id, err = s.Show(r), nil
			}
		})
	}
	return id, err
}

// do performs inputs, each once the courier has had a moment. It needs the simulated clock.
func (s *station) do(inputs ...string) {
	for _, input := range inputs {
		synctest.Wait()
		s.locked(func() { s.Perform(input) })
	}
	synctest.Wait()
}

// count returns how many messages and edits have held some words.
func (s *station) count(words string) (n int) {
	s.locked(func() {
		for _, d := range s.Shown {
			if strings.Contains(d.Text.String(), words) {
				n++
			}
		}
	})
	return n
}

func (s *station) expect(n int, words string) {
	s.T.Helper()
	if got := s.count(words); got != n {
		s.T.Errorf("%q was sent %d times, want %d", words, got, n)
	}
}

// remind gives people a daily reminder that has just fallen due.
func (s *station) remind(people int) {
	for i := range people {
		s.remindIn(fmt.Sprint("test:reader", i))
	}
}

func (s *station) remindIn(id string) {
	due := time.Now().Truncate(time.Hour)
	sub := record.Subscription{Where: match.Place{ID: match.PlaceID(id), Community: match.CommunityID(id)}, User: match.UserID(id), Hour: due.UTC().Hour()}
	if err := s.store.Subscribe(s.T.Context(), sub, due.Add(-time.Minute)); err != nil {
		s.T.Fatal(err)
	}
}

// leaveWaiting starts some games, and some tournaments' first rounds.
func (s *station) leaveWaiting(n int) {
	for i := range n {
		for _, input := range slices.Concat([]string{fmt.Sprint("in discord hall", i)}, friends, []string{"Ann: /tournament ttt 10m"}, entered[2:], []string{"Ann presses start"}) {
			s.locked(func() { s.Perform(input) })
		}
	}
}

// begin starts a game across platforms, at 20 moves a second. Each leaves a board for the courier.
func (s *station) begin() {
	for _, input := range apart {
		s.locked(func() { s.Perform(input) })
		time.Sleep(time.Second / 20 / 2) // every other input only changes the place
	}
}
