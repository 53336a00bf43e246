package storage

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
)

// A Summary describes a database.
type Summary struct {
	Name   string // an absolute path, or "DATABASE on HOST"; never a password
	Format int    // 0 if there is no database yet
	Games  int
}

// Inspect describes the database at source, which may be in use, and neither
// creates nor migrates it.
func Inspect(ctx context.Context, source string) (s Summary, err error) {
	err = asItIs(ctx, source, func(p *pool, name string) error {
		s.Name = name
		if p == nil {
			return nil
		}
		q := querier{ctx: ctx, pool: p}
		if s.Format, err = readFormat(q); err != nil || s.Format == 0 {
			return err
		}
		return q.each(into(&s.Games), `SELECT COUNT(*) FROM matches`)
	})
	return s, err
}

// Verify says what would keep [Open] from giving a sound store that takes
// writes, and changes nothing. It reads the whole of a SQLite file, which must
// not be open in this process, since that would lose its locks.
func Verify(ctx context.Context, source string) error {
	if !isPostgres(source) {
		if err := writableFile(source); err != nil {
			return sqliteError(source, err)
		}
	}
	return asItIs(ctx, source, func(p *pool, _ string) error {
		if p == nil {
			return nil
		}
		q := querier{ctx: ctx, pool: p}
		format, err := migratableFormat(q)
		switch {
		case err != nil || format == 0:
			return err
		case !isPostgres(source):
			return findDamage(q)
		}
		// This fails on a standby, or without the right.
		_, err = q.exec(`UPDATE schema_version SET checks = checks WHERE false`)
		return err
	})
}

// asItIs lends use a connection to source, or nil if that is a missing file.
func asItIs(ctx context.Context, source string, use func(p *pool, name string) error) error {
	if isPostgres(source) {
		return onPostgres(ctx, source, use)
	}
	if _, err := os.Stat(source); errors.Is(err, fs.ErrNotExist) {
		return use(nil, absolute(source))
	}
	return sqliteError(source, onSQLite(source, func(p *pool) error { return use(p, absolute(source)) }))
}

func findDamage(q querier) error {
	var verdict string
	if err := q.pool.db.QueryRowContext(q.ctx, `PRAGMA integrity_check(1)`).Scan(&verdict); err != nil || verdict == "ok" {
		return err
	}
	return fmt.Errorf("%w (%q)", errDamaged, verdict)
}

// requireDatabase keeps a missing, empty or damaged file from being copied as if all were well.
func requireDatabase(ctx context.Context, file, verb string) error {
	s, err := Inspect(ctx, file)
	if err != nil {
		return err
	}
	if s.Format == 0 {
		return fmt.Errorf("no database to %s at %s: %w", verb, s.Name, fs.ErrNotExist)
	}
	return sqliteError(file, onSQLite(file, func(p *pool) error { return findDamage(querier{ctx: ctx, pool: p}) }))
}
