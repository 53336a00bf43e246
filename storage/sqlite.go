package storage

import (
	"context"
	"database/sql"
	"errors"
	"log/slog"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	sqlite3 "modernc.org/sqlite/lib"
)

const (
	sqliteReaders = 5 // one of them for polling
	// Only the batcher writes. Its second connection is for preparing a
	// statement while the first is in a transaction.
	sqliteWriters = 2
	busyMillis    = "2000"
)

var sqliteDialect = dialect{
	// SQLite plans a query again for each value of a bare pattern or limit. It has one writer, and so no locks on rows.
	translate:   strings.NewReplacer("LIKE ?", "LIKE +?", "LIMIT ?", "LIMIT +?", " FOR UPDATE SKIP LOCKED", "", " FOR UPDATE", "").Replace,
	transaction: sqliteTransaction,
	mayMigrate:  func(querier) error { return nil },
	findSchema:  `SELECT COUNT(*) FROM sqlite_schema WHERE name = 'schema_version'`,
	// Writers wait while a checkpoint waits for a reader, such as a backup.
	scrub: `PRAGMA busy_timeout = 50; PRAGMA wal_checkpoint(TRUNCATE); PRAGMA busy_timeout = ` + busyMillis,
}

func openSQLite(ctx context.Context, path string, log *slog.Logger) (*Store, error) {
	// It holds secret codes and names, so only its owner may read a new file.
	// O_EXCL matters: closing a file that SQLite has open would drop its locks.
	if f, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, 0o600); err == nil {
		_ = f.Close()
	}
	writer, err := sqlitePool(path, "rwc", sqliteWriters, "synchronous(FULL)", "foreign_keys(1)", "secure_delete(1)")
	if err != nil {
		return nil, err
	}
	file := resolved(path)
	// WAL is switched on here and not in the DSN, because that writes to the
	// file, and a database from a newer release must stay untouched.
	if err = upgradeFile(ctx, writer, file, log); err == nil {
		err = switchToWAL(ctx, writer)
	}
	if err != nil {
		return nil, errors.Join(err, writer.db.Close())
	}
	reader, err := sqlitePool(path, "rw", sqliteReaders, "query_only(1)")
	if err != nil {
		return nil, errors.Join(err, writer.db.Close())
	}
	s := newStore(reader, writer, log)
	s.batcher = startBatcher(s)
	s.news.follow = func(ctx context.Context, changed func(bool)) { poll(ctx, reader, `PRAGMA data_version`, changed) }
	s.chores.start(func(ctx context.Context) { sweepCopies(ctx, file, log) })
	return s, nil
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
		if sqliteCode(err) != sqlite3.SQLITE_BUSY {
			break
		}
		time.Sleep(20 * time.Millisecond)
	}
	return err
}

func sqlitePool(path, mode string, connections int, pragmas ...string) (*pool, error) {
	uri, err := sqliteURI(path, mode, pragmas...)
	if err != nil {
		return nil, err
	}
	db, err := sql.Open("sqlite", uri)
	if err != nil {
		return nil, err
	}
	return newPool(db, sqliteDialect, connections), nil
}

// sqliteURI escapes the #, ? and % that would otherwise name another file.
func sqliteURI(path, mode string, pragmas ...string) (string, error) {
	path, err := filepath.Abs(path)
	uri := url.URL{
		Scheme:   "file",
		Path:     "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"),
		RawQuery: url.Values{"mode": {mode}, "_txlock": {"immediate"}, "_pragma": append(pragmas, "busy_timeout("+busyMillis+")")}.Encode(),
	}
	return uri.String(), err
}

// readingMode returns the mode that leaves a file and its log as they are. The
// last connection to close folds the log into the file and removes it. A
// read-only one does neither, so it would leave a new log behind.
func readingMode(path string) string {
	if _, err := os.Stat(path + "-wal"); err == nil {
		return "ro"
	}
	return "rw"
}

// onSQLite lends use a connection to the file as it is, with no migration. A
// missing file is not created.
func onSQLite(path string, use func(*pool) error) error {
	p, err := sqlitePool(path, readingMode(path), 1)
	if err != nil {
		return err
	}
	return errors.Join(use(p), p.db.Close())
}
