// Package courier sends what nobody has asked for, and runs the jobs that fall
// due. A message is stored by the transaction that causes it, and stays due until
// it is delivered, finally refused or obsolete. So a kill may repeat a post, but
// never loses one. Any number of processes may share the work.
package courier

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"lolbot/adapters/internal/view"
	"lolbot/game/match"
	"lolbot/game/record"
)

// A Store keeps what is due. Its methods are described in package storage.
type Store interface {
	Watch(ctx context.Context, changed func(urgent bool))
	Agenda(context.Context, match.Platform, []record.Topic) (map[record.Topic]time.Time, error)
	Claim(ctx context.Context, topic record.Topic, platform match.Platform, now time.Time, n int) ([]record.Parcel, error)
	Renew(ctx context.Context, parcels []record.Parcel, now time.Time) error
	Settle(ctx context.Context, p record.Parcel, delivered match.MessageID) (replaced match.MessageID, err error)
	NoteDeliveries(context.Context, []match.Delivery) (strays []match.Delivery, err error)
	MendBoards(context.Context) error
	MendTimedBoards(context.Context) error
}

// ErrObsolete says that a parcel has nothing left to say.
var ErrObsolete = errors.New("the message is obsolete")

// A Topic is one kind of message.
type Topic struct {
	Name     record.Topic
	PerRound int // at most; there are four rounds a second
	Pace     Pace
	// Draw returns a [view.Fixed] view, or [ErrObsolete].
	Draw func(context.Context, record.Parcel) (view.View, error)
	// Delivered takes the place of [Store.Settle], and returns what follows at once. It may be nil.
	Delivered func(context.Context, view.Reply, match.MessageID) ([]view.View, error)
	// Refused takes the place of [Courier.Drop] after a final refusal. It may be nil.
	Refused func(ctx context.Context, p record.Parcel, placeIsClosed bool) error
}

// A Pace says how soon a topic's messages have to go.
type Pace int

// The paces.
const (
	Usual   Pace = iota // in the next round
	Urgent              // as soon as they are stored
	Patient             // behind live play, and no faster than the platform takes them
)

// A Job is work that falls due. It has no claim, so it must be safe to try twice.
type Job struct {
	Name     record.Topic
	PerRound int
	Do       func(context.Context, Duty, []record.Parcel) error
}

// A Courier serves some topics and jobs, on any platform. It is safe for concurrent use.
type Courier struct {
	store   Store
	now     func() time.Time
	log     *slog.Logger
	topics  []Topic
	jobs    []Job
	names   []record.Topic
	ledger  ledger
	rebuffs *lru.Cache[record.Parcel, int] // by address

	mu     sync.Mutex
	shifts map[match.Platform]*shift
}

// New returns a courier with nothing to do yet.
func New(store Store, now func() time.Time, log *slog.Logger) *Courier {
	const rebuffed = 4096
	rebuffs, _ := lru.New[record.Parcel, int](rebuffed) // fails only on a size below 1
	return &Courier{store: store, now: now, log: log, ledger: newLedger(), rebuffs: rebuffs, shifts: map[match.Platform]*shift{}}
}

// Add gives the courier topics and jobs, before its first use. Each round takes them in this order.
func (c *Courier) Add(topics []Topic, jobs []Job) {
	c.topics, c.jobs = append(c.topics, topics...), append(c.jobs, jobs...)
	for _, t := range topics {
		c.names = append(c.names, t.Name)
	}
	for _, j := range jobs {
		c.names = append(c.names, j.Name)
	}
}

// topic returns the zero Topic for a message that is not tracked.
func (c *Courier) topic(name record.Topic) Topic {
	if i := slices.IndexFunc(c.topics, func(t Topic) bool { return t.Name == name }); i >= 0 {
		return c.topics[i]
	}
	return Topic{}
}

// Draw returns the view of a parcel that this process has claimed, or none if it is obsolete, which settles it.
func (c *Courier) Draw(ctx context.Context, p record.Parcel) ([]view.View, error) {
	t := c.topic(p.Topic)
	v, err := t.Draw(ctx, p)
	if errors.Is(err, ErrObsolete) || errors.Is(err, match.ErrNotFound) { // erased just now
		return nil, c.Drop(ctx, p)
	} else if err != nil {
		return nil, err
	}
	if v.Tracking.Topic == "" {
		v.Tracking.Parcel = p
	}
	if p.Doubtful {
		v.Text = v.Text.WithoutPings()
	}
	v.Tracking.Final, v.Tracking.Patient = true, v.Tracking.Patient || t.Pace == Patient
	return []view.View{v}, nil
}

// Drop settles a parcel without sending it.
func (c *Courier) Drop(ctx context.Context, p record.Parcel) error {
	_, err := c.store.Settle(ctx, p, "")
	return err
}

func render(views []view.View) (replies []view.Reply) {
	for _, v := range views {
		r, _ := v.On(view.Stage{}) // a fixed view can always be shown
		replies = append(replies, r)
	}
	return replies
}
