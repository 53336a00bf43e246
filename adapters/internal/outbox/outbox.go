// Package outbox delivers replies: one at a time within a chat, side by side
// across chats, again after a failure, and of each board only the newest.
package outbox

import (
	"cmp"
	"context"
	"log/slog"
	"sync"
	"time"

	"lolbot/adapters/internal/courier"
	"lolbot/adapters/internal/crew"
	"lolbot/adapters/internal/remote"
	"lolbot/adapters/internal/view"
	"lolbot/game/match"
)

const (
	patience  = 30 * time.Minute // for one reply, through an outage
	maxInChat = 100
	maxInAll  = 20_000
	drainTime = 3 * time.Second
	// staleAfter is the wait after which a post may have nothing left to say.
	staleAfter = 100 * time.Millisecond
	// recheck is how soon a chat that waits to send what can wait notices live play.
	recheck = 100 * time.Millisecond
)

// A Chat is whatever a platform counts messages by. The adapter chooses its form.
type Chat string

// A Sender makes one try at posting or editing, and returns the message's ID.
// It fails with a [remote.Error].
type Sender func(context.Context, view.Reply) (match.MessageID, error)

// A Pacer keeps each chat within its platform's allowance.
type Pacer interface {
	// Delay returns how long it will be until the nth message from now may go.
	Delay(c Chat, nth int) time.Duration
	// Spend counts a message, and may wait for an allowance that all chats share.
	Spend(context.Context, Chat)
}

// Config is what an [Outbox] is made from.
type Config struct {
	Bot      interface{ Courier() *courier.Courier }
	Platform match.Platform
	Log      *slog.Logger
	ChatOf   func(view.Reply) Chat
	Pace     Pacer // may be nil
}

// An Outbox holds the replies that are on their way.
type Outbox struct {
	config  Config
	ctx     context.Context // ends when Close gives up
	cancel  context.CancelFunc
	workers *crew.Crew

	mu     sync.Mutex
	queues map[Chat]*queue // a chat has an entry for as long as it has a worker
	total  int
	held   map[*[]view.Reply]struct{}
}

// New returns an empty outbox.
func New(config Config) *Outbox {
	ctx, cancel := context.WithCancel(context.Background())
	return &Outbox{
		config: config, ctx: ctx, cancel: cancel, workers: crew.New(config.Log),
		queues: map[Chat]*queue{}, held: map[*[]view.Reply]struct{}{},
	}
}

// Add queues replies that nobody in particular has asked for, and returns at once.
func (o *Outbox) Add(send Sender, replies ...view.Reply) { o.AddFor("", send, replies...) }

// AddFor queues the replies to someone's request, and returns at once.
func (o *Outbox) AddFor(who match.UserID, send Sender, replies ...view.Reply) {
	o.AddBy(Route{who, send, o.config.ChatOf}, replies...)
}

// A Route is the way that some replies take, and all that follows from them.
type Route struct {
	Who    match.UserID // whose request they answer; empty for the courier's
	Send   Sender
	ChatOf func(view.Reply) Chat
}

// AddBy is [Outbox.AddFor] for replies that need not all wait with their chat's others.
func (o *Outbox) AddBy(route Route, replies ...view.Reply) {
	for _, r := range replies {
		o.add(route.ChatOf(r), job{route, r, time.Now()})
	}
}

func (o *Outbox) add(c Chat, j job) {
	o.mu.Lock()
	defer o.mu.Unlock()
	q, working := o.queues[c]
	if !working {
		q = &queue{fair: o.config.Pace != nil}
	}
	if q.merge(j) {
		return
	}
	if len(q.jobs) >= maxInChat || o.total >= maxInAll {
		// A board matters more than a list that is this late, and what the courier tracks stays due if it is dropped.
		if !q.dropChatter() {
			o.config.Log.Warn("dropped a message: too many are waiting")
			return
		}
		o.total--
	}
	q.jobs = append(q.jobs, j)
	o.total++
	if !working {
		o.queues[c] = q
		o.workers.Go(func() { o.work(c) })
	}
}

// Lag estimates how long a reply to someone would wait, if it were added now.
func (o *Outbox) Lag(who match.UserID, r view.Reply) time.Duration {
	if o.config.Pace == nil {
		return 0
	}
	c, ahead := o.config.ChatOf(r), 0
	o.mu.Lock()
	defer o.mu.Unlock()
	if q := o.queues[c]; q != nil {
		ahead = q.ahead(who)
	}
	return o.config.Pace.Delay(c, ahead+1)
}

