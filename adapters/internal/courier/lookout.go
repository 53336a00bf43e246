package courier

import (
	"context"
	"sync/atomic"
	"time"

	"lolbot/adapters/internal/remote"
)

const askAgainIn = time.Second // after a break

// A lookout finds out up to when people have been heard. It asks only when a job
// wants to know, and beside the rounds, so that a call which hangs holds up no board.
type lookout struct {
	wanted chan struct{}
	upTo   atomic.Pointer[time.Time]
}

// heard is [Duty.Heard].
func (l *lookout) heard(by time.Time) bool {
	if upTo := l.upTo.Load(); upTo != nil && !upTo.Before(by) {
		return true
	}
	signal(l.wanted)
	return false
}

func (s *server) keepLookout(ctx context.Context) {
	for {
		select {
		case <-s.lookout.wanted:
		case <-ctx.Done():
			return
		}
		asked := s.now()
		if s.CatchUp(ctx) == nil {
			s.lookout.upTo.Store(&asked)
			continue
		}
		s.Interrupt(s.Name)
		remote.Sleep(ctx, askAgainIn)
	}
}

// signal leaves a mark in a channel, unless one is there.
func signal(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
