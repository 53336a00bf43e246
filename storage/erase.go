package storage

import (
	"context"

	"lolbot/game/match"
)

// Erase implements [match.Store]. A result against a person stays, without the
// name, because it is part of the opponent's record too.
func (s *Store) Erase(ctx context.Context, who match.Person) error {
	user, forgotten := string(who.ID), string(match.Forgotten)
	const unrated = ` AND (level <> '' OR outcome = 0)`
	steps := []step{
		{`DELETE FROM matches WHERE ` + asFirst + unrated, []any{user}},
		{`DELETE FROM matches WHERE ` + asSecond + unrated, []any{user}},
		{`UPDATE matches SET first_user = ?, first_name = '', first_handle = '', revision = revision + 1 WHERE ` + asFirst, []any{forgotten, user}},
		{`UPDATE matches SET second_user = ?, second_name = '', second_handle = '', revision = revision + 1 WHERE ` + asSecond, []any{forgotten, user}},
		{`DELETE FROM ratings WHERE user_id = ?`, []any{user}},
		{`DELETE FROM puzzle_tries WHERE user_id = ?`, []any{user}},
	}
	if who.Handle != "" { // open invitations that know them by nothing else
		steps = append(steps, step{
			`DELETE FROM matches WHERE deadline > 0 AND (first_user = '' AND first_handle = ? OR second_user = '' AND second_handle = ?)`,
			[]any{who.Handle, who.Handle},
		})
	}
	if err := s.writeSteps(ctx, steps); err != nil || s.writer.scrub == "" {
		return err
	}
	// If a reader is in the way, the log is overwritten a little later.
	_, _ = s.writer.db.ExecContext(context.WithoutCancel(ctx), s.writer.scrub)
	return nil
}
