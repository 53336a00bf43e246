package storage

import (
	"context"
	"slices"

	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
)

// SaveTry records a move at a day's puzzle, unless the person has tried that
// move or solved the puzzle before. So a repeated event counts once.
func (s *Store) SaveTry(ctx context.Context, user match.UserID, day record.Day, move game.Move, solves bool) error {
	_, err := s.writeOne(ctx, `
		INSERT INTO puzzle_tries (user_id, day, move, solves)
		SELECT ?, CAST(? AS INTEGER), ?, CAST(? AS INTEGER)
		WHERE NOT EXISTS (SELECT 1 FROM puzzle_tries WHERE user_id = ? AND day = ? AND solves = 1)
		ON CONFLICT DO NOTHING`,
		string(user), int64(day), string(move), bit(solves), string(user), int64(day))
	return err
}

// ClaimShare reports true once for each puzzle that a person has solved.
func (s *Store) ClaimShare(ctx context.Context, user match.UserID, day record.Day) (bool, error) {
	return s.writeOne(ctx, `UPDATE puzzle_tries SET shared = 1 WHERE user_id = ? AND day = ? AND solves = 1 AND shared = 0`, string(user), int64(day))
}

// Attempt returns how a person is doing at a day's puzzle.
func (s *Store) Attempt(ctx context.Context, user match.UserID, day record.Day) (attempt record.Attempt, err error) {
	results, err := s.PuzzleResults(ctx, user)
	if i := slices.IndexFunc(results, func(r record.DailyResult) bool { return r.Day == day }); i >= 0 {
		attempt.Tries, attempt.Solved = results[i].Tries, results[i].Solved
	}
	attempt.Streak, _ = record.Streaks(results, day)
	return attempt, err
}
