package storage

import (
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

var errNewer = errors.New("it was written by a newer release: upgrade the bot, or restore an older backup")

// migrate applies the migrations that the database lacks, all or none.
func migrate(ctx context.Context, p *pool) error {
	files, err := fs.Glob(migrations, "migrations/*.sql")
	if err != nil {
		return err
	}
	return p.transact(ctx, func(q querier) error {
		run := func(script string) error {
			_, err := q.tx.ExecContext(ctx, p.translate(script))
			return err
		}
		if p.lockSchema != "" {
			if err := run(p.lockSchema); err != nil {
				return err
			}
		}
		// Store.Check counts in checks, to prove that a write reaches the disk.
		if err := run(`CREATE TABLE IF NOT EXISTS schema_version (version INTEGER NOT NULL, checks INTEGER NOT NULL)`); err != nil {
			return err
		}
		var version int
		if err := q.tx.QueryRowContext(ctx, `SELECT COALESCE(MAX(version), 0) FROM schema_version`).Scan(&version); err != nil {
			return err
		}
		switch {
		case version > len(files):
			return errNewer
		case version == len(files):
			return nil
		}
		for _, file := range files[version:] {
			script, err := migrations.ReadFile(file)
			if err == nil {
				err = run(string(script))
			}
			if err != nil {
				return fmt.Errorf("%s: %w", file, err)
			}
		}
		return run(fmt.Sprintf(`DELETE FROM schema_version; INSERT INTO schema_version VALUES (%d, 0)`, len(files)))
	})
}
