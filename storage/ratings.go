package storage

import (
	"context"
	"database/sql"
	"slices"

	"lolbot/game/match"
	"lolbot/game/record"
)

var ratingTables = []table{{
	name: "ratings", people: []personColumns{{id: "user_id", name: "name"}},
	chat: chatColumns{community: "community", unique: []string{"community", "user_id"}, before: addRatings},
}}

// addRatings adds the results in the new community to those of the same people in the old.
func addRatings(from, to match.Place) []step {
	return []step{{`UPDATE ratings SET rating = ratings.rating + later.rating - ?,
			wins = ratings.wins + later.wins, draws = ratings.draws + later.draws, losses = ratings.losses + later.losses
		FROM ratings AS later WHERE ratings.community = ? AND later.community = ? AND later.user_id = ratings.user_id`,
		[]any{float64(record.FirstRating), string(from.Community), string(to.Community)}}}
}

// Rank returns a person's place on a community's leaderboard, from 1, and their
// standing. The place is 0 if they have none.
func (s *Store) Rank(ctx context.Context, community match.CommunityID, user match.UserID) (rank int, st record.Standing, err error) {
	err = s.read(ctx).each(into(&st.Person.ID, &st.Person.Name, &st.Rating, &st.Wins, &st.Draws, &st.Losses, &rank), `
		SELECT user_id, name, rating, wins, draws, losses,
			(SELECT COUNT(*) FROM ratings WHERE community = own.community AND rating >= own.rating
				AND (rating > own.rating OR user_id >= own.user_id))
		FROM ratings AS own WHERE community = ? AND user_id = ?`, string(community), string(user))
	return rank, st, err
}

// RatingHistory returns a person's rating before and after each of their last n
// rated games of the season in a community, or if they have none there, where they last had one.
func (s *Store) RatingHistory(ctx context.Context, community match.CommunityID, user match.UserID, n int) ([]record.RatingAt, error) {
	var history []record.RatingAt // newest first
	var before record.RatingAt
	err := s.read(ctx).each(func(rows *sql.Rows) error {
		var at int64
		var shift float64
		err := rows.Scan(&at, &before.Rating, &shift)
		before.Time = fromMicros(at)
		history = append(history, record.RatingAt{Time: before.Time, Rating: before.Rating + shift})
		return err
	}, `WITH rated AS (
			SELECT community, moved_at, first_rating AS rating, rating_shift AS shift FROM matches WHERE `+asFirst+` AND phase = 2 AND first_rating <> 0
			UNION ALL
			SELECT community, moved_at, second_rating, -rating_shift FROM matches WHERE `+asSecond+` AND phase = 2 AND second_rating <> 0)
		SELECT moved_at, rating, shift FROM rated
		WHERE community = (SELECT community FROM rated ORDER BY community = ? DESC, moved_at DESC LIMIT 1)
			AND moved_at > (SELECT COALESCE(MAX(ended_at), 0) FROM seasons WHERE seasons.community = rated.community)
		ORDER BY moved_at DESC LIMIT ?`, string(user), string(user), string(community), n)
	if err != nil || history == nil {
		return nil, err
	}
	history = append(history, before)
	slices.Reverse(history)
	return history, nil
}
