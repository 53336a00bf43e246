package storage

import (
	"cmp"
	"context"
	"database/sql"
	"time"

	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
)

var ladderTables = []table{{
	name: "ladders", people: []personColumns{{id: "user_id", name: "name"}},
	chat: chatColumns{
		community: "community", unique: []string{"community", "season", "kind", "month", "user_id"}, life: untilErased,
		before: addStandings("ladders", ` AND later.season = ladders.season AND later.kind = ladders.kind AND later.month = ladders.month`),
	},
}}

// A ladder ranks a community's people as if they had played only one game, only in
// one month, or both. The zero ladder has all of a season's results, and is in the table ratings.
type ladder struct {
	kind  game.Kind
	month int64 // when it began
}

func monthOf(t time.Time) int64 {
	if t.IsZero() {
		return 0
	}
	year, month, _ := t.UTC().Date()
	return micros(time.Date(year, month, 1, 0, 0, 0, 0, time.UTC))
}

// laddersOf returns those on which a result counts, apart from the zero one.
func laddersOf(kind game.Kind, at time.Time) []ladder {
	return []ladder{{kind, 0}, {"", monthOf(at)}, {kind, monthOf(at)}}
}

func (l ladder) counts(kind game.Kind, month int64) bool {
	return cmp.Or(l.kind, kind) == kind && cmp.Or(l.month, month) == month
}

// climbLadders counts a result on its ladders. The caller has locked both players' ratings, and so these rows too.
func climbLadders(tx querier, m match.Match, rivals rivalry) error {
	season, err := seasonOf(tx, m.Place.Community)
	if err != nil {
		return err
	}
	ratings := map[ladder][2]float64{}
	for _, l := range laddersOf(m.Kind, m.MovedAt) {
		ratings[l] = [2]float64{record.FirstRating, record.FirstRating}
	}
	err = tx.each(func(rows *sql.Rows) error {
		var l ladder
		var who match.Person
		var rating float64
		err := rows.Scan(&l.kind, &l.month, &who.ID, &rating)
		if seat, ok := m.SeatOf(who); ok {
			both := ratings[l]
			both[seat] = rating
			ratings[l] = both
		}
		return err
	}, `SELECT kind, month, user_id, rating FROM ladders WHERE community = ? AND season = ? AND kind IN ('', ?) AND month IN (0, ?) AND user_id IN (?, ?)`,
		string(m.Place.Community), season, string(m.Kind), monthOf(m.MovedAt), string(m.Seats[game.First].ID), string(m.Seats[game.Second].ID))
	if err != nil {
		return err
	}
	var steps []step
	for l, before := range ratings {
		shift := rivals.shift(l, before, m.Outcome)
		for seat, rating := range [2]float64{before[game.First] + shift, before[game.Second] - shift} {
			st := record.Standing{Person: m.Seats[seat].Person, Rating: rating, Tally: tallyOf(m.Outcome, game.Seat(seat))}
			steps = append(steps, l.add(m.Place.Community, season, st))
		}
	}
	return tx.run(steps)
}

// add gives a person a new rating, and adds to their tally.
func (l ladder) add(community match.CommunityID, season int, st record.Standing) step {
	return step{`INSERT INTO ladders (community, season, kind, month, ` + standingFields + `) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
		ON CONFLICT (community, season, kind, month, user_id) DO UPDATE SET name = excluded.name, rating = excluded.rating,
			wins = ladders.wins + excluded.wins, draws = ladders.draws + excluded.draws, losses = ladders.losses + excluded.losses`,
		[]any{string(community), season, string(l.kind), l.month, string(st.Person.ID), st.Person.Name, st.Rating, st.Wins, st.Draws, st.Losses}}
}

// ranking returns a community's ladder in its present season.
func (l ladder) ranking(q querier, community match.CommunityID) (ranking, error) {
	season, err := seasonOf(q, community)
	return ranking{
		from: `ladders AS listed WHERE community = ? AND season = ? AND kind = ? AND month = ?`,
		args: []any{string(community), season, string(l.kind), l.month},
	}, err
}

// Leaderboard is [Store.Ranking] for a community's season: in one game unless
// kind is empty, and in the month of a time unless that is zero.
func (s *Store) Leaderboard(ctx context.Context, community match.CommunityID, kind game.Kind, month time.Time, user match.UserID, n int) (record.Leaderboard, error) {
	return s.Ranking(ctx, record.Ranking{Community: community, Kind: kind, Month: month}, user, n)
}
