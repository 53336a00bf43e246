package storage

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
)

const (
	// partialSuffix and a number follow the name of a file that is not finished.
	partialSuffix = ".lolbot-partial-"
	// abandonedAfter is how long no running backup leaves its file untouched.
	abandonedAfter = time.Hour
)

// Backup copies the SQLite database at source, which may be in use, to a new
// file. It changes nothing in the source, not even an old format.
func Backup(ctx context.Context, source, file string) (err error) {
	if isPostgres(source) {
		return errors.New("the database is PostgreSQL: back it up with pg_dump")
	}
	defer func() {
		if err != nil && ctx.Err() != nil {
			err = fmt.Errorf("the backup was interrupted, and %s was not written: %w", file, ctx.Err())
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
	removeAbandoned(file)
	partial, err := os.CreateTemp(filepath.Dir(file), filepath.Base(file)+partialSuffix)
	if err != nil {
		return err
	}
	defer os.Remove(partial.Name()) //nolint:errcheck // gone if all went well
	err = onSQLite(source, func(p *pool) error {
		_, err := p.db.ExecContext(ctx, `VACUUM INTO ?`, absolute(partial.Name()))
		return err
	})
	if err = errors.Join(err, partial.Sync(), partial.Close()); err != nil {
		return fmt.Errorf("backing up %s: %w", source, err)
	}
	return os.Rename(partial.Name(), file)
}

// removeAbandoned clears file's folder of what killed backups have left.
func removeAbandoned(file string) {
	folder := filepath.Dir(file)
	entries, _ := os.ReadDir(folder) // a backup matters more than tidiness
	for _, entry := range entries {
		name, _, isPartial := strings.Cut(entry.Name(), partialSuffix)
		if !isPartial {
			continue
		}
		if info, err := entry.Info(); err == nil && (name == filepath.Base(file) || time.Since(info.ModTime()) > abandonedAfter) {
			_ = os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
}
