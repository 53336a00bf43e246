package courier

import (
	"context"
	"math/rand/v2"
	"sync"

	"lolbot/adapters/internal/view"
	"lolbot/game/match"
)

// maxUnrecorded bounds the deliveries that wait for a round which never comes.
const maxUnrecorded = 10_000

// A ledger holds what messages show, until a round records them in one batch.
// Losing a batch costs one needless edit of each board in it.
type ledger struct {
	process int64 // as in [match.Delivery]

	mu         sync.Mutex
	unrecorded map[match.MessageID]match.Delivery
}

func newLedger() ledger {
	return ledger{process: rand.Int64(), unrecorded: map[match.MessageID]match.Delivery{}}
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
			By: l.process, Timed: r.Tracking.Timed, AnswersOnly: r.AnswersOnly,
		}
	}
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

// record stores a platform's deliveries, and retires the messages that a late edit has revived.
func (c *Courier) record(ctx context.Context, platform match.Platform) (deletions []view.View, err error) {
	l := &c.ledger
	batch := l.of(platform)
	if batch == nil {
		return nil, nil
	}
	strays, err := c.store.NoteDeliveries(ctx, batch)
	if err != nil {
		return nil, err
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
