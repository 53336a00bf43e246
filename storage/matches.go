package storage

import (
	"database/sql"
	"slices"
	"strings"

	"lolbot/game/match"
)

// asEither takes a user twice.
const asEither = `(` + asFirst + ` OR ` + asSecond + `)`

// awayFromHome holds of a match that was joined from another place, and has a board that is due.
const awayFromHome = `(first_place <> '' OR second_place <> '') AND EXISTS (SELECT 1 FROM boards WHERE match_id = id AND ` + isDue + `)`

var matchTables = []table{
	{
		name: "matches", people: []personColumns{seatColumns("first"), seatColumns("second"), {id: "owner", erasedBy: "matches"}},
		beforeErase: eraseMatches,
		chat: chatColumns{
			place: "place", community: "community", others: []string{"first_place", "second_place", "turn_place"},
			before: moveSeats, instead: moveMatches,
		},
	},
	{name: "events"},
	{name: "start_links"},
}

func seatColumns(seat string) personColumns {
	return personColumns{
		id: seat + "_user", name: seat + "_name", kept: true, private: []string{seat + "_handle", seat + "_place"},
		onRename: `, revision = revision + 1`, renamedIf: ` AND (phase < 2 OR ` + seat + `_name = '')`,
	}
}

// eraseMatches leaves only a person's results against people, and none of their
// private boards. The slots that name them go with their matches, since only an
// unfinished match holds such a slot.
func eraseMatches(tx querier, who match.Person) error {
	user, forgotten := string(who.ID), string(match.Forgotten)
	// This waits for a rematch that is being saved, which the later statements then see, and makes any later save conflict.
	if _, err := tx.exec(`UPDATE matches SET first_rematch = 0, second_rematch = 0, revision = revision + 1 WHERE `+asEither, user, user); err != nil {
		return err
	}
	if err := bypassUnrated(tx, user); err != nil {
		return err
	}
	steps := []step{
		{`DELETE FROM boards WHERE match_id IN (SELECT id FROM matches WHERE ` + asEither + `
			AND (boards.owner = ? OR away = 0 AND matches.owner = ?))`, []any{user, user, user, user}},
		// A game that was called off just now stays, so that the opponent's board can say so.
		{`DELETE FROM matches WHERE ` + asEither + ` AND (level <> '' OR outcome = 0 AND NOT (phase = 2 AND ` + awayFromHome + `))`, []any{user, user}},
		// The ID of a private chat can be its owner's.
		{`UPDATE matches SET place = ?, community = ?, board = '', owner = '', language = '' WHERE ` + asEither + ` AND owner = ?`, []any{forgotten, forgotten, user, user, user}},
	}
	if who.Handle != "" {
		// Invitations may know them by nothing else. On another platform the same handle is someone else's.
		platform, _, _ := strings.Cut(user, ":")
		steps = append(steps, step{`DELETE FROM matches WHERE deadline > 0 AND place LIKE ?
			AND (first_user = '' AND first_handle = ? OR second_user = '' AND second_handle = ?)`, []any{platform + ":%", who.Handle, who.Handle}})
	}
	return tx.run(steps)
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

// moveSeats follows the players who last used an away board there.
func moveSeats(from, to match.Place) []step {
	set := `revision = revision + 1`
	for _, column := range []string{"first_place", "second_place", "turn_place"} {
		set += `, ` + column + ` = CASE WHEN ` + column + ` = ? THEN ? ELSE ` + column + ` END`
	}
	return []step{{`UPDATE matches SET ` + set + ` WHERE id IN (SELECT match_id FROM boards WHERE away = 1 AND place = ?)`,
		append(slices.Repeat([]any{string(from.ID), string(to.ID)}, 3), string(from.ID))}}
}

// moveMatches frees a slot that the new place has too.
func moveMatches(from, to match.Place) []step {
	oldPlace, newPlace := string(from.ID), string(to.ID)
	return []step{
		{`UPDATE matches SET slot = '', revision = revision + 1 WHERE place = ? AND slot <> ''
			AND slot IN (SELECT slot FROM matches WHERE place = ? AND slot <> '')`, []any{oldPlace, newPlace}},
		{`UPDATE matches SET place = ?, community = ?, board = '', revision = revision + 1 WHERE place = ?`, []any{newPlace, string(to.Community), oldPlace}},
	}
}
