package storage

import (
	"cmp"
	"context"
	"database/sql"
	"slices"

	"lolbot/game/match"
	"lolbot/game/record"
)

// Settings returns a community's settings.
func (s *Store) Settings(ctx context.Context, community match.CommunityID) (record.Settings, error) {
	var settings record.Settings
	err := s.read(ctx).each(func(rows *sql.Rows) error {
		var place match.PlaceID
		var noNudges bool
		var language match.Language
		err := rows.Scan(&place, &noNudges, &language)
		if place != "" {
			settings.Places = append(settings.Places, place)
		}
		settings.NoNudges, settings.Language = settings.NoNudges || noNudges, cmp.Or(settings.Language, language)
		return err
	}, `SELECT place, 0, '' FROM allowed_places WHERE community = ?
		UNION ALL SELECT '', no_nudges, language FROM settings WHERE community = ? ORDER BY 1`, string(community), string(community))
	return settings, err
}

// SaveSettings replaces a community's settings.
func (s *Store) SaveSettings(ctx context.Context, community match.CommunityID, settings record.Settings) error {
	id := string(community)
	steps := []step{
		{`INSERT INTO settings (community, no_nudges, language) VALUES (?, ?, ?)
			ON CONFLICT (community) DO UPDATE SET no_nudges = excluded.no_nudges, language = excluded.language`,
			[]any{id, bit(settings.NoNudges), string(settings.Language)}},
		{`DELETE FROM allowed_places WHERE community = ?`, []any{id}},
	}
	for _, place := range settings.Places {
		steps = append(steps, step{`INSERT INTO allowed_places (community, place) VALUES (?, ?)`, []any{id, string(place)}})
	}
	return s.writeSteps(ctx, steps)
}

const moveBoards = `UPDATE boards SET place = ?, community = ?, message = '', shown = -1, shown_at = 0, unreachable = 0,
	wanted = (SELECT CASE WHEN phase = 1 AND level = '' AND round = 0 THEN version ELSE -1 END FROM matches WHERE id = match_id)
	WHERE place = ? AND `

func renamePlace(column string) string {
	return column + ` = CASE WHEN ` + column + ` = ? THEN ? ELSE ` + column + ` END`
}

// MoveCommunity gives the matches, ratings and settings of a community with
// just one place to its new IDs. Where both have an entry, the results are
// added up and the old settings stay. Doing it twice does no harm.
func (s *Store) MoveCommunity(ctx context.Context, from, to match.Place) error {
	oldPlace, newPlace, oldGroup, newGroup := string(from.ID), string(to.ID), string(from.Community), string(to.Community)
	return s.writeSteps(ctx, []step{
		{`UPDATE matches SET slot = '', revision = revision + 1 WHERE place = ? AND slot <> ''
			AND slot IN (SELECT slot FROM matches WHERE place = ? AND slot <> '')`, []any{oldPlace, newPlace}},
		{`UPDATE matches SET revision = revision + 1, ` + renamePlace("first_place") + `, ` + renamePlace("second_place") + `, ` + renamePlace("turn_place") + `
			WHERE id IN (SELECT match_id FROM boards WHERE away = 1 AND place = ?)`, append(slices.Repeat([]any{oldPlace, newPlace}, 3), oldPlace)},
		// A match with a board in both places keeps its home board, or else the new one.
		{`DELETE FROM boards WHERE away = 1 AND place IN (?, ?) AND EXISTS (SELECT 1 FROM boards AS twin
			WHERE twin.match_id = boards.match_id AND twin.place <> boards.place AND (twin.place = ? OR twin.place = ? AND twin.away = 0))`,
			[]any{oldPlace, newPlace, newPlace, oldPlace}},
		// The old boards stay behind, where they can no longer be edited, so
		// a running game between people is due to be posted.
		{moveBoards + `away = 1`, []any{newPlace, newGroup, oldPlace}},
		{moveBoards + `match_id IN (SELECT id FROM matches WHERE place = ?)`, []any{newPlace, newGroup, oldPlace, oldPlace}},
		{`UPDATE matches SET place = ?, community = ?, board = '', revision = revision + 1 WHERE place = ?`, []any{newPlace, newGroup, oldPlace}},
		{`INSERT INTO ratings SELECT ?, user_id, name, rating, wins, draws, losses FROM ratings WHERE community = ?
			ON CONFLICT (community, user_id) DO UPDATE SET rating = ratings.rating + excluded.rating - ?,
				wins = ratings.wins + excluded.wins, draws = ratings.draws + excluded.draws, losses = ratings.losses + excluded.losses`,
			[]any{newGroup, oldGroup, float64(record.FirstRating)}},
		{`INSERT INTO settings SELECT ?, no_nudges, language FROM settings WHERE community = ?
			ON CONFLICT (community) DO UPDATE SET no_nudges = excluded.no_nudges, language = excluded.language`, []any{newGroup, oldGroup}},
		{`INSERT INTO allowed_places SELECT ?, ? FROM allowed_places WHERE community = ? ON CONFLICT DO NOTHING`, []any{newGroup, newPlace, oldGroup}},
		{`DELETE FROM subscriptions WHERE community = ? AND EXISTS (SELECT 1 FROM subscriptions WHERE community = ?)`, []any{newGroup, oldGroup}},
		{`UPDATE subscriptions SET community = ?, place = ? WHERE community = ?`, []any{newGroup, newPlace, oldGroup}},
		{`UPDATE puzzle_places SET community = ? WHERE community = ?`, []any{newGroup, oldGroup}},
		// Of two open tournaments, the old place keeps its own.
		{`UPDATE tournaments SET place = ?, community = ?, message = '', version = version + 1, shown = CASE WHEN stage < 2 THEN -1 ELSE version + 1 END
			WHERE place = ? AND (stage >= 2 OR NOT EXISTS (SELECT 1 FROM tournaments WHERE place = ? AND stage < 2))`, []any{newPlace, newGroup, oldPlace, newPlace}},
		{`INSERT INTO seasons SELECT ?, season, ended_at FROM seasons WHERE community = ? ON CONFLICT DO NOTHING`, []any{newGroup, oldGroup}},
		{`INSERT INTO past_ratings SELECT ?, season, ` + standingFields + ` FROM past_ratings WHERE community = ? ON CONFLICT DO NOTHING`, []any{newGroup, oldGroup}},
		{`DELETE FROM seasons WHERE community = ?`, []any{oldGroup}},
		{`DELETE FROM past_ratings WHERE community = ?`, []any{oldGroup}},
		{`DELETE FROM ratings WHERE community = ?`, []any{oldGroup}},
		{`DELETE FROM settings WHERE community = ?`, []any{oldGroup}},
		{`DELETE FROM allowed_places WHERE community = ?`, []any{oldGroup}},
	})
}
