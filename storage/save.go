package storage

import (
	"context"
	"errors"
	"slices"
	"time"

	"lolbot/game/match"
)

// eventLife is how long an event is remembered: Telegram redelivers for a day.
const eventLife = 48 * time.Hour

var (
	insertMatch    = `INSERT INTO matches (` + matchColumns + `) VALUES (` + placeholders(matchColumns) + `) ON CONFLICT DO NOTHING`
	updateMatch    = `UPDATE matches SET ` + assignments(standingColumns+`, `+progressColumns) + ` WHERE id = ? AND revision = ?`
	updateProgress = `UPDATE matches SET ` + assignments(progressColumns) + ` WHERE id = ? AND revision = ?`
)

// Save implements [match.Store].
func (s *Store) Save(ctx context.Context, event match.EventID, changes ...match.Change) error {
	err := s.write(ctx, func(tx querier) error {
		if event != "" {
			added, err := tx.exec(`INSERT INTO events (id, match_id, saved_at) VALUES (?, ?, ?) ON CONFLICT DO NOTHING`,
				string(event), int64(changes[len(changes)-1].After.ID), micros(time.Now()))
			if err != nil {
				return err
			}
			if added == 0 {
				return match.ErrDuplicate
			}
		}
		for _, c := range changes {
			if err := saveChange(tx, c); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	for _, c := range changes {
		s.news.saves.tell(c.After)
	}
	if slices.ContainsFunc(changes, showsElsewhere) {
		s.news.committed(true)
	}
	return nil
}

// showsElsewhere reports whether a change outdates a board that no answer will draw.
func showsElsewhere(c match.Change) bool {
	return c.After.Version != c.Before.Version && (c.After.Away != nil || c.After.Claim.Place != c.After.Place.ID)
}

func saveChange(tx querier, c match.Change) error {
	standing, progress, id := standingValues(c.After), progressValues(c.After), int64(c.After.ID)
	var saved int64
	var err error
	switch {
	case c.Before.ID == 0:
		saved, err = tx.exec(insertMatch, slices.Concat(standing, progress, []any{id})...)
	case slices.Equal(standing, standingValues(c.Before)):
		saved, err = tx.exec(updateProgress, append(progress, id, c.Before.Revision)...)
	default:
		saved, err = tx.exec(updateMatch, slices.Concat(standing, progress, []any{id, c.Before.Revision})...)
	}
	switch {
	case err != nil:
		return err
	case saved == 0:
		return match.ErrConflict
	}
	if err := spendPings(tx, c); err != nil {
		return err
	}
	if ping, ok := c.Ping(); ok {
		if err := queuePing(tx, ping, c.After.Claim); err != nil {
			return err
		}
	}
	if err = saveBoards(tx, c); err == nil && c.After.Rated() && !c.Before.Rated() {
		err = rate(tx, c.After)
	}
	if err != nil {
		return err
	}
	return tx.run(notePlayers(c))
}

// isRefusal tells a write that lost a race from a fault of the database.
func isRefusal(err error) bool {
	return errors.Is(err, match.ErrConflict) || errors.Is(err, match.ErrDuplicate)
}

// PruneEvents drops the events that no platform can deliver again after now.
func (s *Store) PruneEvents(ctx context.Context, now time.Time) error {
	_, err := s.writeOne(ctx, `DELETE FROM events WHERE saved_at < ?`, micros(now.Add(-eventLife)))
	return err
}
