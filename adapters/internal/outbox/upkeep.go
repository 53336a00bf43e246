package outbox

import (
	"context"
	"slices"
	"sync"
	"time"

	"lolbot/adapters/chat"
	"lolbot/adapters/internal/remote"
)

const (
	roundInterval = 250 * time.Millisecond
	renewInterval = time.Second
)

// KeepUp runs a platform's upkeep and sends its boards, until ctx ends. Games
// do not expire while online fails, since nobody can move then.
func (o *Outbox) KeepUp(ctx context.Context, upkeep *chat.Upkeep, send Sender, online func() error) {
	o.upkeep = upkeep
	var renewing sync.WaitGroup // apart, since a round can outlast a claim
	defer renewing.Wait()
	renewing.Go(func() {
		o.repeat(ctx, renewInterval, "could not keep the claims on waiting boards", func() error { return upkeep.Renew(ctx, o.sending()) })
	})
	offline := func() bool { return online() != nil }
	o.repeat(ctx, roundInterval, "could not expire or redraw games", func() error {
		if offline() {
			return nil
		}
		boards, err := upkeep.Round(ctx)
		o.Add(send, boards...)
		return err
	})
}

// repeat logs only the first of a run of failures.
func (o *Outbox) repeat(ctx context.Context, interval time.Duration, complaint string, step func() error) {
	for failing := false; remote.Sleep(ctx, interval); {
		o.workers.Guard(func() {
			err := step()
			if err != nil && !failing && ctx.Err() == nil {
				o.config.Log.Error(complaint, "error", err)
			}
			failing = err != nil
		})
	}
}

// Hold keeps the claims on boards that the adapter has yet to send or queue.
func (o *Outbox) Hold(replies []chat.Reply) (release func()) {
	replies = slices.Clone(replies)
	o.mu.Lock()
	defer o.mu.Unlock()
	o.held[&replies] = struct{}{}
	return func() {
		o.mu.Lock()
		defer o.mu.Unlock()
		delete(o.held, &replies)
	}
}

func (o *Outbox) sending() (replies []chat.Reply) {
	o.mu.Lock()
	defer o.mu.Unlock()
	for held := range o.held {
		replies = append(replies, *held...)
	}
	for _, q := range o.queues {
		if q.sending != nil {
			replies = append(replies, q.sending.reply)
		}
		for _, j := range q.jobs {
			replies = append(replies, j.reply)
		}
	}
	return replies
}