func (o *Outbox) work(c Chat) {
	for failures := 0; ; {
		j, ok := o.next(c)
		if !ok {
			return
		}
		var err error
		o.workers.Guard(func() { err = o.deliver(j) })
		if !remote.Temporary(err) || remote.AsError(err).RetryAfter > 0 {
			o.noteAnswer(c)
		}
		switch {
		case err == nil:
			failures = 0
		case o.ctx.Err() == nil && j.worthRetrying(err):
			failures++
			o.putBack(c, j.again(err))
			remote.Sleep(o.ctx, remote.Backoff(failures, err))
		default:
			o.config.Log.Warn("could not deliver a message", "error", err)
			switch {
			case o.ctx.Err() != nil:
			case remote.IsClosed(err):
				o.courier().Refused(o.ctx, j.reply)
			case remote.Is(err, remote.Refused):
				o.courier().TurnedDown(o.ctx, j.reply)
			}
		}
	}
}

// next waits until the chat may be sent to, and only then takes a job, so that
// a newer board can replace one during the wait. It reports false if none is left.
func (o *Outbox) next(c Chat) (job, bool) {
	for {
		o.mu.Lock()
		q := o.queues[c]
		if q.sending = nil; len(q.jobs) == 0 || o.ctx.Err() != nil {
			o.total -= len(q.jobs)
			delete(o.queues, c)
			o.mu.Unlock()
			return job{}, false
		}
		if delay := o.delay(c, q); delay > 0 {
			o.mu.Unlock()
			remote.Sleep(o.ctx, delay)
			continue
		}
		j := q.take()
		q.trying = cmp.Or(q.trying, time.Now())
		o.total--
		o.mu.Unlock()
		if o.config.Pace != nil && !j.reply.Delete {
			o.config.Pace.Spend(o.ctx, c)
		}
		return j, true
	}
}

func (o *Outbox) delay(c Chat, q *queue) time.Duration {
	switch {
	case o.config.Pace == nil || q.deletion() >= 0:
		return 0
	case q.onlyPatient(): // it leaves room for one more
		return min(o.config.Pace.Delay(c, 2), recheck)
	}
	return o.config.Pace.Delay(c, 1)
}

func (o *Outbox) courier() *courier.Courier { return o.config.Bot.Courier() }

func (o *Outbox) deliver(j job) error {
	if time.Since(j.added) > staleAfter && o.courier().Obsolete(o.ctx, j.reply) {
		return nil
	}
	id, err := j.Send(o.ctx, j.reply)
	switch {
	case err == nil:
		o.AddBy(j.Route, o.courier().Delivered(o.ctx, j.reply, id)...)
	case j.reply.Delete && remote.Is(err, remote.Refused):
		j.reply.Delete = false // so it shrinks
		o.AddBy(j.Route, j.reply)
	case !remote.Is(err, remote.Gone):
		return err
	case j.reply.Over != "" && j.reply.Needed():
		j.reply.Over, j.reply.Nonce = "", view.Nonce{}
		o.AddBy(j.Route, j.reply)
	default: // it stays deleted
		o.courier().Refused(o.ctx, j.reply)
	}
	return nil
}

func (j job) worthRetrying(err error) bool {
	return remote.Temporary(err) && time.Since(j.added) < patience
}

// again returns the job for another try. What may have gone out pings nobody again.
func (j job) again(err error) job {
	if remote.Is(err, remote.Lost) {
		j.reply.Text, j.reply.Tracking.Doubtful = j.reply.Text.WithoutPings(), true
	}
	return j
}

func (o *Outbox) noteAnswer(c Chat) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.queues[c].trying = time.Time{}
}

func (o *Outbox) putBack(c Chat, j job) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.queues[c].putBack(j) {
		o.total++
	}
}

// Close delivers what it can in a few seconds, and drops the rest. Only the
// outbox itself may add replies after Close is called.
func (o *Outbox) Close() {
	timer := time.AfterFunc(drainTime, o.cancel)
	o.workers.Wait()
	timer.Stop()
	o.cancel()
	if err := o.courier().Close(context.Background(), o.config.Platform); err != nil {
		o.config.Log.Warn("could not record the last deliveries", "error", err)
	}
}
