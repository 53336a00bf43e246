// Package storage keeps matches and records in SQLite or PostgreSQL. Both run
// the same SQL, written for SQLite and translated by a dialect. A write is on
// disk when its method returns.
//
// A fault of the database wraps [lolbot/game/match.ErrDatabase], or
// [lolbot/game/match.ErrUnconfirmed] if a write may have taken effect.
package storage

import (
	"context"
	"crypto/rand"
	"errors"
	"log/slog"
	"strings"
	"sync/atomic"
)

// A Store is an open database. It is safe for concurrent use. The zero Store
// holds nothing, and refuses every write with [errors.ErrUnsupported].
type Store struct {
	reader, writer *pool
	batcher        *batcher // nil where the database takes writes in parallel
	news           *news
	chores         *chores
	log            *slog.Logger
	formatsAhead   *atomic.Int64 // of this release, as last seen
}

var silent = slog.New(slog.DiscardHandler)

// Open opens a postgres:// URL or else a SQLite file, which it creates if need
// be, and brings the schema up to date. Before it migrates a file, it puts a copy
// beside it, which an open store removes after 14 days.
func Open(ctx context.Context, source string) (*Store, error) { return OpenLogged(ctx, source, silent) }

// OpenLogged is [Open], and logs a migration, the removal of a copy, and a later change of format.
func OpenLogged(ctx context.Context, source string, log *slog.Logger) (*Store, error) {
	if isPostgres(source) {
		return openPostgres(ctx, source, log)
	}
	s, err := openSQLite(ctx, source, log.With("database", absolute(source)))
	return s, sqliteError(source, err)
}

func newStore(reader, writer *pool, log *slog.Logger) *Store {
	return &Store{reader: reader, writer: writer, news: new(news), chores: newChores(), log: log, formatsAhead: new(atomic.Int64)}
}

func isPostgres(source string) bool {
	return strings.HasPrefix(source, "postgres://") || strings.HasPrefix(source, "postgresql://")
}

// Close waits for the writes in hand and closes the database.
func (s *Store) Close() error {
	if s.batcher != nil {
		s.batcher.stop()
	}
	s.chores.stop()
	// The writer goes last: only it can fold SQLite's log into the file.
	return errors.Join(s.reader.db.Close(), s.writer.db.Close())
}

// Check reports whether the database takes a write, and its games can be read.
func (s *Store) Check(ctx context.Context) error {
	if _, err := s.writeOne(ctx, `UPDATE schema_version SET checks = checks + 1`); err != nil {
		return err
	}
	if _, err := s.Running(ctx); err != nil {
		return err
	}
	_, err := s.matches(ctx, selectMatches+`id = (SELECT MAX(id) FROM matches)`)
	return err
}

// write runs work in a transaction. Work may be run again after a rollback.
// The caller cannot cancel it, since a driver may report the cancellation of a
// write that took effect.
func (s *Store) write(ctx context.Context, work func(tx querier) error) (err error) {
	switch work = recovering(work); {
	case s.writer == nil:
		return errors.ErrUnsupported
	case s.batcher != nil:
		err = s.batcher.write(work)
	default:
		ctx, cancel := s.writer.bound(context.WithoutCancel(ctx))
		defer cancel()
		err = s.transact(ctx, work)
	}
	if err == nil {
		s.news.committed(false)
	}
	return err
}

// transact commits what work does, unless the database has another format by now.
func (s *Store) transact(ctx context.Context, work func(tx querier) error) error {
	return s.writer.transact(ctx, func(tx querier) error {
		if err := s.requireOwnFormat(tx); err != nil {
			return err
		}
		return work(tx)
	})
}

// writeOne runs one statement, and reports whether it changed a row.
func (s *Store) writeOne(ctx context.Context, query string, args ...any) (bool, error) {
	var changed int64
	err := s.write(ctx, func(tx querier) (err error) {
		changed, err = tx.exec(query, args...)
		return err
	})
	return err == nil && changed > 0, err
}

// read returns a querier outside any transaction.
func (s *Store) read(ctx context.Context) querier { return querier{ctx: ctx, pool: s.reader} }

// A step is one statement of a write that needs no answers.
type step struct {
	query string
	args  []any
}

func (s *Store) writeSteps(ctx context.Context, steps []step) error {
	return s.write(ctx, func(tx querier) error { return tx.run(steps) })
}

func (q querier) run(steps []step) error {
	for _, step := range steps {
		if _, err := q.exec(step.query, step.args...); err != nil {
			return err
		}
	}
	return nil
}

// secretIn returns the one secret of a table, which is made at the first asking.
func (s *Store) secretIn(ctx context.Context, table string) (secret string, err error) {
	query := `SELECT secret FROM ` + table
	if err := s.read(ctx).each(into(&secret), query); err != nil || secret != "" {
		return secret, err
	}
	if _, err := s.writeOne(ctx, `INSERT INTO `+table+` (id, secret) VALUES (1, ?) ON CONFLICT DO NOTHING`, rand.Text()); err != nil {
		return "", err
	}
	err = s.read(ctx).each(into(&secret), query)
	return secret, err
}
