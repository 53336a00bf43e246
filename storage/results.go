package storage

import (
	"context"
	"database/sql"

	"lolbot/game/match"
	"lolbot/game/record"
)

// Results returns a person's results by game and level: all of them if rival
// is zero, and otherwise those against rival. A tournament's forfeit before both had moved is none.
func (s *Store) Results(ctx context.Context, user match.UserID, rival match.Person) ([]record.Results, error) {
	const counts = `phase = 2 AND purpose = 0 AND (round = 0 OR friendly = 0)`
	const query = `
		SELECT kind, level,
			COUNT(*) FILTER (WHERE outcome = win AND hinted = 0),
			COUNT(*) FILTER (WHERE outcome = win AND hinted = 1),
			COUNT(*) FILTER (WHERE outcome = 3),
			COUNT(*) FILTER (WHERE outcome = 3 - win)
		FROM (
			SELECT kind, level, outcome, hinted, 1 AS win, second_user AS rival, second_handle AS handle
			FROM matches WHERE ` + asFirst + ` AND ` + counts + `
			UNION ALL
			SELECT kind, level, outcome, hinted, 2, first_user, first_handle
			FROM matches WHERE ` + asSecond + ` AND ` + counts + `
		) AS played
		WHERE outcome <> 0 AND ? IN ('', rival) AND ? IN ('', handle)
		GROUP BY kind, level ORDER BY kind, level`
	if rival.ID != "" {
		rival.Handle = "" // it may have changed since
	}
	var all []record.Results
	err := s.read(ctx).each(func(rows *sql.Rows) error {
		var r record.Results
		err := rows.Scan(&r.Kind, &r.Level, &r.Wins, &r.HelpedWins, &r.Draws, &r.Losses)
		all = append(all, r)
		return err
	}, query, string(user), string(user), string(rival.ID), rival.Handle)
	return all, err
}
