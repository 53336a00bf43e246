package storage

import (
	"context"

	"lolbot/game"
	"lolbot/game/match"
)

// History returns at most n of a person's matches that have a result, the newest first, from those below an ID.
func (s *Store) History(ctx context.Context, user match.UserID, below match.ID, n int) ([]match.Match, error) {
	return s.newest(ctx, ` AND id < ?`, user, n, int64(below))
}

// LastAt returns a person's newest ordinary match of a kind with a result, of
// those whose level starts in some way, or [match.ErrNotFound].
func (s *Store) LastAt(ctx context.Context, user match.UserID, kind game.Kind, level game.Level) (match.Match, error) {
	return first(s.newest(ctx, ` AND kind = ? AND purpose = 0 AND level LIKE ?`, user, 1, string(kind), string(level)+"%"))
}

// newest takes the newest of each seat by its own index, so it never sorts a whole history.
func (s *Store) newest(ctx context.Context, condition string, user match.UserID, n int, args ...any) ([]match.Match, error) {
	ofSeat := func(seat string) string {
		return `SELECT id FROM (SELECT id FROM matches WHERE ` + seat + ` AND outcome <> 0` + condition + ` ORDER BY id DESC LIMIT ?) AS own`
	}
	each := append(append([]any{string(user)}, args...), n)
	return s.matches(ctx, selectMatches+`id IN (`+ofSeat(asFirst)+` UNION ALL `+ofSeat(asSecond)+`) ORDER BY id DESC LIMIT ?`,
		append(append(each, each...), n)...)
}
