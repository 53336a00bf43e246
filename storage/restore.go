package storage

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	sqlite3 "modernc.org/sqlite/lib"

	"lolbot/storage/internal/spare"
)

var errInUse = errors.New("a bot or another program is using it: stop that, and restore again")

// Restore checks a backup, and makes it the SQLite database at target, in the
// format that it has. It returns where the replaced file is kept for 14 days, or
// "" if there was none. It refuses a database that another process is using.
// As with [Verify], this one must not have it open.
func Restore(ctx context.Context, target string, backup io.Reader) (kept string, err error) {
	if isPostgres(target) {
		return "", errors.New("the database is PostgreSQL: restore it with pg_restore or psql")
	}
	target = resolved(target)
	if err := requireUnused(ctx, target); err != nil {
		return "", err
	}
	staged, err := spare.Begin(target + string(spare.Restore))
	if err != nil {
		return "", err
	}
	defer staged.Discard()
	if err := stage(ctx, staged, backup); err != nil {
		return "", fmt.Errorf("nothing was restored: %w", cmp.Or(ctx.Err(), err))
	}
	staged.BelongWith(filepath.Dir(target)) // in case there is no database yet
	staged.BelongWith(target)
	if err := requireUnused(ctx, target); err != nil { // a large backup leaves a bot time to start
		return "", err
	}
	kept = spare.Name(target, spare.Restore)
	if err = moveDatabase(target, kept); err == nil {
		err = staged.Finish(target)
	}
	if err != nil {
		return "", errors.Join(err, moveDatabase(kept, target))
	}
	if _, err := os.Stat(kept); errors.Is(err, fs.ErrNotExist) {
		kept = ""
	}
	return kept, nil
}

// requireUnused asks for SQLite's exclusive lock, which any open connection to a database with
// a log stands in the way of. A bot whose file is gone or spoilt still has the log's index locked.
func requireUnused(ctx context.Context, path string) error {
	if err := writableFile(path); err != nil {
		return sqliteError(path, err)
	}
	p, err := sqlitePool(path, "rw", 1, "locking_mode(EXCLUSIVE)")
	if err != nil {
		return err
	}
	defer p.db.Close() //nolint:errcheck // a log that it cannot fold in is kept with the file
	if spare.IsLocked(path + "-shm") {
		return sqliteError(path, errInUse)
	}
	if _, err := p.db.ExecContext(ctx, `BEGIN EXCLUSIVE; ROLLBACK`); sqliteCode(err) == sqlite3.SQLITE_BUSY {
		return sqliteError(path, errInUse)
	}
	return ctx.Err()
}

// stage writes a backup to disk, and fails unless this release could open it.
func stage(ctx context.Context, staged spare.Partial, backup io.Reader) error {
	size, err := io.Copy(staged, backup)
	if err := cmp.Or(err, staged.Sync()); err != nil {
		return err
	}
	var format int
	var wholeSize int64
	var foreign error // other programs have a schema_version too
	err = onSQLite(staged.Name(), func(p *pool) error {
		q := querier{ctx: ctx, pool: p}
		if err := cmp.Or(findDamage(q), q.each(into(&wholeSize), `SELECT page_count * page_size FROM pragma_page_count, pragma_page_size`)); err != nil {
			return err
		}
		format, foreign = readFormat(q)
		foreign = cmp.Or(foreign, q.each(into(new(int)), `SELECT COUNT(*) FROM matches`))
		return nil
	})
	switch {
	case size == 0:
		return errors.New("the backup is empty")
	case sqliteCode(err) == sqlite3.SQLITE_NOTADB:
		return errors.New("the backup is not a SQLite file: if it is compressed, unpack it first")
	case err != nil || size < wholeSize: // SQLite takes the rest of a cut page for zeros
		return errors.New("the backup is damaged or cut short: try another")
	case format == 0 || foreign != nil:
		return errors.New("the backup is not a database of this bot")
	case format > len(migrationFiles):
		return errors.New("the backup was written by a newer release: restore it with that one")
	}
	return nil
}

// moveDatabase takes a file's logs along, since SQLite would apply them to the next file of that name.
func moveDatabase(from, to string) error {
	for _, suffix := range spare.Suffixes {
		if err := os.Rename(from+suffix, to+suffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		_ = os.Chtimes(to+suffix, time.Time{}, time.Now()) // a kept copy's days count from here; it may not exist
	}
	return nil
}
