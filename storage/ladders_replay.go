package storage

import (
	"context"
	"database/sql"
	"time"
	"unique"

	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
)

// A season is a community's rated results since its last one ended, and the ratings that they have left.
type season struct {
	results []record.Result // oldest first
	kinds   []game.Kind     // of each
	ratings []record.Standing
}

// endedBefore11 tells, as far as can be, when a result of an older format came. Its moved_at is that of its last move.
const endedBefore11 = `CASE WHEN ending = 3 AND clock > 0 THEN moved_at + clock
	WHEN ending = 3 THEN COALESCE((SELECT MIN(shown_at) FROM boards WHERE match_id = id AND shown_at > moved_at), moved_at)
	WHEN ending = 2 AND outcome = 1 AND second_rematch = 0 AND second_touched > moved_at THEN second_touched
	WHEN ending = 2 AND outcome = 2 AND first_rematch = 0 AND first_touched > moved_at THEN first_touched ELSE moved_at END`

// readSeason takes the SQL for a result's date.
func readSeason(q querier, community match.CommunityID, date string) (s season, err error) {
	err = q.each(func(rows *sql.Rows) error {
		var r record.Result
		var kind game.Kind
		var at int64
		err := rows.Scan(&r.Players[game.First], &r.Players[game.Second], &r.Outcome, &r.Undampened, &at, &kind)
		for seat, user := range r.Players { // there may be a million
			r.Players[seat] = unique.Make(user).Value()
		}
		r.At = fromMicros(at)
		s.results, s.kinds = append(s.results, r), append(s.kinds, unique.Make(kind).Value())
		return err
	}, `SELECT first_user, second_user, outcome, first_rating = 0, `+date+`, kind FROM matches WHERE `+isRated+` AND community = ?
		AND `+date+` > (SELECT COALESCE(MAX(ended_at), 0) FROM seasons WHERE seasons.community = ?) ORDER BY 5, id`, string(community), string(community))
	if err == nil {
		s.ratings, err = ratingsOf(community).all(q)
	}
	return s, err
}

// replay ranks people by the results of a kind, or with none of all, since some time.
func (s season) replay(kind game.Kind, since time.Time) (ranked []record.Standing) {
	var results []record.Result
	for i, r := range s.results {
		if (kind == "" || kind == s.kinds[i]) && !r.At.Before(since) {
			results = append(results, r)
		}
	}
	if len(results) == len(s.results) && results != nil {
		return s.ratings // which no replay could match once a rival has been forgotten
	}
	people := map[match.UserID]match.Person{}
	for _, st := range s.ratings {
		people[st.Person.ID] = st.Person
	}
	for _, st := range record.Ladder(results) {
		if st.Person = people[st.Person.ID]; st.Person.ID != "" { // or else they have been forgotten
			ranked = append(ranked, st)
		}
	}
	return ranked
}

// fillLadders is a part of the migration that adds them. Only a community's latest month can still be asked for.
func fillLadders(tx querier) error {
	var communities []match.CommunityID
	if err := tx.each(onto(&communities), `SELECT DISTINCT community FROM ratings`); err != nil {
		return err
	}
	for _, community := range communities {
		s, err := readSeason(tx, community, endedBefore11)
		if err != nil {
			return err
		}
		number, err := seasonOf(tx, community)
		if err != nil {
			return err
		}
		ladders := map[ladder]bool{}
		for _, kind := range s.kinds {
			for _, l := range laddersOf(kind, s.results[len(s.results)-1].At) {
				ladders[l] = true
			}
		}
		var steps []step
		for l := range ladders {
			for _, st := range s.replay(l.kind, fromMicros(l.month)) {
				steps = append(steps, l.add(community, number, st))
			}
		}
		if err := tx.run(steps); err != nil {
			return err
		}
	}
	return nil
}

// Ladder ranks a community's people by their rated results of this season since
// some time, in one game or, if kind is empty, in all.
//
// Deprecated: It reads every result. [Store.Leaderboard] reads only what it returns.
func (s *Store) Ladder(ctx context.Context, community match.CommunityID, kind game.Kind, since time.Time) ([]record.Standing, error) {
	season, err := readSeason(s.read(ctx), community, "moved_at")
	if err != nil {
		return nil, err
	}
	return season.replay(kind, since), nil
}
