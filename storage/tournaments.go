package storage

import (
	"context"
	"database/sql"
	"slices"
	"time"

	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
)

var tournamentTables = []table{
	{
		name: "tournaments", people: []personColumns{{id: "host", name: "host_name", kept: true}},
		// This waits for a round that is being saved, and makes any later save conflict.
		beforeErase: func(tx querier, who match.Person) error {
			_, err := tx.exec(`UPDATE tournaments SET version = version + 1
				WHERE stage < 2 AND (host = ? OR id IN (SELECT tournament_id FROM entrants WHERE user_id = ?))`, string(who.ID), string(who.ID))
			return err
		},
		// Of two open tournaments, the old place keeps its own.
		chat: chatColumns{place: "place", community: "community", instead: func(from, to match.Place) []step {
			return []step{{`UPDATE tournaments SET place = ?, community = ?, message = '', version = version + 1, shown = CASE WHEN stage < 2 THEN -1 ELSE version + 1 END
				WHERE place = ? AND (stage >= 2 OR NOT EXISTS (SELECT 1 FROM tournaments WHERE place = ? AND stage < 2))`,
				[]any{string(to.ID), string(to.Community), string(from.ID), string(to.ID)}}}
		}},
	},
	{
		name: "entrants", people: []personColumns{{id: "user_id", name: "name", kept: true, private: []string{"private_place", "private_community"}}},
		beforeErase: func(tx querier, who match.Person) error {
			user := []any{string(who.ID)}
			return tx.run([]step{
				{`DELETE FROM entrants WHERE user_id = ? AND NOT EXISTS (SELECT 1 FROM pairings WHERE pairings.tournament_id = entrants.tournament_id)`, user},
				{`UPDATE entrants SET withdrawn = 1 WHERE user_id = ? AND EXISTS (SELECT 1 FROM tournaments WHERE id = tournament_id AND stage < 2)`, user},
			})
		},
	},
	{name: "pairings"},
}

// Tournament returns a tournament, or [match.ErrNotFound].
func (s *Store) Tournament(ctx context.Context, id record.TournamentID) (record.Tournament, error) {
	for {
		t, err := readTournament(s.read(ctx), id)
		if err != nil {
			return t, err
		}
		var version int // differs if a change came between the reads
		err = s.read(ctx).each(into(&version), `SELECT version FROM tournaments WHERE id = ?`, int64(id))
		if err != nil || version == t.Version {
			return t, err
		}
	}
}

func readTournament(q querier, id record.TournamentID) (t record.Tournament, err error) {
	var clock, deadline int64
	err = q.each(into(&t.ID, &t.Kind, &clock, &t.Place.ID, &t.Place.Community, &t.Host.ID, &t.Host.Name, &t.Language, &deadline, &t.Stage, &t.Version, &t.Message),
		`SELECT id, kind, clock, place, community, host, host_name, language, deadline, stage, version, message FROM tournaments WHERE id = ?`, int64(id))
	if err != nil {
		return t, err
	} else if t.ID == 0 {
		return t, match.ErrNotFound
	}
	t.Clock, t.Deadline = time.Duration(clock)*time.Microsecond, fromMicros(deadline)
	err = q.each(func(rows *sql.Rows) error {
		var e record.Entrant
		err := rows.Scan(&e.ID, &e.Name, &e.Private.ID, &e.Private.Community, &e.Timeouts, &e.Withdrawn, &e.Champion)
		t.Entrants = append(t.Entrants, e)
		return err
	}, `SELECT user_id, name, private_place, private_community, timeouts, withdrawn, champion
		FROM entrants WHERE tournament_id = ? ORDER BY number`, int64(id))
	if err != nil {
		return t, err
	}
	err = q.each(func(rows *sql.Rows) error {
		var p record.Pairing
		err := rows.Scan(&p.Round, &p.Players[game.First], &p.Players[game.Second], &p.Outcome, &p.Match)
		t.Pairings = append(t.Pairings, p)
		return err
	}, `SELECT round, first_player, second_player, outcome, match_id FROM pairings WHERE tournament_id = ? ORDER BY number`, int64(id))
	return t, err
}

