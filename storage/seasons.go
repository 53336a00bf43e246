package storage

import (
	"context"
	"time"

	"lolbot/game/match"
	"lolbot/game/record"
)

var seasonTables = []table{
	{name: "seasons", chat: chatColumns{community: "community", unique: []string{"community", "season"}, life: untilErased}},
	{
		name: "past_ratings", people: []personColumns{{id: "user_id", name: "name"}},
		chat: chatColumns{community: "community", unique: []string{"community", "season", "user_id"}, life: untilErased},
	},
}

// Season returns the number of a community's present season, from 1.
func (s *Store) Season(ctx context.Context, community match.CommunityID) (int, error) {
	return seasonOf(s.read(ctx), community)
}

func seasonOf(q querier, community match.CommunityID) (season int, err error) {
	err = q.each(into(&season), `SELECT COALESCE(MAX(season), 0) + 1 FROM seasons WHERE community = ?`, string(community))
	return season, err
}

// EndSeason puts a community's ratings away, unless that season has ended already.
func (s *Store) EndSeason(ctx context.Context, community match.CommunityID, season int, now time.Time) error {
	id := string(community)
	return s.write(ctx, func(tx querier) error {
		ended, err := tx.exec(`INSERT INTO seasons VALUES (?, ?, ?) ON CONFLICT DO NOTHING`, id, season, micros(now))
		if err != nil || ended == 0 {
			return err
		}
		// A first result that is being saved just now is not seen, and so begins the new season.
		return tx.run([]step{
			{`INSERT INTO past_ratings SELECT community, CAST(? AS INTEGER), ` + standingFields + ` FROM ratings WHERE community = ? ORDER BY user_id FOR UPDATE`, []any{season, id}},
			{`DELETE FROM ratings WHERE community = ? AND user_id IN (SELECT user_id FROM past_ratings WHERE community = ? AND season = ?)`, []any{id, id, season}},
		})
	})
}

func pastRatingsOf(community match.CommunityID, season int) ranking {
	return ranking{from: `past_ratings AS listed WHERE community = ? AND season = ?`, args: []any{string(community), season}}
}

// PastLeaderboard is [Store.Leaderboard] as it stood when a season ended.
func (s *Store) PastLeaderboard(ctx context.Context, community match.CommunityID, season int, user match.UserID, n int) (record.Leaderboard, error) {
	if season < 1 {
		return record.Leaderboard{}, nil
	}
	return s.Ranking(ctx, record.Ranking{Community: community, Season: season}, user, n)
}

// PastStandings returns all of the leaderboard with which a season ended, best first.
func (s *Store) PastStandings(ctx context.Context, community match.CommunityID, season int) ([]record.Standing, error) {
	return pastRatingsOf(community, season).all(s.read(ctx))
}
