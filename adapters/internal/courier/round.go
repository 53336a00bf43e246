package courier

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"lolbot/adapters/internal/view"
	"lolbot/game/match"
	"lolbot/game/record"
)

// errStalled marks a round that could not begin. Any other failure is that of some parcels, and holds up no others.
var errStalled = errors.New("nothing can be sent")

// An agenda says when each topic next has something due.
type agenda map[record.Topic]time.Time

// next returns the zero time if nothing is waiting.
func (a agenda) next() time.Time {
	if len(a) == 0 {
		return time.Time{}
	}
	return slices.MinFunc(slices.Collect(maps.Values(a)), time.Time.Compare)
}

func (a agenda) isDue(name record.Topic, now time.Time) bool {
	at, waiting := a[name]
	return waiting && !at.After(now)
}

// Round does once what [Courier.Serve] does as things fall due, for a caller that
// has no connection to watch. It returns some of the messages that are due.
func (c *Courier) Round(ctx context.Context, platform match.Platform) ([]view.Reply, error) {
	replies, _, err := c.round(ctx, platform, Duty{Since: c.shiftOf(platform).attend(c.now())}, nil)
	return replies, err
}

// round gives every job and topic its turn, and returns when the next has something
// due, or the zero time. Sending holds what is still on its way.
func (c *Courier) round(ctx context.Context, platform match.Platform, duty Duty, sending []view.Reply) ([]view.Reply, time.Time, error) {
	var due agenda
	deletions, err := c.record(ctx, platform) // or else what seems due may have been delivered
	if err == nil {
		due, err = c.look(ctx, platform)
	}
	replies := render(deletions)
	if err != nil {
		c.Interrupt(platform)
		return replies, time.Time{}, fmt.Errorf("%w: %w", errStalled, err)
	}
	due, err = c.runJobs(ctx, platform, duty, due)
	for _, t := range c.topics {
		if due.isDue(t.Name, c.now()) {
			drawn, failure := c.collect(ctx, platform, t, sending)
			replies, err = append(replies, drawn...), errors.Join(err, failure)
		}
	}
	return replies, due.next(), err
}

// look reads the agenda. An older release may be writing too, so it mends the
// boards at first, and again now and then if there is work to do anyway. Nobody
// can then lose on time to a move that was never shown.
func (c *Courier) look(ctx context.Context, platform match.Platform) (agenda, error) {
	s, now := c.shiftOf(platform), c.now()
	due, err := c.store.Agenda(ctx, platform, c.names)
	switch mended, next := s.mended.Load(), agenda(due).next(); {
	case err != nil:
	case mended == nil:
		err = c.store.MendBoards(ctx)
	case now.Sub(*mended) >= lookEvery && !next.IsZero() && !next.After(now):
		err = c.store.MendTimedBoards(ctx)
	default:
		return due, nil
	}
	if err != nil {
		return nil, err
	}
	s.mended.Store(&now)
	return c.store.Agenda(ctx, platform, c.names)
}

// runJobs returns the agenda as the jobs have left it.
func (c *Courier) runJobs(ctx context.Context, platform match.Platform, duty Duty, due agenda) (_ agenda, err error) {
	for _, j := range c.jobs {
		if !due.isDue(j.Name, c.now()) {
			continue
		}
		parcels, failure := c.store.Claim(ctx, j.Name, platform, c.now(), j.PerRound)
		if failure == nil {
			failure = j.Do(ctx, duty, parcels)
		}
		var unread error
		due, unread = c.store.Agenda(ctx, platform, c.names)
		err = errors.Join(err, failure, unread)
	}
	return due, err
}

// collect claims and draws some of a topic's due messages.
func (c *Courier) collect(ctx context.Context, platform match.Platform, t Topic, sending []view.Reply) (replies []view.Reply, err error) {
	onItsWay := map[record.Parcel]bool{} // its claim can lapse while the database is down
	for _, r := range sending {
		if p := r.Tracking.Parcel; p.Topic == t.Name && r.Match() == 0 { // the outbox merges boards
			onItsWay[addressOf(p)] = true
			if t.Pace == Patient && c.now().Sub(p.At) < time.Second { // an older one is stuck, and must not hold up the rest
				t.PerRound--
			}
		}
	}
	if t.PerRound <= 0 {
		return nil, nil
	}
	due, err := c.store.Claim(ctx, t.Name, platform, c.now(), t.PerRound)
	for _, p := range due {
		if !onItsWay[addressOf(p)] {
			views, failure := c.Draw(ctx, p)
			replies, err = append(replies, render(views)...), errors.Join(err, failure)
		}
	}
	return replies, err
}

// addressOf leaves out what differs between two claims of one message.
func addressOf(p record.Parcel) record.Parcel {
	p.At, p.Doubtful = time.Time{}, false
	return p
}
