package storage

import (
	"context"
	"database/sql"
	"math"
	"slices"

	"lolbot/game/match"
	"lolbot/game/record"
)

const standingFields = `user_id, name, rating, wins, draws, losses`

// A ranking is some rows of a table that has those fields. From follows FROM, and ends in a condition.
type ranking struct {
	from string
	args []any
}

func ratingsOf(community match.CommunityID) ranking {
	return ranking{`ratings WHERE community = ?`, []any{string(community)}}
}

func standingDest(st *record.Standing) []any {
	return []any{&st.Person.ID, &st.Person.Name, &st.Rating, &st.Wins, &st.Draws, &st.Losses}
}

func (r ranking) top(q querier, n int) (top []record.Standing, err error) {
	err = q.each(func(rows *sql.Rows) error {
		top = append(top, record.Standing{})
		return rows.Scan(standingDest(&top[len(top)-1])...)
	}, `SELECT `+standingFields+` FROM `+r.from+` ORDER BY rating DESC, user_id DESC LIMIT ?`, append(slices.Clip(r.args), n)...)
	return top, err
}

func (r ranking) all(q querier) ([]record.Standing, error) { return r.top(q, math.MaxInt32) }

func (r ranking) rank(q querier, user match.UserID) (rank int, st record.Standing, err error) {
	err = q.each(into(append(standingDest(&st), &rank)...), `
		SELECT own.*, (SELECT COUNT(*) FROM `+r.from+` AND rating >= own.rating AND (rating > own.rating OR user_id >= own.user_id))
		FROM (SELECT `+standingFields+` FROM `+r.from+` AND user_id = ?) AS own`, slices.Concat(r.args, r.args, []any{string(user)})...)
	return rank, st, err
}

func (r ranking) leaderboard(q querier, user match.UserID, n int) (b record.Leaderboard, err error) {
	if b.Top, err = r.top(q, n); err == nil {
		b.Rank, b.Own, err = r.rank(q, user)
	}
	return b, err
}

// Top returns a community's highest standings, best first.
func (s *Store) Top(ctx context.Context, community match.CommunityID, n int) ([]record.Standing, error) {
	return ratingsOf(community).top(s.read(ctx), n)
}

// Rank returns a person's place on a community's leaderboard, from 1, and their
// standing. The place is 0 if they have none.
func (s *Store) Rank(ctx context.Context, community match.CommunityID, user match.UserID) (rank int, st record.Standing, err error) {
	return ratingsOf(community).rank(s.read(ctx), user)
}

// addStandings returns the step of a group's move that adds the results in the new community to those of the same people in the old.
func addStandings(table, sameRanking string) func(from, to match.Place) []step {
	t := table + "."
	return func(from, to match.Place) []step {
		return []step{{`UPDATE ` + table + ` SET rating = ` + t + `rating + later.rating - ?,
				wins = ` + t + `wins + later.wins, draws = ` + t + `draws + later.draws, losses = ` + t + `losses + later.losses
			FROM ` + table + ` AS later WHERE ` + t + `community = ? AND later.community = ? AND later.user_id = ` + t + `user_id` + sameRanking,
			[]any{float64(record.FirstRating), string(from.Community), string(to.Community)}}}
	}
}
