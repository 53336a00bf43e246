package storage

import (
	"context"
	"database/sql"
	"slices"

	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
)

// rate counts a result in its community's ratings.
func rate(tx querier, m match.Match) error {
	// Every transaction locks the lower ID first, so none can deadlock.
	seats := []game.Seat{game.First, game.Second}
	if m.Seats[game.First].ID > m.Seats[game.Second].ID {
		seats = []game.Seat{game.Second, game.First}
	}
	var ratings [2]float64
	for _, seat := range seats {
		err := tx.each(into(&ratings[seat]), `
			INSERT INTO ratings (community, user_id, name, rating, wins, draws, losses) VALUES (?, ?, ?, ?, ?, ?, ?)
			ON CONFLICT (community, user_id) DO UPDATE SET name = excluded.name,
				wins = ratings.wins + excluded.wins, draws = ratings.draws + excluded.draws, losses = ratings.losses + excluded.losses
			RETURNING rating`,
			string(m.Place.Community), string(m.Seats[seat].ID), m.Seats[seat].Name, float64(record.FirstRating),
			bit(m.Outcome == game.WinFor(seat)), bit(m.Outcome == game.Draw), bit(m.Outcome == game.WinFor(seat.Other())))
		if err != nil {
			return err
		}
	}
	shift := record.RatingShift(ratings[game.First], ratings[game.Second], m.Outcome)
	if winner, won := m.Outcome.Winner(); won {
		lead, err := recentLead(tx, m, m.Seats[winner].ID, m.Seats[winner.Other()].ID)
		if err != nil {
			return err
		}
		shift *= record.Dampening(lead)
	}
	for seat, rating := range [2]float64{ratings[game.First] + shift, ratings[game.Second] - shift} {
		_, err := tx.exec(`UPDATE ratings SET rating = ? WHERE community = ? AND user_id = ?`,
			rating, string(m.Place.Community), string(m.Seats[seat].ID))
		if err != nil {
			return err
		}
	}
	_, err := tx.exec(`UPDATE matches SET first_rating = ?, second_rating = ?, rating_shift = ? WHERE id = ?`,
		ratings[game.First], ratings[game.Second], shift, int64(m.ID))
	return err
}

// recentLead returns a person's rated wins less their losses against a rival, in
// m's community and before m. Anyone forgotten may have been that rival.
func recentLead(tx querier, m match.Match, user, rival match.UserID) (lead int, err error) {
	firstSeatsLead := func(own, other string) string {
		return `(SELECT COALESCE(SUM(CASE outcome WHEN 1 THEN 1 WHEN 2 THEN -1 ELSE 0 END), 0) FROM matches
			WHERE ` + own + ` AND phase = 2 AND ` + other + ` IN (?, ?) AND community = ? AND friendly = 0 AND moved_at > ? AND id <> ?)`
	}
	args := []any{string(user), string(rival), string(match.Forgotten), string(m.Place.Community), micros(m.MovedAt.Add(-record.RivalryTime)), int64(m.ID)}
	err = tx.each(into(&lead), `SELECT `+firstSeatsLead(asFirst, "second_user")+` - `+firstSeatsLead(asSecond, "first_user"), slices.Concat(args, args)...)
	return lead, err
}

// Top returns a community's highest standings, best first.
func (s *Store) Top(ctx context.Context, community match.CommunityID, n int) ([]record.Standing, error) {
	return s.standings(ctx, `ratings WHERE community = ? ORDER BY rating DESC, user_id DESC LIMIT ?`, string(community), n)
}

const standingFields = `user_id, name, rating, wins, draws, losses`

func scanStanding(rows *sql.Rows) (st record.Standing, err error) {
	err = rows.Scan(&st.Person.ID, &st.Person.Name, &st.Rating, &st.Wins, &st.Draws, &st.Losses)
	return st, err
}

func (s *Store) standings(ctx context.Context, from string, args ...any) (found []record.Standing, err error) {
	err = s.read(ctx).each(func(rows *sql.Rows) error {
		st, err := scanStanding(rows)
		found = append(found, st)
		return err
	}, `SELECT `+standingFields+` FROM `+from, args...)
	return found, err
}

// Results returns a person's results by game and level: all of them if rival
// is zero, and otherwise those against rival.
func (s *Store) Results(ctx context.Context, user match.UserID, rival match.Person) ([]record.Results, error) {
	const query = `
		SELECT kind, level,
			COUNT(*) FILTER (WHERE outcome = win AND hinted = 0),
			COUNT(*) FILTER (WHERE outcome = win AND hinted = 1),
			COUNT(*) FILTER (WHERE outcome = 3),
			COUNT(*) FILTER (WHERE outcome = 3 - win)
		FROM (
			SELECT kind, level, outcome, hinted, 1 AS win, second_user AS rival, second_handle AS handle
			FROM matches WHERE ` + asFirst + ` AND phase = 2 AND purpose = 0
			UNION ALL
			SELECT kind, level, outcome, hinted, 2, first_user, first_handle
			FROM matches WHERE ` + asSecond + ` AND phase = 2 AND purpose = 0
		) AS played
		WHERE outcome <> 0 AND ? IN ('', rival) AND ? IN ('', handle)
		GROUP BY kind, level ORDER BY kind, level`
	if rival.ID != "" {
		rival.Handle = "" // it may have changed since
	}
	var all []record.Results
	err := s.read(ctx).each(func(rows *sql.Rows) error {
		var r record.Results
		err := rows.Scan(&r.Kind, &r.Level, &r.Wins, &r.HelpedWins, &r.Draws, &r.Losses)
		all = append(all, r)
		return err
	}, query, string(user), string(user), string(rival.ID), rival.Handle)
	return all, err
}
