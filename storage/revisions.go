package storage

import (
	"context"
	"database/sql"
	"slices"
	"strings"

	"lolbot/game/match"
	"lolbot/game/record"
)

// Revisions returns that of each of some matches, unless it is gone.
func (s *Store) Revisions(ctx context.Context, ids []match.ID) (map[match.ID]int, error) {
	return revisions(s.read(ctx), `SELECT id, revision FROM matches`, ids)
}

// TournamentRevisions returns a number for each of some tournaments, which changes with it and with each of its duels.
func (s *Store) TournamentRevisions(ctx context.Context, ids []record.TournamentID) (map[record.TournamentID]int, error) {
	return revisions(s.read(ctx), `SELECT id, version + (SELECT COALESCE(SUM(revision), 0) FROM pairings JOIN matches ON matches.id = match_id
		WHERE tournament_id = tournaments.id) FROM tournaments`, ids)
}

// revisions always asks about as many IDs, so that one prepared statement serves.
func revisions[ID ~int64](q querier, query string, ids []ID) (map[ID]int, error) {
	const atOnce = 50
	query += ` WHERE id IN (?` + strings.Repeat(", ?", atOnce-1) + `)`
	found := make(map[ID]int, len(ids))
	for some := range slices.Chunk(ids, atOnce) {
		args := make([]any, atOnce)
		for i := range args {
			args[i] = int64(some[i%len(some)])
		}
		err := q.each(func(rows *sql.Rows) error {
			var id, revision int64
			err := rows.Scan(&id, &revision)
			found[ID(id)] = int(revision)
			return err
		}, query, args...)
		if err != nil {
			return nil, err
		}
	}
	return found, nil
}
