package storage

import (
	"context"
	"time"

	"lolbot/game/match"
)

// WithCode returns the unfinished match that has a code, or [match.ErrNotFound].
func (s *Store) WithCode(ctx context.Context, code match.Code) (match.ID, error) {
	return s.findID(ctx, `SELECT id FROM matches WHERE code = ? AND code <> ''`, string(code))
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
