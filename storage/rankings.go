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

// A ranking is some rows that have those fields. From follows FROM, calls them listed, and ends in a condition.
type ranking struct {
	from string
	args []any
	bans banList // whom to leave out
}

func ratingsOf(community match.CommunityID) ranking {
	return ranking{from: `ratings AS listed WHERE community = ?`, args: []any{string(community)}}
}

func standingDest(st *record.Standing) []any {
	return []any{&st.Person.ID, &st.Person.Name, &st.Rating, &st.Wins, &st.Draws, &st.Losses}
}

func (r ranking) top(q querier, n int) (top []record.Standing, err error) {
	err = q.each(func(rows *sql.Rows) error {
		var st record.Standing
		err := rows.Scan(standingDest(&st)...)
		if len(top) < n && !r.bans.has(st.Person.ID) {
			top = append(top, st)
		}
		return err
	}, `SELECT `+standingFields+` FROM `+r.from+` ORDER BY rating DESC, user_id DESC LIMIT ?`, append(slices.Clip(r.args), n+len(r.bans.hashes))...)
	return top, err
}

func (r ranking) all(q querier) ([]record.Standing, error) { return r.top(q, math.MaxInt32) }

// rank counts those whose rating would be shown as a higher number.
func (r ranking) rank(q querier, user match.UserID) (rank int, st record.Standing, err error) {
	err = q.each(into(standingDest(&st)...), `SELECT `+standingFields+` FROM `+r.from+` AND user_id = ?`, append(slices.Clip(r.args), string(user))...)
	if err != nil || st.Person.ID == "" || r.bans.has(user) {
		return 0, record.Standing{}, err
	}
	above, args := ` FROM `+r.from+` AND rating >= ?`, append(slices.Clip(r.args), math.Round(st.Rating)+0.5)
	if len(r.bans.hashes) == 0 {
		err = q.each(into(&rank), `SELECT COUNT(*)`+above, args...)
		return rank + 1, st, err
	}
	var better []match.UserID
	err = q.each(onto(&better), `SELECT user_id`+above, args...)
	return len(slices.DeleteFunc(better, r.bans.has)) + 1, st, err
}

func rankingOf(q querier, which record.Ranking) (ranking, error) {
	switch l := (ladder{which.Kind, monthOf(which.Month)}); {
	case which.Puzzles:
		return solversOf(which.Community, which.Month), nil
	case which.Season > 0:
		return pastRatingsOf(which.Community, which.Season), nil
	case l != ladder{}:
		return l.ranking(q, which.Community)
	}
	return ratingsOf(which.Community), nil
}

// Ranking returns the top n of a leaderboard, and a user's place on it. It leaves out whoever has left or is banned.
func (s *Store) Ranking(ctx context.Context, which record.Ranking, user match.UserID, n int) (b record.Leaderboard, err error) {
	q := s.read(ctx)
	r, err := rankingOf(q, which)
	r.from, r.args = r.from+` AND `+isHere, append(r.args, string(which.Community), micros(which.ActiveSince))
	if err == nil {
		r.bans, err = readBans(q, which.Community)
	}
	if err == nil {
		b.Top, err = r.top(q, n)
	}
	if err == nil {
		b.Rank, b.Own, err = r.rank(q, user)
	}
	return b, err
}

// Top returns a community's highest standings, best first. Unlike [Store.Ranking], it leaves nobody out.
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
