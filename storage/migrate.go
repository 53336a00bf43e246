package storage

import (
	"cmp"
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
)

// A released migration is never edited: add the next number.
//
//go:embed migrations/*.sql
var migrations embed.FS

var migrationFiles, _ = fs.Glob(migrations, "migrations/*.sql") // only a bad pattern fails

// sequels finish the migrations that SQL alone cannot make.
var sequels = map[string]func(querier) error{"migrations/0011_ladders.sql": fillLadders}

var errNewer = errors.New("it was written by a newer release: upgrade the bot, or restore an older backup")

// migrate applies the migrations that the database lacks, all or none.
func migrate(ctx context.Context, p *pool) error { return p.transact(ctx, applyMigrations) }

func applyMigrations(tx querier) error {
	run := func(script string) error {
		_, err := tx.tx.ExecContext(tx.ctx, tx.pool.translate(script))
		return err
	}
	if tx.pool.lockSchema != "" {
		if err := run(tx.pool.lockSchema); err != nil {
			return err
		}
	}
	files, err := pendingMigrations(tx)
	if err != nil || len(files) == 0 {
		return err
	}
	// Store.Check counts in checks, to prove that a write reaches the disk.
	if err := run(`CREATE TABLE IF NOT EXISTS schema_version (version INTEGER NOT NULL, checks INTEGER NOT NULL)`); err != nil {
		return err
	}
	for _, file := range files {
		script, err := migrations.ReadFile(file)
		if err == nil {
			err = run(string(script))
		}
		if sequel := sequels[file]; err == nil && sequel != nil {
			err = sequel(tx.unbound())
		}
		if err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
	}
	return run(fmt.Sprintf(`DELETE FROM schema_version; INSERT INTO schema_version VALUES (%d, 0)`, len(migrationFiles)))
}

// pendingMigrations returns the files that the database lacks, or why it cannot take them.
func pendingMigrations(q querier) ([]string, error) {
	format, err := readFormat(q)
	switch {
	case err != nil || format == len(migrationFiles):
		return nil, err
	case format > len(migrationFiles):
		return nil, errNewer
	}
	return migrationFiles[format:], q.pool.mayMigrate(q)
}

// readFormat returns the number of migrations that the database has had.
func readFormat(q querier) (format int, err error) {
	// Preparing a statement would take a second connection.
	on := cmp.Or[transaction](q.tx, q.pool.db)
	var tables int
	if err := on.QueryRowContext(q.ctx, q.pool.findSchema).Scan(&tables); err != nil || tables == 0 {
		return 0, err
	}
	err = on.QueryRowContext(q.ctx, `SELECT COALESCE(MAX(version), 0) FROM schema_version`).Scan(&format)
	return format, err
}
