package courier

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"lolbot/adapters/internal/crew"
	"lolbot/adapters/internal/remote"
	"lolbot/adapters/internal/view"
	"lolbot/game/match"
)

const (
	roundInterval = 250 * time.Millisecond
	renewInterval = time.Second
	// lookEvery bounds the wait after a commit whose notice was lost.
	lookEvery = 30 * time.Second
)

// A Platform is where a courier's messages go.
type Platform struct {
	Name match.Platform
	// Send queues replies and returns at once. Sending returns all that are still on their way.
	Send    func(...view.Reply)
	Sending func() []view.Reply
	// Stuck returns the places where a message has been failing or hanging for [OutageAfter].
	Stuck func() []match.PlaceID
	Connection
}

// A Connection says whether people can play on a platform.
type Connection struct {
	// Health says why they cannot, as far as is known.
	Health func() error
	// CatchUp makes a call to find out, and waits until all that they had sent has been
	// handled. It fails if the platform is slow to answer, but not for a long backlog.
	CatchUp func(context.Context) error
}

// Serve works for a platform until ctx ends. It asks the database nothing until
// something falls due, or a commit wakes it.
func (c *Courier) Serve(ctx context.Context, p Platform) {
	s := &server{Courier: c, Platform: p, urgent: make(chan struct{}, 1), lookout: lookout{wanted: make(chan struct{}, 1)}}
	c.store.Watch(ctx, s.wake)
	var aside sync.WaitGroup
	defer aside.Wait()
	aside.Go(func() { s.keepLookout(ctx) })
	aside.Go(func() { // since a round can outlast a claim
		renew := c.complaining(ctx, "could not keep the claims on waiting messages")
		for remote.Sleep(ctx, renewInterval) {
			c.shiftOf(p.Name).noteStuck(p.Stuck(), c.now())
			renew(func() error { return c.Renew(ctx, p.Sending()) })
		}
	})
	work := c.complaining(ctx, "could not expire games or send what is due")
	for tick := time.Tick(roundInterval); ctx.Err() == nil; {
		select {
		case <-tick:
			work(func() error { return s.tick(ctx) })
		case <-s.urgent:
			work(func() error { return s.hurry(ctx) })
		case <-ctx.Done():
		}
	}
}

// complaining returns a way to run steps that outlives their panics, and logs only the first of a run of failures.
func (c *Courier) complaining(ctx context.Context, complaint string) func(step func() error) {
	guard, failing := crew.New(c.log), false
	return func(step func() error) {
		guard.Guard(func() {
			err := step()
			if err != nil && !failing && ctx.Err() == nil {
				c.log.Error(complaint, "error", err)
			}
			failing = err != nil
		})
	}
}

// A server is the state of one [Courier.Serve].
type server struct {
	*Courier
	Platform
	changed atomic.Bool // since the last round began
	urgent  chan struct{}
	lookout lookout

	next    time.Time // of a round
	failure error     // of the last round
}

func (s *server) wake(urgent bool) {
	if s.changed.Store(true); urgent {
		signal(s.urgent)
	}
}

// tick runs a round if there is a reason to.
func (s *server) tick(ctx context.Context) error {
	now := s.now()
	if s.Health() != nil {
		return s.failure
	}
	duty := Duty{Since: s.shiftOf(s.Name).attend(now), Heard: s.lookout.heard}
	if !s.changed.Swap(false) && s.failure == nil && now.Before(s.next) && !s.ledger.holds(s.Name) {
		return nil
	}
	replies, next, err := s.round(ctx, s.Name, duty, s.Sending())
	s.Send(replies...)
	if s.next, s.failure = now.Add(lookEvery), err; !next.IsZero() && next.Before(s.next) {
		s.next = next
	}
	return err
}

// hurry sends the urgent topics between two rounds.
func (s *server) hurry(ctx context.Context) error {
	if errors.Is(s.failure, errStalled) || s.Health() != nil {
		return s.failure
	}
	err := s.failure // so that it is not logged again
	for _, t := range s.topics {
		if t.Pace == Urgent {
			replies, failure := s.collect(ctx, s.Name, t, nil)
			s.Send(replies...)
			err = errors.Join(err, failure)
		}
	}
	return err
}
