package storage

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"lolbot/game/match"
)

// ErrNewerFormat says that a later release has migrated the database.
var ErrNewerFormat = errors.New("it was written by a newer release: upgrade the bot, or restore an older backup")

var errOlderFormat = errors.New("it has gone back to an older format: restart the bot")

// readFormat returns the number of migrations that the database has had.
func readFormat(q querier) (format int, err error) {
	// Preparing a statement would take a second connection.
	on := cmp.Or[transaction](q.tx, q.pool.db)
	var tables int
	if err := on.QueryRowContext(q.ctx, q.pool.findSchema).Scan(&tables); err != nil || tables == 0 {
		return 0, err
	}
	err = on.QueryRowContext(q.ctx, selectFormat).Scan(&format)
	return format, err
}

const selectFormat = `SELECT COALESCE(MAX(version), 0) FROM schema_version`

// requireOwnFormat fails if the database has changed its format under an open store, and logs each change.
func (s *Store) requireOwnFormat(q querier) (err error) {
	var format int
	if err := q.each(into(&format), selectFormat); err != nil {
		return err
	}
	ahead := int64(format - len(migrationFiles))
	if ahead > 0 {
		err = fmt.Errorf("%w: %w", match.ErrDatabase, ErrNewerFormat)
	} else if ahead < 0 {
		err = fmt.Errorf("%w: %w", match.ErrDatabase, errOlderFormat)
	}
	if s.formatsAhead.Swap(ahead) != ahead && err != nil {
		s.log.Error("the database's format has changed, so this bot takes no more moves", "format", format, "own_format", len(migrationFiles), "error", err)
	}
	return err
}

// watchFormat lets a store that has nothing to write notice a migration too.
func (s *Store) watchFormat(ctx context.Context, changed <-chan struct{}) {
	for ok := true; ok; ok = pause(ctx, pollEvery) {
		select {
		case <-changed:
			_ = s.requireOwnFormat(s.read(ctx)) // it logs what matters
		case <-ctx.Done():
		}
	}
}
