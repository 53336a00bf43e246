package storage

import (
	"context"
	"database/sql"
	"time"

	"lolbot/game/match"
	"lolbot/game/record"
)

const (
	// servedEvery is how often a running tournament is marked as served, and a
	// gap of outageAfter between two marks is an outage.
	servedEvery = 2 * time.Second
	outageAfter = 5 * time.Second
	// outageGrace lets a player notice that the bot is back.
	outageGrace = 30 * time.Second
)

// TournamentsToAdvance returns a platform's tournaments that have a duel whose
// end they have not noted, or that have waited too long to start.
func (s *Store) TournamentsToAdvance(ctx context.Context, platform match.Platform, now time.Time) (ids []record.TournamentID, err error) {
	err = s.read(ctx).each(onto(&ids), `SELECT id FROM tournaments AS t WHERE stage < 2 AND place LIKE ? AND (stage = 0 AND deadline <= ? OR EXISTS (
		SELECT 1 FROM pairings WHERE tournament_id = t.id AND outcome = 0 AND NOT EXISTS (SELECT 1 FROM matches WHERE id = match_id AND phase = 1)))`,
		string(platform)+":%", micros(now))
	return ids, err
}

// NoteServed records that a platform's tournaments can be played now. If they
// could not be for a while, it gives that time back to their duels.
func (s *Store) NoteServed(ctx context.Context, platform match.Platform, now time.Time) error {
	lastServed := map[record.TournamentID]int64{}
	err := s.read(ctx).each(func(rows *sql.Rows) error {
		var id record.TournamentID
		var at int64
		err := rows.Scan(&id, &at)
		lastServed[id] = at
		return err
	}, `SELECT id, served_at FROM tournaments WHERE stage < 2 AND stage = 1 AND place LIKE ? AND served_at <= ?`,
		string(platform)+":%", micros(now.Add(-servedEvery)))
	for id, at := range lastServed {
		if err != nil {
			break
		}
		err = s.write(ctx, func(tx querier) error {
			first, err := tx.exec(`UPDATE tournaments SET served_at = ? WHERE id = ? AND served_at = ?`, micros(now), int64(id), at)
			if err != nil || first == 0 || now.Sub(fromMicros(at)) < outageAfter {
				return err
			}
			return tx.run(extendClocks(id, at, micros(now)))
		})
	}
	return err
}

// extendClocks gives a tournament's duels the part of an outage that fell in their turn.
func extendClocks(id record.TournamentID, from, to int64) []step {
	const duels = `(SELECT match_id FROM pairings WHERE tournament_id = ? AND outcome = 0)`
	const lost = `? - CASE WHEN moved_at > ? THEN moved_at ELSE ? END`
	back := to + outageGrace.Microseconds()
	return []step{
		{`UPDATE matches SET deadline = deadline + ` + lost + `, remind_at = CASE WHEN remind_at > 0 THEN remind_at + ` + lost + ` ELSE 0 END,
			revision = revision + 1 WHERE phase = 1 AND id IN ` + duels, []any{back, from, from, back, from, from, int64(id)}},
		{`UPDATE boards SET shown = -1 WHERE match_id IN ` + duels, []any{int64(id)}}, // they show the old deadline
	}
}

// ClaimTournaments returns some of a platform's tournaments whose message is
// due, each to just one of the processes that ask.
func (s *Store) ClaimTournaments(ctx context.Context, platform match.Platform, now time.Time) (claimed []record.TournamentID, err error) {
	var due []record.TournamentID
	err = s.read(ctx).each(onto(&due), `SELECT id FROM tournaments WHERE shown < version AND place LIKE ? AND claimed_until <= ? LIMIT 5`, string(platform)+":%", micros(now))
	for _, id := range due {
		var won bool
		won, err = s.writeOne(ctx, `UPDATE tournaments SET claimed_until = ? WHERE id = ? AND shown < version AND claimed_until <= ?`,
			micros(now.Add(match.ClaimTime)), int64(id), micros(now))
		if err != nil {
			break
		} else if won {
			claimed = append(claimed, id)
		}
	}
	return claimed, err
}

// RenewTournament keeps a tournament's message for the process that is still sending it.
func (s *Store) RenewTournament(ctx context.Context, id record.TournamentID, now time.Time) error {
	_, err := s.writeOne(ctx, `UPDATE tournaments SET claimed_until = ? WHERE id = ?`, micros(now.Add(match.ClaimTime)), int64(id))
	return err
}

// NoteTournamentEdited records what a message shows, or need not show, if it is the tournament's own.
func (s *Store) NoteTournamentEdited(ctx context.Context, id record.TournamentID, message match.MessageID, version int) error {
	_, err := s.writeOne(ctx, `UPDATE tournaments SET message = CASE WHEN message = '' THEN ? ELSE message END, shown = ?
		WHERE id = ? AND (? IN ('', message) OR message = '')`, string(message), version, int64(id), string(message))
	return err
}

// NoteTournamentPosted makes a new message the tournament's own, and returns the one before.
func (s *Store) NoteTournamentPosted(ctx context.Context, id record.TournamentID, message match.MessageID, version int) (old match.MessageID, err error) {
	err = s.write(ctx, func(tx querier) error {
		if err := tx.each(into(&old), `UPDATE tournaments SET shown = ? WHERE id = ? RETURNING message`, version, int64(id)); err != nil {
			return err
		}
		_, err := tx.exec(`UPDATE tournaments SET message = ? WHERE id = ?`, string(message), int64(id))
		return err
	})
	return old, err
}

// SweepDuels gives up the shared boards of tournaments' duels whose end was shown
// before some time. They are then deleted as spent pings are.
func (s *Store) SweepDuels(ctx context.Context, platform match.Platform, before time.Time) error {
	var duels []int64
	err := s.read(ctx).each(onto(&duels), `SELECT id FROM pairings JOIN matches ON id = match_id WHERE swept = 0 AND phase = 2 AND place LIKE ?
		AND NOT EXISTS (SELECT 1 FROM boards WHERE boards.match_id = id AND boards.owner = '' AND (`+isDue+` OR shown_at > ?))
		ORDER BY match_id LIMIT 3`, string(platform)+":%", micros(before))
	if err != nil || duels == nil {
		return err
	}
	const shared = `match_id = ? AND owner = '' AND message <> '' AND wanted >= 0`
	var steps []step
	for _, id := range duels {
		steps = append(steps,
			step{`UPDATE matches SET board = '', revision = revision + 1 WHERE id = ?`, []any{id}},
			step{`INSERT INTO pings (message, match_id, user_id, place, spent) SELECT message, match_id, '', place, 1 FROM boards
				WHERE ` + shared + ` ON CONFLICT DO NOTHING`, []any{id}},
			step{`UPDATE boards SET message = '', wanted = -1 WHERE ` + shared, []any{id}},
			step{`UPDATE pairings SET swept = 1 WHERE match_id = ? AND swept = 0`, []any{id}})
	}
	return s.writeSteps(ctx, steps)
}
