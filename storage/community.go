package storage

import (
	"cmp"
	"context"
	"database/sql"

	"lolbot/game/match"
	"lolbot/game/record"
)

var communityTables = []table{
	{name: "settings", chat: chatColumns{community: "community", unique: []string{"community"}, life: untilErased}},
	{name: "allowed_places", chat: chatColumns{place: "place", community: "community", unique: []string{"community", "place"}, life: untilErased}},
}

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
