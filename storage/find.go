package storage

import (
	"context"
	"database/sql"
	"time"

	"lolbot/game"
	"lolbot/game/match"
)

const (
	selectMatches = `SELECT ` + matchColumns + `, ` + awayBoards + ` FROM matches WHERE `
	asFirst       = `first_user = ? AND first_user <> ''`
	asSecond      = `second_user = ? AND second_user <> ''`
)

func (s *Store) matches(ctx context.Context, query string, args ...any) ([]match.Match, error) {
	var found []match.Match
	err := s.read(ctx).each(func(rows *sql.Rows) error {
		m, err := scanMatch(rows)
		found = append(found, m)
		return err
	}, query, args...)
	if err != nil {
		return nil, err
	}
	return found, nil
}

func first(found []match.Match, err error) (match.Match, error) {
	switch {
	case err != nil:
		return match.Match{}, err
	case len(found) == 0:
		return match.Match{}, match.ErrNotFound
	}
	return found[0], nil
}

// Match implements [match.Store].
func (s *Store) Match(ctx context.Context, id match.ID) (match.Match, error) {
	return first(s.matches(ctx, selectMatches+`id = ?`, int64(id)))
}

// InSlot implements [match.Store].
func (s *Store) InSlot(ctx context.Context, place match.PlaceID, slot match.Slot) (match.Match, error) {
	return first(s.matches(ctx, selectMatches+`place = ? AND slot = ? AND slot <> ''`, string(place), string(slot)))
}

// ChangedBy implements [match.Store].
func (s *Store) ChangedBy(ctx context.Context, event match.EventID) (match.Match, error) {
	return first(s.matches(ctx, selectMatches+`id = (SELECT match_id FROM events WHERE id = ?)`, string(event)))
}

// LastFinished implements [match.Store].
func (s *Store) LastFinished(ctx context.Context, user match.UserID, place match.PlaceID, kind game.Kind) (match.Match, error) {
	const here = ` AND phase = 2 AND outcome <> 0 AND ? IN ('', kind)
		AND EXISTS (SELECT 1 FROM boards WHERE match_id = id AND boards.place = ?)`
	return first(s.matches(ctx,
		selectMatches+asFirst+here+` UNION ALL `+selectMatches+asSecond+here+` ORDER BY moved_at DESC, id DESC LIMIT 1`,
		string(user), string(kind), string(place), string(user), string(kind), string(place)))
}

// Unfinished implements [match.Store].
func (s *Store) Unfinished(ctx context.Context, user match.UserID) ([]match.Match, error) {
	return s.matches(ctx,
		selectMatches+asFirst+` AND phase < 2 UNION ALL `+selectMatches+asSecond+` AND phase < 2`,
		string(user), string(user))
}

const overdue = `deadline > 0 AND deadline <= ? AND place LIKE ?`

// Overdue implements [match.Store].
func (s *Store) Overdue(ctx context.Context, platform match.Platform, now time.Time) ([]match.Match, error) {
	return s.matches(ctx, selectMatches+overdue+` ORDER BY deadline LIMIT 200`, micros(now), string(platform)+":%")
}

// Running counts the matches that are being played.
func (s *Store) Running(ctx context.Context) (n int, err error) {
	err = s.read(ctx).each(into(&n), `SELECT COUNT(*) FROM matches WHERE phase = 1`)
	return n, err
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

// ShownBy returns the newest match whose board or ping a message is, or [match.ErrNotFound].
func (s *Store) ShownBy(ctx context.Context, message match.MessageID) (match.ID, error) {
	return s.findID(ctx, `SELECT match_id FROM boards WHERE message = ? AND message <> ''
		UNION ALL SELECT match_id FROM pings WHERE message = ? ORDER BY 1 DESC LIMIT 1`, string(message), string(message))
}

// LastEnded is [Store.LastFinished] for a rematch: it also finds a match that had
// begun but did not count, and passes over those with a purpose.
func (s *Store) LastEnded(ctx context.Context, user match.UserID, place match.PlaceID, kind game.Kind) (match.ID, error) {
	const here = ` AND phase = 2 AND purpose = 0 AND ending <> 5 AND (level <> '' OR first_touched > 0 AND second_touched > 0) AND ? IN ('', kind)
		AND EXISTS (SELECT 1 FROM boards WHERE match_id = id AND boards.place = ?)`
	return s.findID(ctx, `SELECT id FROM (SELECT id, moved_at FROM matches WHERE `+asFirst+here+`
		UNION ALL SELECT id, moved_at FROM matches WHERE `+asSecond+here+`) AS ended ORDER BY moved_at DESC, id DESC LIMIT 1`,
		string(user), string(kind), string(place), string(user), string(kind), string(place))
}

func (s *Store) findID(ctx context.Context, query string, args ...any) (id match.ID, err error) {
	if err = s.read(ctx).each(into(&id), query, args...); err == nil && id == 0 {
		err = match.ErrNotFound
	}
	return id, err
}
