package storage

import (
	"context"
	"database/sql"
	"slices"

	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
)

var ratingTables = []table{{
	name: "ratings", people: []personColumns{{id: "user_id", name: "name"}},
	chat: chatColumns{community: "community", unique: []string{"community", "user_id"}, before: addStandings("ratings", ""), life: untilErased},
}}

// isRated holds of a result that has moved ratings.
const isRated = `level = '' AND outcome <> 0 AND friendly = 0`

// rate counts a result in its community's ratings and ladders.
func rate(tx querier, m match.Match) error {
	// Every transaction locks the lower ID first, so none can deadlock.
	seats := []game.Seat{game.First, game.Second}
	if m.Seats[game.First].ID > m.Seats[game.Second].ID {
		seats = []game.Seat{game.Second, game.First}
	}
	var ratings [2]float64
	for _, seat := range seats {
		t := tallyOf(m.Outcome, seat)
		err := tx.each(into(&ratings[seat]), `
			INSERT INTO ratings (community, user_id, name, rating, wins, draws, losses) VALUES (?, ?, ?, ?, ?, ?, ?)
			ON CONFLICT (community, user_id) DO UPDATE SET name = excluded.name,
				wins = ratings.wins + excluded.wins, draws = ratings.draws + excluded.draws, losses = ratings.losses + excluded.losses
			RETURNING rating`,
			string(m.Place.Community), string(m.Seats[seat].ID), m.Seats[seat].Name, float64(record.FirstRating), t.Wins, t.Draws, t.Losses)
		if err != nil {
			return err
		}
	}
	rivals, err := readRivalry(tx, m)
	if err != nil {
		return err
	}
	shift := rivals.shift(ladder{}, ratings, m.Outcome)
	steps := []step{{`UPDATE matches SET first_rating = ?, second_rating = ?, rating_shift = ? WHERE id = ?`,
		[]any{ratings[game.First], ratings[game.Second], shift, int64(m.ID)}}}
	for seat, rating := range [2]float64{ratings[game.First] + shift, ratings[game.Second] - shift} {
		steps = append(steps, step{`UPDATE ratings SET rating = ? WHERE community = ? AND user_id = ?`,
			[]any{rating, string(m.Place.Community), string(m.Seats[seat].ID)}})
	}
	if err := tx.run(steps); err != nil {
		return err
	}
	return climbLadders(tx, m, rivals)
}

func tallyOf(outcome game.Outcome, seat game.Seat) record.Tally {
	return record.Tally{
		Wins: int(bit(outcome == game.WinFor(seat))), Draws: int(bit(outcome == game.Draw)), Losses: int(bit(outcome == game.WinFor(seat.Other()))),
	}
}

// A rivalry holds a winner's recent wins less their losses against the loser, for
// each game. Those from before the result's month have month 0.
type rivalry map[ladder]int

// readRivalry looks at m's community before m. Anyone forgotten may have been that loser.
func readRivalry(tx querier, m match.Match) (rivalry, error) {
	winner, won := m.Outcome.Winner()
	if !won {
		return nil, nil
	}
	// A bare column would make SQLite read all of the community's games, and not just the pair's.
	const recent = isRated + ` AND outcome <> 3 AND community || '' = ? AND moved_at > ? AND id <> ?`
	rivals, month := rivalry{}, monthOf(m.MovedAt)
	args := []any{
		month, string(m.Seats[winner].ID), string(m.Seats[winner.Other()].ID), string(match.Forgotten),
		string(m.Place.Community), micros(m.MovedAt.Add(-record.RivalryTime)), int64(m.ID),
	}
	err := tx.each(func(rows *sql.Rows) error {
		var l ladder
		var thisMonth bool
		var lead int
		err := rows.Scan(&l.kind, &thisMonth, &lead)
		l.month = month * bit(thisMonth)
		rivals[l] += lead
		return err
	}, `SELECT kind, moved_at >= ?, SUM(3 - 2 * outcome) FROM matches WHERE first_user = ? AND second_user IN (?, ?) AND `+recent+` GROUP BY 1, 2
		UNION ALL
		SELECT kind, moved_at >= ?, SUM(2 * outcome - 3) FROM matches WHERE second_user = ? AND first_user IN (?, ?) AND `+recent+` GROUP BY 1, 2`,
		slices.Concat(args, args)...)
	return rivals, err
}

// shift returns what the first seat takes from the second on a ladder.
func (r rivalry) shift(on ladder, ratings [2]float64, outcome game.Outcome) float64 {
	lead := 0
	for part, wins := range r {
		if on.counts(part.kind, part.month) {
			lead += wins
		}
	}
	return record.RatingShift(ratings[game.First], ratings[game.Second], outcome) * record.Dampening(lead)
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
