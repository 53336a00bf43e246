package storage

import (
	"context"

	"lolbot/game/match"
)

// Progress returns how far a match has got, more cheaply than [Store.Match].
func (s *Store) Progress(ctx context.Context, id match.ID) (match.Progress, error) {
	p := match.Progress{Version: -1}
	err := s.read(ctx).each(into(&p.Version, &p.Revision, &p.Ending, &p.Copied),
		`SELECT version, revision, ending, copied FROM matches WHERE id = ?`, int64(id))
	if err == nil && p.Version < 0 {
		err = match.ErrNotFound
	}
	return p, err
}

// NoteCopy raises a match's [match.Progress.Copied] to version.
//
// Deprecated: [Store.NoteDeliveries] tells when edits have crossed.
func (s *Store) NoteCopy(ctx context.Context, id match.ID, version int) error {
	_, err := s.writeOne(ctx, `UPDATE matches SET copied = ? WHERE id = ? AND copied < ?`, version, int64(id), version)
	return err
}

// NoteShown records that a version has been shown, and reports whether that is news.
//
// Deprecated: Use [Store.NoteDeliveries].
func (s *Store) NoteShown(ctx context.Context, id match.ID, version int) (bool, error) {
	return s.writeOne(ctx, `UPDATE boards SET shown = ?, seen = ? WHERE match_id = ? AND shown < ?`, version, version, int64(id), version)
}

// Unshown returns some of a platform's matches between people whose newest
// version has not been shown.
//
// Deprecated: Use [Store.ClaimBoards].
func (s *Store) Unshown(ctx context.Context, platform match.Platform) ([]match.Match, error) {
	return s.matches(ctx, selectMatches+`level = '' AND id IN (SELECT match_id FROM boards WHERE `+isDue+`) AND place LIKE ? LIMIT 200`,
		string(platform)+":%")
}
