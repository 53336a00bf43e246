package storage

import (
	"context"
	"database/sql"
	"strings"

	"lolbot/game/match"
)

// asEither takes a user twice.
const asEither = `(` + asFirst + ` OR ` + asSecond + `)`

// awayFromHome holds of a match that was joined from another place, and has a board that is due.
const awayFromHome = `(first_place <> '' OR second_place <> '') AND EXISTS (SELECT 1 FROM boards WHERE match_id = id AND ` + isDue + `)`

// Erase implements [match.Store]. A result against a person stays, without the
// name, because it is part of the opponent's record too.
func (s *Store) Erase(ctx context.Context, who match.Person) error {
	err := s.write(ctx, func(tx querier) error {
		// These come first because they wait for a round or a rematch that is being saved,
		// which the later statements then see, and make any later save conflict.
		twice := []any{string(who.ID), string(who.ID)}
		err := tx.run([]step{
			{`UPDATE tournaments SET version = version + 1
				WHERE stage < 2 AND (host = ? OR id IN (SELECT tournament_id FROM entrants WHERE user_id = ?))`, twice},
			{`UPDATE matches SET first_rematch = 0, second_rematch = 0, revision = revision + 1 WHERE ` + asEither, twice},
		})
		if err != nil {
			return err
		}
		if err := bypassUnrated(tx, string(who.ID)); err != nil {
			return err
		}
		return tx.run(erasure(who))
	})
	if err != nil || s.writer.scrub == "" {
		return err
	}
	// If a reader or a writer is in the way, the log is overwritten later.
	_, _ = s.writer.db.ExecContext(context.WithoutCancel(ctx), s.writer.scrub)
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

// erasure returns the steps that remove a person. The slots that name them go
// with their matches, since only an unfinished match holds such a slot.
func erasure(who match.Person) []step {
	user, forgotten := string(who.ID), string(match.Forgotten)
	steps := []step{
		{`DELETE FROM boards WHERE match_id IN (SELECT id FROM matches WHERE ` + asEither + `
			AND (boards.owner = ? OR away = 0 AND matches.owner = ?))`, []any{user, user, user, user}},
		// A game that was called off just now stays, so that the opponent's board can say so.
		{`DELETE FROM matches WHERE ` + asEither + ` AND (level <> '' OR outcome = 0 AND NOT (phase = 2 AND ` + awayFromHome + `))`, []any{user, user}},
		// The ID of a private chat can be its owner's.
		{`UPDATE matches SET place = ?, community = ?, board = '', owner = '', language = '' WHERE ` + asEither + ` AND owner = ?`, []any{forgotten, forgotten, user, user, user}},
		{`UPDATE matches SET first_user = ?, first_name = '', first_handle = '', first_place = '' WHERE ` + asFirst, []any{forgotten, user}},
		{`UPDATE matches SET second_user = ?, second_name = '', second_handle = '', second_place = '' WHERE ` + asSecond, []any{forgotten, user}},
		{`DELETE FROM ratings WHERE user_id = ?`, []any{user}},
		{`DELETE FROM past_ratings WHERE user_id = ?`, []any{user}},
		{`UPDATE tournaments SET host = ?, host_name = '' WHERE host = ?`, []any{forgotten, user}},
		{`DELETE FROM entrants WHERE user_id = ? AND NOT EXISTS (SELECT 1 FROM pairings WHERE pairings.tournament_id = entrants.tournament_id)`, []any{user}},
		{`UPDATE entrants SET user_id = ?, name = '', private_place = '', private_community = '',
			withdrawn = (SELECT CASE WHEN stage < 2 THEN 1 ELSE withdrawn END FROM tournaments WHERE id = tournament_id) WHERE user_id = ?`, []any{forgotten, user}},
		{`DELETE FROM puzzle_tries WHERE user_id = ?`, []any{user}},
		{`DELETE FROM preferences WHERE user_id = ?`, []any{user}},
		{`DELETE FROM setups WHERE user_id = ?`, []any{user}},
		// A ping in a shared place names them, so it is left to be taken down.
		{`UPDATE pings SET spent = 1, user_id = '' WHERE user_id = ?
			AND EXISTS (SELECT 1 FROM boards WHERE boards.match_id = pings.match_id AND boards.place = pings.place)`, []any{user}},
		{`DELETE FROM pings WHERE user_id = ?`, []any{user}},
		{`DELETE FROM focus WHERE user_id = ?`, []any{user}},
		{`DELETE FROM puzzle_help WHERE user_id = ?`, []any{user}},
		{`DELETE FROM puzzle_places WHERE user_id = ?`, []any{user}},
		{`DELETE FROM subscriptions WHERE user_id = ?`, []any{user}},
		{`DELETE FROM practice WHERE user_id = ?`, []any{user}},
		{`DELETE FROM calls WHERE user_id = ?`, []any{user}},
		{`DELETE FROM missed_boards WHERE user_id = ?`, []any{user}},
	}
	if who.Handle == "" {
		return steps
	}
	// Invitations may know them by nothing else. On another platform the same
	// handle is someone else's.
	platform, _, _ := strings.Cut(user, ":")
	return append(steps, step{
		`DELETE FROM matches WHERE deadline > 0 AND place LIKE ?
			AND (first_user = '' AND first_handle = ? OR second_user = '' AND second_handle = ?)`,
		[]any{platform + ":%", who.Handle, who.Handle},
	})
}
