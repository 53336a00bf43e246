package storage

import (
	"context"

	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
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

// Practice returns how far a person has got with the practice puzzles.
func (s *Store) Practice(ctx context.Context, user match.UserID) (p record.Practice, err error) {
	err = s.read(ctx).each(into(&p.Done, &p.Skill, &p.Seed, &p.Missed), `SELECT done, skill, seed, missed FROM practice WHERE user_id = ?`, string(user))
	return p, err
}

// SavePractice replaces that, unless the person has got beyond the puzzle that they were at.
func (s *Store) SavePractice(ctx context.Context, user match.UserID, at int, p record.Practice) error {
	saved, err := s.writeOne(ctx, `INSERT INTO practice (user_id, done, skill, seed, missed) VALUES (?, ?, ?, ?, ?)
		ON CONFLICT (user_id) DO UPDATE SET done = excluded.done, skill = excluded.skill, seed = excluded.seed, missed = excluded.missed
		WHERE practice.done = ?`, string(user), p.Done, p.Skill, p.Seed, bit(p.Missed), at)
	if err == nil && !saved {
		return match.ErrStale
	}
	return err
}
