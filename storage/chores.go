package storage

import (
	"context"
	"sync"
	"time"
)

// chores are what a store does in the background, until it is closed.
type chores struct {
	ctx     context.Context
	cancel  context.CancelFunc
	running sync.WaitGroup
}

func newChores() *chores {
	c := new(chores)
	c.ctx, c.cancel = context.WithCancel(context.Background())
	return c
}

func (c *chores) start(chore func(context.Context)) { c.running.Go(func() { chore(c.ctx) }) }

func (c *chores) stop() {
	c.cancel()
	c.running.Wait()
}

// pause reports false if ctx ends first.
func pause(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}

// signal leaves a notice, unless one is waiting.
func signal(pending chan<- struct{}) {
	select {
	case pending <- struct{}{}:
	default:
	}
}