// OpenTournament returns the tournament that is gathering or playing in a place, or 0.
func (s *Store) OpenTournament(ctx context.Context, place match.PlaceID) (id record.TournamentID, err error) {
	err = s.read(ctx).each(into(&id), `SELECT id FROM tournaments WHERE place = ? AND stage < 2`, string(place))
	return id, err
}

// SaveTournament stores a change to a tournament together with those to its duels,
// or nothing. Before is zero for a new one. It returns [match.ErrConflict] if any
// of them has changed since, or the place has another tournament.
func (s *Store) SaveTournament(ctx context.Context, before, after record.Tournament, duels ...match.Change) error {
	return s.write(ctx, func(tx querier) (err error) {
		var saved int64
		if before.ID == 0 {
			saved, err = tx.exec(`INSERT INTO tournaments (id, kind, clock, place, community, host, host_name, language, deadline, stage, version, claimed_until)
				VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING`,
				int64(after.ID), string(after.Kind), after.Clock.Microseconds(), string(after.Place.ID), string(after.Place.Community),
				string(after.Host.ID), after.Host.Name, string(after.Language), micros(after.Deadline), int64(after.Stage), after.Version, micros(after.Claim))
		} else {
			saved, err = tx.exec(`UPDATE tournaments SET kind = ?, clock = ?, stage = ?, version = ?, claimed_until = CASE WHEN claimed_until < ? THEN ? ELSE claimed_until END,
				served_at = CASE WHEN stage = 0 THEN ? ELSE served_at END WHERE id = ? AND version = ?`,
				string(after.Kind), after.Clock.Microseconds(), int64(after.Stage), after.Version,
				micros(after.Claim), micros(after.Claim), micros(after.Claim), int64(after.ID), before.Version)
		}
		if err != nil {
			return err
		} else if saved == 0 {
			return match.ErrConflict
		}
		for _, c := range duels {
			if err := saveChange(tx, c); err != nil {
				return err
			}
		}
		return tx.run(slices.Concat(entrantSteps(before, after), pairingSteps(before, after)))
	})
}

func entrantSteps(before, after record.Tournament) []step {
	if slices.Equal(before.Entrants, after.Entrants) {
		return nil
	}
	steps := []step{{`DELETE FROM entrants WHERE tournament_id = ?`, []any{int64(after.ID)}}}
	for number, e := range after.Entrants {
		steps = append(steps, step{`INSERT INTO entrants VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`, []any{
			int64(after.ID), number, string(e.ID), e.Name, string(e.Private.ID), string(e.Private.Community), e.Timeouts, bit(e.Withdrawn), bit(e.Champion),
		}})
	}
	return steps
}

func pairingSteps(before, after record.Tournament) (steps []step) {
	for number, p := range after.Pairings {
		if number < len(before.Pairings) && before.Pairings[number] == p {
			continue
		}
		steps = append(steps, step{`INSERT INTO pairings VALUES (?, ?, ?, ?, ?, ?, ?, ?)
			ON CONFLICT (tournament_id, number) DO UPDATE SET outcome = excluded.outcome`, []any{
			int64(after.ID), number, p.Round, int64(p.Players[game.First]), int64(p.Players[game.Second]), int64(p.Outcome), int64(p.Match), bit(p.Match == 0),
		}})
	}
	return steps
}

// Titles counts the tournaments that a person has won, alone or not.
func (s *Store) Titles(ctx context.Context, user match.UserID) (n int, err error) {
	err = s.read(ctx).each(into(&n), `SELECT COUNT(*) FROM entrants WHERE user_id = ? AND champion = 1`, string(user))
	return n, err
}
