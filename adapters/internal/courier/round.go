package courier

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"lolbot/adapters/internal/view"
	"lolbot/game/match"
	"lolbot/game/record"
)

// Round does once what [Courier.Serve] does as things fall due, for a caller that
// has no connection to watch. It returns some of the messages that are due.
func (c *Courier) Round(ctx context.Context, platform match.Platform) ([]view.Reply, error) {
	replies, _, err := c.round(ctx, platform, Duty{Since: c.shiftOf(platform).attend(c.now())}, nil)
	return replies, err
}

// round gives every job and topic its turn, and returns when the next has something
// due, or the zero time. Busy counts each topic's messages that are still queuing.
func (c *Courier) round(ctx context.Context, platform match.Platform, duty Duty, busy map[record.Topic]int) (replies []view.Reply, next time.Time, err error) {
	defer func() {
		if errors.Is(err, match.ErrDatabase) {
			c.Interrupt(platform)
		}
	}()
	deletions, err := c.record(ctx, platform)
	if err != nil {
		return nil, next, err // what seems due may have been delivered
	}
	agenda, err := c.runJobs(ctx, platform, duty)
	replies = render(deletions)
	for _, t := range c.topics {
		if t.Pace == Patient {
			t.PerRound -= busy[t.Name]
		}
		if c.isDue(agenda, t.Name) && t.PerRound > 0 {
			due, failure := c.collect(ctx, platform, t)
			replies, err = append(replies, due...), errors.Join(err, failure)
		}
	}
	if len(agenda) > 0 {
		next = slices.MinFunc(slices.Collect(maps.Values(agenda)), time.Time.Compare)
	}
	return replies, next, err
}

func (c *Courier) isDue(agenda map[record.Topic]time.Time, name record.Topic) bool {
	at, waiting := agenda[name]
	return waiting && !at.After(c.now())
}

// runJobs returns the agenda as the jobs have left it.
func (c *Courier) runJobs(ctx context.Context, platform match.Platform, duty Duty) (map[record.Topic]time.Time, error) {
	if s := c.shiftOf(platform); !s.mended.Load() {
		if err := c.store.MendBoards(ctx); err != nil {
			return nil, err
		}
		s.mended.Store(true)
	}
	agenda, err := c.store.Agenda(ctx, platform, c.names)
	for _, j := range c.jobs {
		if !c.isDue(agenda, j.Name) {
			continue
		}
		due, failure := c.store.Claim(ctx, j.Name, platform, c.now(), j.PerRound)
		if failure == nil {
			failure = j.Do(ctx, duty, due)
		}
		var unread error
		agenda, unread = c.store.Agenda(ctx, platform, c.names)
		err = errors.Join(err, failure, unread)
	}
	return agenda, err
}

// collect claims and draws some of a topic's due messages.
func (c *Courier) collect(ctx context.Context, platform match.Platform, t Topic) (replies []view.Reply, err error) {
	due, err := c.store.Claim(ctx, t.Name, platform, c.now(), t.PerRound)
	for _, p := range due {
		views, failure := c.Draw(ctx, p)
		replies, err = append(replies, render(views)...), errors.Join(err, failure)
	}
	return replies, err
}
