package storage

import (
	"context"
	"database/sql"
	"time"

	"lolbot/game"
	"lolbot/game/match"
)

// WithCode returns the unfinished match that has a code, or [match.ErrNotFound].
func (s *Store) WithCode(ctx context.Context, code match.Code) (match.ID, error) {
	return s.findID(ctx, `SELECT id FROM matches WHERE code = ? AND code <> ''`, string(code))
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

// Missed returns a few of a person's boards that were refused and are out of date.
func (s *Store) Missed(ctx context.Context, user match.UserID) (missed []match.BoardID, err error) {
	err = s.read(ctx).each(func(rows *sql.Rows) error {
		var b match.BoardID
		err := rows.Scan(&b.Match, &b.Place)
		missed = append(missed, b)
		return err
	}, `SELECT match_id, place FROM missed_boards JOIN boards USING (match_id, place)
		WHERE user_id = ? AND unreachable = 1 AND shown < wanted ORDER BY match_id DESC LIMIT 3`, string(user))
	return missed, err
}

// NoteCaughtUp records that the reader of a refused board has been shown its match elsewhere.
func (s *Store) NoteCaughtUp(ctx context.Context, b match.BoardID) error {
	_, err := s.writeOne(ctx, `UPDATE boards SET shown = wanted WHERE match_id = ? AND place = ? AND unreachable = 1`, int64(b.Match), string(b.Place))
	return err
}

// SaveStartLink records that a platform is being served, and the link that starts the bot there.
func (s *Store) SaveStartLink(ctx context.Context, platform match.Platform, link string, now time.Time) error {
	_, err := s.writeOne(ctx, `INSERT INTO start_links (platform, link, saved_at) VALUES (?, ?, ?)
		ON CONFLICT (platform) DO UPDATE SET link = excluded.link, saved_at = excluded.saved_at`, string(platform), link, micros(now))
	return err
}

// StartLink returns the link last saved since some time, or "".
func (s *Store) StartLink(ctx context.Context, since time.Time) (link string, err error) {
	err = s.read(ctx).each(into(&link), `SELECT link FROM start_links WHERE saved_at > ? ORDER BY saved_at DESC LIMIT 1`, micros(since))
	return link, err
}
