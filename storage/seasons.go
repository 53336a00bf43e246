package storage

import (
	"context"
	"database/sql"
	"time"

	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
)

var seasonTables = []table{
	{name: "seasons", chat: chatColumns{community: "community", unique: []string{"community", "season"}}},
	{
		name: "past_ratings", people: []personColumns{{id: "user_id", name: "name"}},
		chat: chatColumns{community: "community", unique: []string{"community", "season", "user_id"}},
	},
}

// seasonStart takes a community.
const seasonStart = `(SELECT COALESCE(MAX(ended_at), 0) FROM seasons WHERE seasons.community = ?)`

// Season returns the number of a community's present season, from 1.
func (s *Store) Season(ctx context.Context, community match.CommunityID) (season int, err error) {
	err = s.read(ctx).each(into(&season), `SELECT COALESCE(MAX(season), 0) + 1 FROM seasons WHERE community = ?`, string(community))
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
		var steps []step
		err = tx.each(func(rows *sql.Rows) error {
			st, err := scanStanding(rows)
			steps = append(steps, step{`INSERT INTO past_ratings VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
				[]any{id, season, string(st.Person.ID), st.Person.Name, st.Rating, st.Wins, st.Draws, st.Losses}})
			return err
		}, `DELETE FROM ratings WHERE community = ? RETURNING `+standingFields, id)
		if err != nil {
			return err
		}
		return tx.run(steps)
	})
}

// PastStandings returns the leaderboard with which a season ended, best first.
func (s *Store) PastStandings(ctx context.Context, community match.CommunityID, season int) ([]record.Standing, error) {
	return s.standings(ctx, `past_ratings WHERE community = ? AND season = ? ORDER BY rating DESC, user_id DESC`, string(community), season)
}

// Ladder ranks a community's people by their rated results of this season since
// some time, in one game or, if kind is empty, in all.
func (s *Store) Ladder(ctx context.Context, community match.CommunityID, kind game.Kind, since time.Time) ([]record.Standing, error) {
	var results []record.Result
	err := s.read(ctx).each(func(rows *sql.Rows) error {
		var r record.Result
		var at int64
		err := rows.Scan(&r.Players[game.First], &r.Players[game.Second], &r.Outcome, &at)
		r.At = fromMicros(at)
		results = append(results, r)
		return err
	}, `SELECT first_user, second_user, outcome, moved_at FROM matches WHERE level = '' AND outcome <> 0 AND friendly = 0
		AND community = ? AND moved_at >= ? AND moved_at > `+seasonStart+` AND ? IN ('', kind) ORDER BY moved_at, id`,
		string(community), micros(since), string(community), string(kind))
	if err != nil {
		return nil, err
	}
	ranked, err := s.standings(ctx, `ratings WHERE community = ?`, string(community))
	people := map[match.UserID]match.Person{}
	for _, st := range ranked {
		people[st.Person.ID] = st.Person
	}
	var ladder []record.Standing
	for _, st := range record.Ladder(results) {
		if st.Person = people[st.Person.ID]; st.Person.ID != "" { // or else they have been forgotten
			ladder = append(ladder, st)
		}
	}
	return ladder, err
}
