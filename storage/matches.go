package storage

import (
	"slices"

	"lolbot/game/match"
)

// asEither takes a user twice.
const asEither = `(` + asFirst + ` OR ` + asSecond + `)`

var matchTables = []table{
	{
		name: "matches", people: []personColumns{seatColumns("first"), seatColumns("second"), {id: "owner", erasedBy: "matches"}},
		beforeErase: eraseMatches, rename: renameSeats,
		chat: chatColumns{
			place: "place", community: "community", others: []string{"first_place", "second_place", "turn_place"},
			before: moveSeats, instead: moveMatches,
		},
	},
	{name: "events"},
	{name: "start_links"},
}

func seatColumns(seat string) personColumns {
	return personColumns{id: seat + "_user", name: seat + "_name", handle: seat + "_handle", erasedBy: "matches", private: []string{seat + "_place"}}
}

// lockMatches takes a person's unfinished matches in one order, so that two who share some cannot deadlock.
func lockMatches(user match.UserID) step {
	return step{`SELECT 1 FROM matches WHERE id IN (SELECT id FROM matches WHERE ` + asFirst + ` AND phase < 2
		UNION ALL SELECT id FROM matches WHERE ` + asSecond + ` AND phase < 2) ORDER BY id FOR UPDATE`, []any{string(user), string(user)}}
}

// renameSeats leaves a finished match its name, unless it has none.
func renameSeats(who match.Person) []step {
	steps := []step{lockMatches(who.ID)}
	for _, seat := range []string{"first", "second"} {
		p := seatColumns(seat)
		for _, which := range []string{`phase < 2`, p.name + ` = ''`} {
			steps = append(steps, step{
				`UPDATE matches SET ` + p.name + ` = ?, revision = revision + 1 WHERE ` + p.is() + ` AND ` + which + ` AND ` + p.name + ` <> ?`,
				[]any{who.Name, string(who.ID), who.Name},
			})
		}
	}
	return steps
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
