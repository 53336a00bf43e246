package courier

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"math/rand/v2"
	"sync"

	"lolbot/adapters/internal/view"
	"lolbot/game/match"
)

// maxUnrecorded bounds the deliveries that wait for a round which never comes.
const maxUnrecorded = 10_000

// A ledger holds what messages show, until a round records them in one batch.
// Losing a batch costs one needless edit of each board in it. It also holds the
// deliveries that the database could not settle, so that they are not sent again.
type ledger struct {
	process int64 // as in [match.Delivery]

	recording sync.Mutex // held while a batch is being stored

	mu         sync.Mutex
	unrecorded map[match.MessageID]match.Delivery
	unsettled  map[match.Platform][]receipt
}

// A receipt says which message a reply has become.
type receipt struct {
	reply view.Reply
	id    match.MessageID
}

func newLedger() ledger {
	return ledger{process: rand.Int64(), unrecorded: map[match.MessageID]match.Delivery{}, unsettled: map[match.Platform][]receipt{}}
}

// Note has it recorded that a message shows a reply.
func (c *Courier) Note(r view.Reply, id match.MessageID) {
	l := &c.ledger
	l.mu.Lock()
	defer l.mu.Unlock()
	// A post came before every edit of its message, however late it is reported.
	if _, edited := l.unrecorded[id]; len(l.unrecorded) < maxUnrecorded && (id == r.Over || !edited) {
		l.unrecorded[id] = match.Delivery{
			BoardID: match.BoardID{Match: r.Match(), Place: r.Place}, Message: id, Version: r.Tracking.Version, At: c.now(),
			By: l.process, Timed: !r.Tracking.Deadline.IsZero(), Deadline: r.Tracking.Deadline, AnswersOnly: r.AnswersOnly,
		}
	}
}

// forget drops the deliveries that came before a board's refusal. Recorded after it, they would undo it.
func (l *ledger) forget(board match.BoardID, message match.MessageID) {
	l.recording.Lock()
	defer l.recording.Unlock()
	l.mu.Lock()
	defer l.mu.Unlock()
	maps.DeleteFunc(l.unrecorded, func(id match.MessageID, d match.Delivery) bool { return id == message || d.BoardID == board })
}

func (l *ledger) of(platform match.Platform) (batch []match.Delivery) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, d := range l.unrecorded {
		if (match.Place{ID: d.Place}).Platform() == platform {
			batch = append(batch, d)
		}
	}
	return batch
}

func (l *ledger) holds(platform match.Platform) bool {
	l.mu.Lock()
	unsettled := l.unsettled[platform] != nil
	l.mu.Unlock()
	return unsettled || l.of(platform) != nil
}

// settle ends a delivered parcel, now or in a later round, and deletes the message that it has replaced.
func (c *Courier) settle(ctx context.Context, r receipt) (deletions []view.View, err error) {
	p := parcelOf(r.reply)
	replaced, err := c.store.Settle(ctx, p, r.id)
	if l, platform := &c.ledger, p.Place.Platform(); err != nil && !errors.Is(err, match.ErrNotFound) {
		l.mu.Lock()
		defer l.mu.Unlock()
		l.unsettled[platform] = append(l.unsettled[platform], r)
		return nil, err
	} else if err != nil || replaced == "" || replaced == r.id {
		return nil, nil
	}
	return []view.View{view.Deletion(p.Place.ID, replaced)}, nil
}

func (c *Courier) settleAgain(ctx context.Context, platform match.Platform) (deletions []view.View, err error) {
	c.ledger.mu.Lock()
	unsettled := c.ledger.unsettled[platform]
	delete(c.ledger.unsettled, platform)
	c.ledger.mu.Unlock()
	for _, r := range unsettled {
		more, failure := c.settle(ctx, r)
		deletions, err = append(deletions, more...), cmp.Or(err, failure)
	}
	return deletions, err
}

// record stores a platform's deliveries, and retires the messages that a late edit has revived.
func (c *Courier) record(ctx context.Context, platform match.Platform) ([]view.View, error) {
	l := &c.ledger
	deletions, err := c.settleAgain(ctx, platform)
	l.recording.Lock()
	defer l.recording.Unlock()
	batch := l.of(platform)
	if err != nil || batch == nil {
		return deletions, err
	}
	strays, err := c.store.NoteDeliveries(ctx, batch)
	if err != nil {
		return deletions, err
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, d := range strays {
		if l.unrecorded[d.Message] == d { // or else it has been retired since
			deletions = append(deletions, view.Deletion(d.Place, d.Message))
			deletions[len(deletions)-1].AnswersOnly = d.AnswersOnly
		}
	}
	for _, d := range batch {
		if l.unrecorded[d.Message] == d {
			delete(l.unrecorded, d.Message)
		}
	}
	return deletions, nil
}

// Close records a platform's last deliveries, which would otherwise be made again after a restart.
func (c *Courier) Close(ctx context.Context, platform match.Platform) error {
	_, err := c.record(ctx, platform)
	return err
}
