package outbox

import (
	"context"
	"slices"

	"lolbot/adapters/internal/courier"
	"lolbot/adapters/internal/view"
)

// Serve sends what the courier finds due, until ctx ends. Health and probe are as in [courier.Platform].
func (o *Outbox) Serve(ctx context.Context, send Sender, health func() error, probe func(context.Context) error) {
	o.courier().Serve(ctx, courier.Platform{
		Name: o.config.Platform, Send: func(due ...view.Reply) { o.Add(send, due...) }, Sending: o.sending, Health: health, Probe: probe,
	})
}

// Hold keeps the claims on replies that the platform has yet to send or queue.
func (o *Outbox) Hold(replies []view.Reply) (release func()) {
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

// sending returns the replies that are on their way. One that is in a call may have got through.
func (o *Outbox) sending() (replies []view.Reply) {
	o.mu.Lock()
	defer o.mu.Unlock()
	for held := range o.held {
		replies = append(replies, *held...)
	}
	for _, q := range o.queues {
		if q.sending != nil {
			replies = append(replies, q.sending.reply)
			replies[len(replies)-1].Tracking.Doubtful = true
		}
		for _, j := range q.jobs {
			replies = append(replies, j.reply)
		}
	}
	return replies
}
