package storage

import (
	"context"
	"embed"
	"fmt"
	"io/fs"
	"log/slog"
	"time"
)

// A released migration is never edited: add the next number.
//
//go:embed migrations/*.sql
var migrations embed.FS

var migrationFiles, _ = fs.Glob(migrations, "migrations/*.sql") // only a bad pattern fails

// sequels finish the migrations that SQL alone cannot make.
var sequels = map[string]func(querier) error{"migrations/0011_ladders.sql": fillLadders}

// A precaution is taken round change, which migrates a database that holds data.
type precaution func(tx querier, change func() error) error

// upgrade applies the migrations that the database lacks, all or none, and reports
// whether it has changed one that was there before. Only then does it log.
func upgrade(ctx context.Context, p *pool, log *slog.Logger, take precaution) (upgraded bool, err error) {
	started, from := time.Now(), 0
	err = p.transact(ctx, func(tx querier) (err error) {
		if from, err = lockFormat(tx); err != nil || from == len(migrationFiles) {
			return err
		} else if from == 0 {
			return applyMigrations(tx, from, silent)
		}
		log.Warn("migrating the database, which older releases then cannot use", "from_format", from, "to_format", len(migrationFiles))
		return take(tx, func() error { return applyMigrations(tx, from, log) })
	})
	if err != nil || from == 0 || from == len(migrationFiles) {
		return false, err
	}
	log.Info("migrated the database", "format", len(migrationFiles), "took", time.Since(started).Round(time.Millisecond))
	return true, nil
}

// migrateQuietly is for a database that nobody is using yet.
func migrateQuietly(tx querier) error {
	format, err := lockFormat(tx)
	if err != nil || format == len(migrationFiles) {
		return err
	}
	return applyMigrations(tx, format, silent)
}

// lockFormat is migratableFormat, which no other process can then change.
func lockFormat(tx querier) (int, error) {
	if tx.pool.lockSchema != "" {
		if err := tx.script(tx.pool.lockSchema); err != nil {
			return 0, err
		}
	}
	return migratableFormat(tx)
}

// migratableFormat returns the database's format, or why it cannot be brought up to date.
func migratableFormat(q querier) (int, error) {
	format, err := readFormat(q)
	switch {
	case err != nil || format == len(migrationFiles):
		return format, err
	case format > len(migrationFiles):
		return format, ErrNewerFormat
	}
	return format, q.pool.mayMigrate(q)
}

func applyMigrations(tx querier, format int, log *slog.Logger) error {
	// Store.Check counts in checks, to prove that a write reaches the disk.
	if err := tx.script(`CREATE TABLE IF NOT EXISTS schema_version (version INTEGER NOT NULL, checks INTEGER NOT NULL)`); err != nil {
		return err
	}
	files := migrationFiles[format:]
	for i, file := range files {
		log.Info("migrating", "step", fmt.Sprintf("%d/%d", i+1, len(files)))
		script, err := migrations.ReadFile(file)
		if err == nil {
			err = tx.script(string(script))
		}
		if sequel := sequels[file]; err == nil && sequel != nil {
			err = sequel(tx.unbound())
		}
		if err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
	}
	return tx.script(fmt.Sprintf(`DELETE FROM schema_version; INSERT INTO schema_version VALUES (%d, 0)`, len(migrationFiles)))
}

// script runs several statements in a transaction, for as long as they take.
func (q querier) script(statements string) error {
	_, err := q.tx.ExecContext(q.ctx, q.pool.translate(statements))
	return err
}
