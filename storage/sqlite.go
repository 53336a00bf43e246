package storage

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

const (
	sqliteReaders = 4
	// Only the batcher writes. Its second connection is for preparing a
	// statement while the first is in a transaction.
	sqliteWriters = 2
	busyMillis    = "2000"
)

var sqliteDialect = dialect{
	translate:   func(sql string) string { return sql },
	transaction: sqliteTransaction,
	// Writers wait while a checkpoint waits for a reader, such as a backup.
	scrub: `PRAGMA busy_timeout = 50; PRAGMA wal_checkpoint(TRUNCATE); PRAGMA busy_timeout = ` + busyMillis,
}

func openSQLite(ctx context.Context, path string) (*Store, error) {
	// It holds secret codes and names, so only its owner may read a new file.
	// O_EXCL matters: closing a file that SQLite has open would drop its locks.
	if f, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, 0o600); err == nil {
		_ = f.Close()
	} else if errors.Is(err, os.ErrNotExist) {
		return nil, errors.New("its folder does not exist: create the folder, or choose another path")
	}
	writer, err := sqlitePool(path, sqliteWriters, "synchronous(FULL)", "foreign_keys(1)", "secure_delete(1)")
	if err != nil {
		return nil, err
	}
	// WAL is switched on here and not in the DSN, because that writes to the
	// file, and a database from a newer release must stay untouched.
	if err = migrate(ctx, writer); err == nil {
		err = switchToWAL(ctx, writer)
	}
	if err != nil {
		return nil, errors.Join(err, writer.db.Close())
	}
	reader, err := sqlitePool(path, sqliteReaders, "query_only(1)")
	if err != nil {
		return nil, errors.Join(err, writer.db.Close())
	}
	return &Store{reader, writer, startBatcher(writer)}, nil
}

func sqliteTransaction(ctx context.Context, p *pool, work func(tx querier) error) error {
	tx, err := p.db.BeginTx(ctx, nil)
	if err != nil {
		return fault(ctx, err)
	}
	defer tx.Rollback() //nolint:errcheck // does nothing after Commit
	if err := work(querier{ctx, p, tx}); err != nil {
		return err
	}
	return fault(ctx, tx.Commit())
}

// switchToWAL waits by itself for another process that is opening a new file:
// here SQLite fails at once, whatever the busy timeout.
func switchToWAL(ctx context.Context, p *pool) (err error) {
	for range 100 {
		_, err = p.db.ExecContext(ctx, `PRAGMA journal_mode = WAL`)
		if e, ok := errors.AsType[*sqlite.Error](err); !ok || e.Code() != sqlite3.SQLITE_BUSY {
			break
		}
		time.Sleep(20 * time.Millisecond)
	}
	return err
}

func sqlitePool(path string, connections int, pragmas ...string) (*pool, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	// A URL escapes the #, ? and % that would otherwise name another file.
	dsn := url.URL{
		Scheme:   "file",
		Path:     "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"),
		RawQuery: url.Values{"_txlock": {"immediate"}, "_pragma": append(pragmas, "busy_timeout("+busyMillis+")")}.Encode(),
	}
	db, err := sql.Open("sqlite", dsn.String())
	if err != nil {
		return nil, err
	}
	return newPool(db, sqliteDialect, connections), nil
}

// Backup copies the SQLite database at source, which may be in use, to a new
// file. It changes nothing in the source, not even an old schema.
func Backup(ctx context.Context, source, file string) (err error) {
	if isPostgres(source) {
		return errors.New("the database is PostgreSQL: back it up with pg_dump")
	}
	if _, err := os.Stat(source); err != nil {
		return fmt.Errorf("no database to back up: %w", err)
	}
	if _, err := os.Lstat(file); err == nil {
		return fmt.Errorf("%s exists already: choose a new name", file)
	}
	partial, err := os.CreateTemp(filepath.Dir(file), filepath.Base(file)+".*.partial")
	if err != nil {
		return err
	}
	defer os.Remove(partial.Name()) //nolint:errcheck // gone if all went well
	p, err := sqlitePool(source, 1)
	if err == nil {
		_, err = p.db.ExecContext(ctx, `VACUUM INTO ?`, partial.Name())
		err = errors.Join(err, p.db.Close())
	}
	if err = errors.Join(err, partial.Sync(), partial.Close()); err != nil {
		return fmt.Errorf("backing up %s: %w", source, err)
	}
	return os.Rename(partial.Name(), file)
}
