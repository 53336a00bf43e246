package courier_test

import (
	"context"
	"database/sql"
	"fmt"
	"sync/atomic"
	"testing"
	"time"

	"lolbot/adapters/internal/testkit/room"
	"lolbot/game/match"
	"lolbot/game/record"
	"lolbot/storage"
)

// write changes the database behind the bot's back.
func (s *station) write(statement string) {
	db, err := sql.Open("sqlite", s.source+"?_pragma=busy_timeout(5000)")
	if err == nil {
		defer db.Close()
		_, err = db.Exec(statement)
	}
	if err != nil {
		s.T.Fatal(err)
	}
}

// playTimed leaves a game on a 10m clock, with both players' first moves shown.
func (s *station) playTimed(place string) {
	s.do("in discord "+place, "Ann: /lol 9 clock:10m @Bob", "Bob presses join", "Ann presses 1O", "Bob presses 2O")
	time.Sleep(5 * time.Second)
}

func TestTheHostIsPingedThoughTheGuestMovesAtOnce(t *testing.T) {
	for hostsMoves, pings := range map[int]int{0: 1, 1: 0} {
		atStation(t, func(_ *testing.T, s *station) {
			s.do(room.AtAnns, "Ann: /lol invite 9 second")
			s.set("test", sendsFail)
			s.do(room.AtBobs, "Bob: /join CODE", "Bob presses 1O", room.AtAnns)
			s.do([]string{"Ann: /lol 2 O"}[:hostsMoves]...)
			s.set("test", healthy)
			time.Sleep(time.Minute)
			s.expect(pings, "Bob accepted")
		})
	}
}

func TestARefusalOutlastsTheDeliveryJustBeforeIt(t *testing.T) {
	r := room.Apart(t)
	r.Press("Ann", "3O")
	move := r.Round()
	r.Press("Ann", "resign")
	end := r.Round()
	r.Deliver(move...)
	r.Closed = move[0].Place
	r.Deliver(end...)
	r.Wait("1m")
	if r.Refusals != 1 {
		t.Errorf("the closed chat was tried %d times", r.Refusals)
	}
}

// lockedStore refuses the courier's writes for a while.
type lockedStore struct {
	*storage.Store
	locked atomic.Bool
}

func (s *lockedStore) Claim(ctx context.Context, topic record.Topic, p match.Platform, now time.Time, n int) ([]record.Parcel, error) {
	if s.locked.Load() {
		return nil, match.ErrDatabase
	}
	return s.Store.Claim(ctx, topic, p, now, n)
}

func (s *lockedStore) Renew(ctx context.Context, parcels []record.Parcel, now time.Time) error {
	if s.locked.Load() {
		return match.ErrDatabase
	}
	return s.Store.Renew(ctx, parcels, now)
}

func (s *lockedStore) Settle(ctx context.Context, p record.Parcel, id match.MessageID) (match.MessageID, error) {
	if s.locked.Load() {
		return "", match.ErrDatabase
	}
	return s.Store.Settle(ctx, p, id)
}

func TestAFaultOfTheDatabaseDoublesNoPost(t *testing.T) {
	for name, meanwhile := range map[string]fault{"its claim lapses": sendsFail, "it is sent but not settled": healthy} {
		t.Run(name, func(t *testing.T) {
			atStation(t, func(_ *testing.T, s *station) {
				s.stop()
				store := &lockedStore{Store: s.store.Store}
				s.Config.Store = store
				s.start()
				s.set("test", sendsFail)
				s.remind(3)
				time.Sleep(1100 * time.Millisecond)
				store.locked.Store(true)
				s.set("test", meanwhile)
				time.Sleep(2 * match.ClaimTime)
				store.locked.Store(false)
				time.Sleep(2 * time.Second)
				s.set("test", healthy)
				time.Sleep(time.Minute)
				s.expect(3, reminder)
			})
		})
	}
}

func TestADamagedRowHoldsUpNothingElse(t *testing.T) {
	for _, damage := range []string{`UPDATE tournaments SET kind = 'chess'`, `UPDATE matches SET hinted = 2 WHERE round > 0`} {
		atStation(t, func(_ *testing.T, s *station) {
			s.do(then(entered, "Ann presses start")...)
			time.Sleep(5 * time.Second)
			s.write(damage)
			time.Sleep(3 * time.Minute) // the duel's clock runs out
			s.do(room.AtAnns, "Ann: /lol invite 9 clock:2m")
			s.do(then(apart[2:], "Ann presses 3O", room.AtBobs, "Bob presses 4O")...)
			s.expect(2, "OOOOxxxxx")
			s.locked(func() { s.Shown = nil })
			time.Sleep(3 * time.Minute)
			s.expect(2, "Time expired for Ann")
		})
	}
}

func TestGamesThatFormat1HasEndedStarveNoReminder(t *testing.T) {
	atStation(t, func(_ *testing.T, s *station) {
		for i := range 5 {
			s.playTimed(fmt.Sprint("hall", i))
		}
		s.write(`UPDATE matches SET phase = 2, outcome = 1, ending = 2, deadline = 0, slot = '', version = version + 1, revision = revision + 1`)
		s.playTimed("porch")
		time.Sleep(9 * time.Minute)
		s.expect(1, "Time left")
	})
}

func TestNobodyLosesOnTimeToAMoveThatFormat1NeverShowed(t *testing.T) {
	atStation(t, func(_ *testing.T, s *station) {
		s.playTimed("hall")
		s.write(`UPDATE matches SET moves = moves || ' 3O', version = version + 1, revision = revision + 1`)
		time.Sleep(15 * time.Minute)
		s.expect(1, "OOOxxxxxx")
		s.expect(0, "Time expired")
	})
}
