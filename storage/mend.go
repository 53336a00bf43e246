package storage

import (
	"context"
	"slices"

	"lolbot/game/match"
)

// MendBoards gives boards to the matches that a release of format 1 has written
// since this database was migrated, for that release knows no table of boards.
func (s *Store) MendBoards(ctx context.Context) error {
	// Those are enough: it stores an event with every change but an expiry, which follows a deadline.
	return s.mendBoards(ctx, `id IN (SELECT match_id FROM events UNION SELECT id FROM matches WHERE deadline > 0)`)
}

// MendTimedBoards is [Store.MendBoards] for just the matches whose clock is running, which is far quicker.
func (s *Store) MendTimedBoards(ctx context.Context) error { return s.mendBoards(ctx, `deadline > 0`) }

func (s *Store) mendBoards(ctx context.Context, which string) error {
	const (
		wanted = `CASE WHEN next_match <> 0 OR phase = 2 AND (board = '' OR level <> '') THEN -1 ELSE version END`
		behind = `next_match = 0 AND NOT EXISTS (SELECT 1 FROM boards
			WHERE match_id = id AND away = 0 AND message = board AND (wanted < 0 OR wanted = version))`
		replaced = `next_match <> 0 AND EXISTS (SELECT 1 FROM boards WHERE match_id = id AND wanted >= 0)`
	)
	var ids []int64
	err := s.read(ctx).each(onto(&ids), `SELECT id FROM matches WHERE `+which+` AND (`+behind+` OR `+replaced+`)`)
	if err != nil || ids == nil {
		return err
	}
	slices.Sort(ids) // in SQL, that would walk every match
	var steps []step
	for _, id := range ids {
		steps = append(steps,
			step{`INSERT INTO boards (match_id, place, community, message, wanted) SELECT id, place, community, board, ` + wanted + ` FROM matches WHERE id = ?
				ON CONFLICT (match_id, place) DO UPDATE SET message = excluded.message, wanted = excluded.wanted`, []any{id}},
			step{`UPDATE boards SET wanted = (SELECT wanted FROM boards WHERE match_id = ? AND away = 0) WHERE match_id = ? AND away = 1 AND place NOT LIKE ?`,
				[]any{id, id, placesOf(match.Web)}})
	}
	return s.writeSteps(ctx, steps)
}
