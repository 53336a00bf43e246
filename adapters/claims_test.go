package adapters_test

import (
	"context"
	"sync/atomic"
	"testing"
	"time"

	"lolbot/adapters/chat"
	"lolbot/adapters/internal/testkit/bottest"
	"lolbot/adapters/internal/testkit/fake"
	"lolbot/game/record"
	"lolbot/storage"
)

type renewalCounter struct {
	*storage.Store
	renewals atomic.Int32
}

func (s *renewalCounter) Renew(ctx context.Context, parcels []record.Parcel, now time.Time) error {
	s.renewals.Add(int32(len(parcels)))
	return s.Store.Renew(ctx, parcels, now)
}

func TestASlowPostKeepsItsClaim(t *testing.T) {
	onEachStage(t, func(t *testing.T, s stage) {
		store := &renewalCounter{Store: bottest.Config(t).Store.(*storage.Store)}
		s.Harness = bottest.NewHarness(t, func(c *chat.Config) { c.Store = store })
		s.connect()
		release := s.Hold()
		s.Say(s.ann.User, s.ann.Room, "/lol new size:9")
		s.Until("two renewals", func() bool { return store.renewals.Load() >= 2 })
		release()
		s.ann.Sees(0, fake.Letters(0))
	})
}
