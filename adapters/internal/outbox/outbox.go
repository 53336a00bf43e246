// Package outbox delivers replies: one at a time within a chat, side by side
// across chats, again after a failure, and of each board only the newest.
package outbox

import (
	"context"
	"log/slog"
	"slices"
	"sync"
	"time"

	"lolbot/adapters/chat"
	"lolbot/adapters/internal/crew"
	"lolbot/adapters/internal/remote"
	"lolbot/game/match"
)

const (
	patience  = 30 * time.Minute // for one reply, through an outage
	maxInChat = 100
	maxInAll  = 20_000
	drainTime = 3 * time.Second
)

// A Chat is whatever a platform counts messages by. The adapter chooses its form.
type Chat string

// A Sender makes one try at posting or editing, and returns the message's ID.
// It fails with a [remote.Error].
type Sender func(context.Context, chat.Reply) (match.MessageID, error)

// Config is what an [Outbox] is made from.
type Config struct {
	Bot    *chat.Bot
	Log    *slog.Logger
	ChatOf func(chat.Reply) Chat
	Pace   func(context.Context, Chat) // waits until the chat may be sent to; may be nil
}

// An Outbox holds the replies that are on their way.
type Outbox struct {
	config  Config
	ctx     context.Context // ends when Close gives up
	cancel  context.CancelFunc
	workers *crew.Crew

	mu     sync.Mutex
	queues map[Chat][]job // a chat has an entry for as long as it has a worker
	total  int
}

type job struct {
	reply    chat.Reply
	send     Sender
	deadline time.Time
}

func (j job) isBoard() bool { return j.reply.Match() != 0 }

// replaces reports whether sending j makes sending older needless.
func (j job) replaces(older job) bool {
	a, b := j.reply, older.reply
	if a.Over != "" || b.Over != "" {
		return a.Over == b.Over
	}
	return a.Match() != 0 && a.Match() == b.Match() && b.Text.Pings() == nil
}

// New returns an empty outbox.
func New(config Config) *Outbox {
	ctx, cancel := context.WithCancel(context.Background())
	return &Outbox{config: config, ctx: ctx, cancel: cancel, workers: crew.New(config.Log), queues: map[Chat][]job{}}
}

// Add queues replies, and returns at once.
func (o *Outbox) Add(send Sender, replies ...chat.Reply) {
	for _, r := range replies {
		o.add(o.config.ChatOf(r), job{r, send, time.Now().Add(patience)})
	}
}

func (o *Outbox) add(c Chat, j job) {
	o.mu.Lock()
	defer o.mu.Unlock()
	queue, working := o.queues[c]
	if i := slices.IndexFunc(queue, j.replaces); i >= 0 {
		queue[i] = j
		return
	}
	if len(queue) >= maxInChat || o.total >= maxInAll {
		// A board matters more than a refusal or a list that is this late.
		i := slices.IndexFunc(queue, func(j job) bool { return !j.isBoard() })
		if i < 0 {
			o.config.Log.Warn("dropped a message: too many are waiting")
			return
		}
		queue = slices.Delete(queue, i, i+1)
		o.total--
	}
	o.queues[c] = append(queue, j)
	o.total++
	if !working {
		o.workers.Go(func() { o.work(c) })
	}
}

func (o *Outbox) work(c Chat) {
	for failures, boardsTurn := 0, true; o.hasWork(c); {
		if o.config.Pace != nil {
			o.config.Pace(o.ctx, c)
		}
		// Taking the job only now lets a newer board replace it during the wait.
		j := o.take(c, boardsTurn)
		boardsTurn = !j.isBoard()
		var err error
		o.workers.Guard(func() { err = o.deliver(j) })
		switch {
		case err == nil:
			failures = 0
		case o.ctx.Err() == nil && j.worthRetrying(err):
			failures++
			o.putBack(c, j.again(err))
			remote.Sleep(o.ctx, remote.Backoff(failures, err))
		default:
			o.config.Log.Warn("could not deliver a message", "error", err)
		}
	}
}

func (o *Outbox) deliver(j job) error {
	id, err := j.send(o.ctx, j.reply)
	switch {
	case err == nil:
		o.Add(j.send, o.config.Bot.Delivered(o.ctx, j.reply, id)...)
	case remote.Is(err, remote.Gone):
		if j.reply.Over != "" && j.reply.Needed() { // anything else stays deleted
			j.reply.Over = ""
			o.Add(j.send, j.reply)
		}
		return nil
	}
	return err
}

func (j job) worthRetrying(err error) bool {
	// A ping that may have gone out is better lost than doubled.
	if remote.Is(err, remote.Lost) && !j.isBoard() && j.reply.Text.Pings() != nil {
		return false
	}
	return remote.Temporary(err) && time.Now().Before(j.deadline)
}

// again returns the job for another try.
func (j job) again(err error) job {
	j.reply.Retried = true
	if remote.Is(err, remote.Lost) {
		j.reply.Text = j.reply.Text.WithoutPings()
	}
	return j
}

func (o *Outbox) hasWork(c Chat) bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	if len(o.queues[c]) > 0 && o.ctx.Err() == nil {
		return true
	}
	o.total -= len(o.queues[c])
	delete(o.queues, c)
	return false
}

// take returns the oldest job, or on the boards' turn the oldest board. So a
// pile of lists holds up no game, and a busy game starves no list. Without
// pacing nothing piles up, and the order is strict: Discord relies on that.
func (o *Outbox) take(c Chat, boardsTurn bool) job {
	o.mu.Lock()
	defer o.mu.Unlock()
	i := 0
	if boardsTurn && o.config.Pace != nil {
		i = max(0, slices.IndexFunc(o.queues[c], job.isBoard))
	}
	j := o.queues[c][i]
	o.queues[c] = slices.Delete(o.queues[c], i, i+1)
	o.total--
	return j
}

func (o *Outbox) putBack(c Chat, j job) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if !slices.ContainsFunc(o.queues[c], func(newer job) bool { return newer.replaces(j) }) {
		o.queues[c] = slices.Insert(o.queues[c], 0, j)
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
}
