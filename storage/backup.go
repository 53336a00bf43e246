package storage

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"lolbot/storage/internal/spare"
)

// Backup copies the SQLite database at source, which may be in use, to a new
// file. It changes nothing in the source, not even an old format.
func Backup(ctx context.Context, source, file string) error {
	return backUp(ctx, source, file, func(copied spare.Partial) error { return copied.Finish(file) })
}

// BackupTo is [Backup] to a stream. It needs room for a copy beside the source.
func BackupTo(ctx context.Context, source string, to io.Writer) error {
	return backUp(ctx, source, resolved(source)+"."+rand.Text(), func(copied spare.Partial) error {
		_ = os.Remove(copied.Name()) // where that works, not even a broken pipe leaves it behind
		_, err := io.Copy(to, copied)
		return err
	})
}

func backUp(ctx context.Context, source, file string, deliver func(spare.Partial) error) (err error) {
	if isPostgres(source) {
		return errors.New("the database is PostgreSQL: back it up with pg_dump")
	}
	defer func() {
		if err != nil && ctx.Err() != nil {
			err = fmt.Errorf("the backup was interrupted, and was not written: %w", ctx.Err())
		}
	}()
	if err := requireDatabase(ctx, source, "back up"); err != nil {
		return err
	}
	if _, err := os.Lstat(file); err == nil {
		return fmt.Errorf("%s exists already: choose a new name", file)
	}
	if err := writableFolder(filepath.Dir(file)); err != nil {
		return fmt.Errorf("backup %s: %w", file, err)
	}
	partial, err := spare.Begin(file)
	if err != nil {
		return err
	}
	defer partial.Discard()
	if err := onSQLite(source, func(p *pool) error { return snapshot(ctx, p, partial) }); err != nil {
		return fmt.Errorf("backing up %s: %w", source, err)
	}
	return deliver(partial)
}

// snapshot writes what is committed, without the deleted rows that unused pages may hold.
func snapshot(ctx context.Context, p *pool, to spare.Partial) error {
	_, err := p.db.ExecContext(ctx, `VACUUM INTO ?`, absolute(to.Name()))
	return err
}
