package storage

import (
	"context"
	"database/sql"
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
				WHERE stage < 2 AND (host = ? OR id IN (SELECT tournament_id FROM entrants WHERE user_id = ? UNION ALL SELECT tournament_id FROM outsiders WHERE user_id = ?))`,
				string(who.ID), string(who.ID), string(who.ID))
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
	{name: "outsiders", people: []personColumns{{id: "user_id", name: "name"}}},
	{name: "letters", people: ofUser, chat: chatColumns{place: "place"}},
	{name: "reserved_hosting", chat: chatColumns{community: "community", unique: []string{"community"}, life: untilErased}},
}

// wasPlayed holds of a pairing whose duel has a result, and a move by each player.
const wasPlayed = `EXISTS (SELECT 1 FROM matches WHERE matches.id = match_id AND matches.outcome <> 0 AND friendly = 0)`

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
	err = q.each(into(&t.ID, &t.Kind, &clock, &t.Place.ID, &t.Place.Community, &t.Host.ID, &t.Host.Name, &t.Language, &deadline, &t.Schedule, &t.Stage, &t.Version, &t.Message),
		`SELECT id, kind, clock, place, community, host, host_name, language, deadline, schedule, stage, version, message FROM tournaments WHERE id = ?`, int64(id))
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
		err := rows.Scan(&p.Round, &p.Players[game.First], &p.Players[game.Second], &p.Outcome, &p.Match, &p.Forfeit)
		t.Pairings = append(t.Pairings, p)
		return err
	}, `SELECT round, first_player, second_player, outcome, match_id, outcome <> 0 AND NOT `+wasPlayed+`
		FROM pairings WHERE tournament_id = ? ORDER BY number`, int64(id))
	if err != nil {
		return t, err
	}
	err = q.each(func(rows *sql.Rows) error {
		var who match.Person
		var removed bool
		err := rows.Scan(&who.ID, &who.Name, &removed)
		if removed {
			t.Removed = append(t.Removed, who.ID)
		} else {
			t.Pending = append(t.Pending, who)
		}
		return err
	}, `SELECT user_id, name, removed FROM outsiders WHERE tournament_id = ? ORDER BY number`, int64(id))
	return t, err
}

// OpenTournament returns the tournament that is gathering or playing in a place, or 0.
func (s *Store) OpenTournament(ctx context.Context, place match.PlaceID) (id record.TournamentID, err error) {
	err = s.read(ctx).each(into(&id), `SELECT id FROM tournaments WHERE place = ? AND stage < 2`, string(place))
	return id, err
}

// OpenTournaments returns those that are gathering or playing anywhere in a community.
func (s *Store) OpenTournaments(ctx context.Context, community match.CommunityID) (ids []record.TournamentID, err error) {
	err = s.read(ctx).each(onto(&ids), `SELECT id FROM tournaments WHERE community = ? AND stage < 2`, string(community))
	return ids, err
}

// Titles counts the tournaments that a person has won, alone or not, with a duel that was played.
func (s *Store) Titles(ctx context.Context, user match.UserID) (n int, err error) {
	err = s.read(ctx).each(into(&n), `SELECT COUNT(*) FROM entrants WHERE user_id = ? AND champion = 1 AND EXISTS (SELECT 1 FROM pairings
		WHERE pairings.tournament_id = entrants.tournament_id AND entrants.number IN (first_player, second_player) AND `+wasPlayed+`)`, string(user))
	return n, err
}

// HostingReserved reports whether only a community's administrators may host a tournament.
func (s *Store) HostingReserved(ctx context.Context, community match.CommunityID) (reserved bool, err error) {
	err = s.read(ctx).each(into(&reserved), `SELECT 1 FROM reserved_hosting WHERE community = ?`, string(community))
	return reserved, err
}

// ReserveHosting changes what [Store.HostingReserved] reports.
func (s *Store) ReserveHosting(ctx context.Context, community match.CommunityID, reserved bool) error {
	change := `DELETE FROM reserved_hosting WHERE community = ?`
	if reserved {
		change = `INSERT INTO reserved_hosting (community) VALUES (?) ON CONFLICT DO NOTHING`
	}
	_, err := s.writeOne(ctx, change, string(community))
	return err
}
