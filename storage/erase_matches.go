package storage

import (
	"cmp"
	"context"
	"database/sql"
	"slices"
	"sync"

	"lolbot/game/match"
)

// stillToShow holds of a match that has a board that is due, or a page that may yet be read.
const stillToShow = `EXISTS (SELECT 1 FROM boards WHERE match_id = id AND (` + isDue + ` OR boards.place LIKE '` + string(match.Web) + `:%'))`

// eraseMatches leaves only a person's results against people, and none of their
// private boards. The slots that name them go with their matches, since only an
// unfinished match holds such a slot.
func eraseMatches(tx querier, who match.Person) error {
	user := string(who.ID)
	// This waits for a rematch that is being saved, which the later statements then see.
	if _, err := tx.exec(`SELECT 1 FROM matches WHERE `+asEither+` ORDER BY id FOR UPDATE`, user, user); err != nil {
		return err
	}
	if err := bypassUnrated(tx, user); err != nil {
		return err
	}
	steps := eraseFrom(who.ID, asEither, user, user)
	if who.Handle != "" {
		// Invitations may know them by nothing else. On another platform the same handle is someone else's.
		steps = append(steps, step{`DELETE FROM matches WHERE deadline > 0 AND place LIKE ?
			AND (first_user = '' AND first_handle = ? OR second_user = '' AND second_handle = ?)`, []any{placesOf(who.ID.Platform()), who.Handle, who.Handle}})
	}
	return tx.run(steps)
}

// eraseFrom takes a user out of those of their matches of which a condition holds.
func eraseFrom(who match.UserID, which string, args ...any) []step {
	user, forgotten := []any{string(who)}, string(match.Forgotten)
	set := `first_rematch = 0, second_rematch = 0, offer_ends = 0, revision = revision + 1` // so any later save conflicts
	var whose []any
	for _, p := range []personColumns{seatColumns("first"), seatColumns("second")} {
		for _, column := range append([]string{p.id, p.name, p.handle}, p.private...) {
			blank := map[string]string{p.id: forgotten}[column]
			set, whose = set+`, `+column+` = CASE WHEN `+p.id+` = ? THEN ? ELSE `+column+` END`, append(whose, string(who), blank)
		}
	}
	return []step{
		{`DELETE FROM boards WHERE owner = ? AND match_id IN (SELECT id FROM matches WHERE ` + which + `)`, slices.Concat(user, args)},
		{`DELETE FROM boards WHERE away = 0 AND match_id IN (SELECT id FROM matches WHERE ` + which + ` AND matches.owner = ?)`, slices.Concat(args, user)},
		// A game that was called off just now stays, so that the opponent's board can say so.
		{`DELETE FROM matches WHERE ` + which + ` AND (level <> '' OR outcome = 0 AND NOT (phase = 2 AND ` + stillToShow + `))`, args},
		// The ID of a private chat can be its owner's.
		{`UPDATE matches SET place = ?, community = ?, board = '', owner = '', language = '' WHERE ` + which + ` AND owner = ?`, slices.Concat([]any{forgotten, forgotten}, args, user)},
		{`UPDATE matches SET ` + set + ` WHERE ` + which, slices.Concat(whose, args)},
	}
}

// eraseOldResults takes a user out of all but their newest results, a few at a
// time, so that other people's moves are saved in between. What only those results
// can tell is settled first.
func (s *Store) eraseOldResults(ctx context.Context, user match.UserID) error {
	const atOnce = 200
	settle := sync.OnceValue(func() error {
		return s.write(ctx, func(tx querier) error { return cmp.Or(bypassUnrated(tx, string(user)), renameOwnPlaces(tx, user)) })
	})
	for _, seat := range []string{asFirst, asSecond} {
		for results := seat + ` AND outcome <> 0`; ; {
			var next int64
			err := s.read(ctx).each(into(&next), `SELECT id FROM matches WHERE `+results+` ORDER BY id LIMIT 1 OFFSET ?`, string(user), atOnce)
			if err == nil && next == 0 {
				break
			} else if err == nil {
				err = settle()
			}
			if err == nil {
				err = s.writeSteps(ctx, eraseFrom(user, results+` AND id < ?`, string(user), next))
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// bypassUnrated takes a user's rematches that have no result out of their runs:
// the match before each then leads to the one after it, or to none.
func bypassUnrated(tx querier, user string) error {
	var bypasses []step
	err := tx.each(func(rows *sql.Rows) error {
		var id int64
		err := rows.Scan(&id)
		bypasses = append(bypasses, step{
			`UPDATE matches SET next_match = (SELECT next_match FROM matches WHERE id = ?) WHERE next_match = ? AND ` + asEither,
			[]any{id, id, user, user},
		})
		return err
	}, `SELECT id FROM matches WHERE level = '' AND outcome = 0 AND id IN (SELECT next_match FROM matches WHERE `+asEither+`)`, user, user)
	if err != nil {
		return err
	}
	return tx.run(bypasses)
}
