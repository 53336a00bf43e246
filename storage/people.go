package storage

import (
	"context"

	"lolbot/game/match"
)

// Rename stores a person's present name in their ratings and unfinished
// matches, and in the finished ones that have none.
func (s *Store) Rename(ctx context.Context, who match.Person) error {
	user := string(who.ID)
	steps := []step{{`UPDATE ratings SET name = ? WHERE user_id = ? AND name <> ?`, []any{who.Name, user, who.Name}}}
	for seat, holds := range map[string]string{"first": asFirst, "second": asSecond} {
		steps = append(steps, step{
			`UPDATE matches SET ` + seat + `_name = ?, revision = revision + 1
			WHERE ` + holds + ` AND ` + seat + `_name <> ? AND (phase < 2 OR ` + seat + `_name = '')`,
			[]any{who.Name, user, who.Name},
		})
	}
	return s.writeSteps(ctx, steps)
}
