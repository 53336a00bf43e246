package storage

import (
	"context"
	"database/sql"
	"slices"
	"strings"

	"lolbot/game/match"
)

// MoveCommunity gives all that a community with just one place has to its new
// IDs. Where both have an entry, the results are added up and the old settings
// stay. Doing it twice does no harm.
func (s *Store) MoveCommunity(ctx context.Context, from, to match.Place) error {
	if from == to {
		return nil
	}
	return s.writeSteps(ctx, moveSteps(tables, from, to))
}

func moveSteps(tables []table, from, to match.Place) []step {
	var before, steps []step
	for _, t := range tables {
		if t.chat.before != nil {
			before = append(before, t.chat.before(from, to)...)
		}
		// A row that is found by the one that it refers to has to move first.
		steps = append(t.chat.move(t.name, from, to), steps...)
	}
	return append(before, steps...)
}

func (c chatColumns) move(table string, from, to match.Place) (steps []step) {
	if c.instead != nil {
		return c.instead(from, to)
	}
	var named, twin []string
	var oldIDs, newIDs []any
	if c.place != "" {
		named, oldIDs, newIDs = append(named, c.place+` = ?`), append(oldIDs, string(from.ID)), append(newIDs, string(to.ID))
	}
	if c.community != "" {
		named, oldIDs, newIDs = append(named, c.community+` = ?`), append(oldIDs, string(from.Community)), append(newIDs, string(to.Community))
	}
	if named == nil {
		return nil
	}
	for _, column := range c.unique {
		if column != c.place && column != c.community {
			twin = append(twin, `earlier.`+column+` = `+table+`.`+column)
		}
	}
	where := strings.Join(named, ` AND `)
	if c.unique != nil {
		steps = append(steps, step{`DELETE FROM ` + table + ` WHERE ` + where + ` AND EXISTS (SELECT 1 FROM ` + table + ` AS earlier WHERE ` +
			strings.Join(append(twin, where), ` AND `) + `)`, slices.Concat(newIDs, oldIDs)})
	}
	return append(steps, step{`UPDATE ` + table + ` SET ` + strings.Join(named, `, `) + ` WHERE ` + where, slices.Concat(newIDs, oldIDs)})
}

// ownPlace ends the ID of a shared place that is named after a user, such as their
// direct messages to a Telegram channel. The user's number follows it.
const ownPlace = ":direct:"

// renameOwnPlaces moves all that is kept of such places to ones that name nobody.
func renameOwnPlaces(tx querier, user match.UserID) error {
	var steps []step
	platform, number, _ := strings.Cut(string(user), ":")
	withPlaces := slices.DeleteFunc(slices.Clone(tables), func(t table) bool { return t.chat.place == "" })
	id := string(user)
	err := tx.each(func(rows *sql.Rows) error {
		var from match.Place
		err := rows.Scan(&from.ID, &from.Community)
		to := match.Place{ID: match.PlaceID(strings.TrimSuffix(string(from.ID), number) + string(match.Forgotten)), Community: from.Community}
		steps = append(steps, moveSteps(withPlaces, from, to)...)
		return err
	}, `SELECT DISTINCT place, community FROM (
			SELECT place, community FROM matches WHERE `+asEither+`
			UNION ALL SELECT place, community FROM boards WHERE match_id IN (SELECT id FROM matches WHERE `+asEither+`)
			UNION ALL SELECT place, community FROM puzzle_places WHERE user_id = ?
			UNION ALL SELECT place, community FROM subscriptions WHERE owner = ? AND owner <> ''
			UNION ALL SELECT place, community FROM tournaments WHERE host = ?
			UNION ALL SELECT place, community FROM tournaments WHERE id IN (SELECT tournament_id FROM entrants WHERE user_id = ?)
		) AS visited WHERE place LIKE ?`, id, id, id, id, id, id, id, id, platform+":%"+ownPlace+number)
	if err != nil {
		return err
	}
	return tx.run(steps)
}
