package outbox

import (
	"context"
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
	var renewed time.Time
	round := func() error {
		if time.Since(renewed) >= renewInterval {
			if err := upkeep.Renew(ctx, o.sending()); err != nil {
				return err
			}
			renewed = time.Now()
		}
		if offline := online() != nil; offline {
			return nil
		}
		boards, err := upkeep.Round(ctx)
		o.Add(send, boards...)
		return err
	}
	for failing := false; remote.Sleep(ctx, roundInterval); {
		o.workers.Guard(func() {
			err := round()
			if err != nil && !failing && ctx.Err() == nil {
				o.config.Log.Error("could not expire or redraw games", "error", err)
			}
			failing = err != nil
		})
	}
}

// Hold keeps the claim on a board that the adapter is sending by itself.
func (o *Outbox) Hold(r chat.Reply) (release func()) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.held[&r] = struct{}{}
	return func() {
		o.mu.Lock()
		defer o.mu.Unlock()
		delete(o.held, &r)
	}
}

func (o *Outbox) sending() (replies []chat.Reply) {
	o.mu.Lock()
	defer o.mu.Unlock()
	for r := range o.held {
		replies = append(replies, *r)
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
