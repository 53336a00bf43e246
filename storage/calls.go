package storage

import (
	"context"
	"database/sql"
	"time"

	"lolbot/game/match"
)

// QueueCall leaves a ping for the process that serves its place. It replaces one for that player that is still waiting.
func (s *Store) QueueCall(ctx context.Context, c match.Call) error {
	_, err := s.writeOne(ctx, `INSERT INTO calls (match_id, user_id, place, reason, version) VALUES (?, ?, ?, ?, ?)
		ON CONFLICT (match_id, user_id) DO UPDATE SET place = excluded.place, reason = excluded.reason, version = excluded.version`,
		int64(c.Match), string(c.Who), string(c.Place), int64(c.Reason), c.Version)
	return err
}

// TakeCalls returns some of a platform's waiting pings, each to just one
// process. It drops those for a board that cannot be reached.
func (s *Store) TakeCalls(ctx context.Context, platform match.Platform) ([]match.Call, error) {
	return take(ctx, s, `SELECT match_id, user_id FROM calls WHERE place LIKE ? LIMIT 5`, func(some string) string {
		return `DELETE FROM calls WHERE (match_id, user_id) IN (` + some + `) RETURNING match_id, user_id, place, reason, version,
			EXISTS (SELECT 1 FROM boards WHERE boards.match_id = calls.match_id AND boards.place = calls.place AND unreachable = 0 AND answers_only = 0)`
	}, func(rows *sql.Rows) (c match.Call, reachable bool, err error) {
		err = rows.Scan(&c.Match, &c.Who, &c.Place, &c.Reason, &c.Version, &reachable)
		return c, reachable, err
	}, string(platform)+":%")
}

// TakeReminders returns some of a platform's matches whose turn is running out,
// each to just one process and once a turn.
func (s *Store) TakeReminders(ctx context.Context, platform match.Platform, now time.Time) ([]match.ID, error) {
	const due = `remind_at > 0 AND remind_at <= ?`
	return take(ctx, s, `SELECT id FROM matches WHERE `+due+` AND deadline > ? AND place LIKE ? AND NOT `+turnUnseen+` LIMIT 5`, func(some string) string {
		return `UPDATE matches SET remind_at = 0, revision = revision + 1 WHERE id IN (` + some + `) AND remind_at > 0 RETURNING id`
	}, func(rows *sql.Rows) (id match.ID, _ bool, err error) {
		err = rows.Scan(&id)
		return id, true, err
	}, micros(now), micros(now), string(platform)+":%")
}

// take runs a statement that claims and returns the rows which a query finds,
// and keeps those that scan accepts. It writes only if there are any.
func take[T any](ctx context.Context, s *Store, some string, claim func(some string) string, scan func(*sql.Rows) (T, bool, error), args ...any) (taken []T, err error) {
	var found bool
	if err := s.read(ctx).each(into(&found), `SELECT EXISTS (`+some+`)`, args...); err != nil || !found {
		return nil, err
	}
	err = s.write(ctx, func(tx querier) error {
		taken = nil
		return tx.each(func(rows *sql.Rows) error {
			row, keep, err := scan(rows)
			if keep {
				taken = append(taken, row)
			}
			return err
		}, claim(some), args...)
	})
	if err != nil {
		return nil, err
	}
	return taken, nil
}

// Declined reports whether guest has declined a challenge from host since some time.
func (s *Store) Declined(ctx context.Context, host match.UserID, guest match.Person, since time.Time) (declined bool, err error) {
	by := func(seat string) string {
		return ` AND phase = 2 AND ending = 5 AND ` + seat + `_touched > ? AND (` + seat + `_user = ? OR ` + seat + `_handle = ? AND ` + seat + `_handle <> '')`
	}
	args := []any{string(host), micros(since), string(guest.ID), guest.Handle}
	err = s.read(ctx).each(into(&declined), `SELECT EXISTS (
		SELECT 1 FROM matches WHERE `+asFirst+` AND host = 0`+by("second")+`
		UNION ALL SELECT 1 FROM matches WHERE `+asSecond+` AND host = 1`+by("first")+`)`, append(args, args...)...)
	return declined, err
}
