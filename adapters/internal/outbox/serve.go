package outbox

import (
	"context"
	"slices"
	"time"

	"lolbot/adapters/internal/courier"
	"lolbot/adapters/internal/view"
	"lolbot/game/match"
)

// Serve sends what the courier finds due, until ctx ends.
func (o *Outbox) Serve(ctx context.Context, send Sender, c courier.Connection) {
	o.courier().Serve(ctx, courier.Platform{
		Name: o.config.Platform, Send: func(due ...view.Reply) { o.Add(send, due...) }, Sending: o.sending, Stuck: o.stuck, Connection: c,
	})
}

// Hold keeps the claims on replies that the platform has yet to send or queue. They
// may go by a quicker way, so it drops the older edits that could land on top of them.
func (o *Outbox) Hold(replies []view.Reply) (release func()) {
	replies = slices.Clone(replies)
	o.mu.Lock()
	defer o.mu.Unlock()
	o.held[&replies] = struct{}{}
	for _, r := range replies {
		if q := o.queues[o.config.ChatOf(r)]; q != nil {
			o.total -= q.dropOutdated(r)
		}
	}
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

// stuck is [courier.Platform.Stuck]. All that waits in a chat is as stuck as its first.
func (o *Outbox) stuck() (places []match.PlaceID) {
	o.mu.Lock()
	defer o.mu.Unlock()
	for _, q := range o.queues {
		if q.trying.IsZero() || time.Since(q.trying) < courier.OutageAfter {
			continue
		}
		if q.sending != nil {
			places = append(places, q.sending.reply.Place)
		}
		for _, j := range q.jobs {
			places = append(places, j.reply.Place)
		}
	}
	return places
}
