package storage

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"
	"modernc.org/sqlite"

	"lolbot/game/match"
)

// Copy copies one moment of the SQLite database in file into the empty
// PostgreSQL database at url, whole or not at all. It returns the number of rows.
// It changes nothing in the file, not even an old format.
func Copy(ctx context.Context, file, url string) (rows int, err error) {
	if isPostgres(file) || !isPostgres(url) {
		return 0, errors.New("a copy goes from a SQLite file to a postgres:// URL")
	}
	defer func() {
		if err != nil && ctx.Err() != nil && !errors.Is(err, match.ErrUnconfirmed) {
			err = fmt.Errorf("the copy was interrupted, and PostgreSQL is as it was: %w", ctx.Err())
		}
	}()
	if err := requireDatabase(ctx, file, "copy"); err != nil {
		return 0, err
	}
	// SQLite keeps a database with no name in a file that no crash leaves behind.
	db, err := sql.Open("sqlite", "file:?_pragma=foreign_keys(1)")
	if err != nil {
		return 0, err
	}
	scratch := newPool(db, sqliteDialect, 1)
	defer db.Close() //nolint:errcheck // nothing in it is kept
	if err = loadSnapshot(ctx, scratch, file); err == nil {
		err = scratch.transact(ctx, migrateQuietly)
	}
	if err != nil {
		return 0, sqliteError(file, err)
	}
	err = onPostgres(ctx, url, func(to *pool, _ string) error {
		return to.transact(ctx, func(tx querier) (err error) {
			rows, err = copyTables(querier{ctx: ctx, pool: scratch}, tx)
			return err
		})
	})
	return rows, err
}

// loadSnapshot fills the one connection of scratch with one moment of file.
func loadSnapshot(ctx context.Context, scratch *pool, file string) error {
	uri, err := sqliteURI(file, readingMode(file))
	if err != nil {
		return err
	}
	conn, err := scratch.db.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	type restorer interface {
		NewRestore(uri string) (*sqlite.Backup, error)
	}
	return conn.Raw(func(c any) error {
		restore, err := c.(restorer).NewRestore(uri)
		if err != nil {
			return err
		}
		const allPages = -1
		_, err = restore.Step(allPages)
		return cmp.Or(err, restore.Finish())
	})
}

func copyTables(from, to querier) (rows int, err error) {
	if err := migrateQuietly(to); err != nil {
		return 0, err
	}
	var names []string
	for _, table := range tables {
		names = append(names, table.name)
		n, err := copyTable(from, to, table.name)
		if err != nil {
			return 0, fmt.Errorf("table %s: %w", table.name, err)
		}
		rows += int(n)
	}
	_, err = to.unbound().exec(`ANALYZE ` + strings.Join(names, ", ")) // or else the first queries are planned for empty tables
	return rows, err
}

func copyTable(from, to querier, table string) (copied int64, err error) {
	var present int
	if err := to.each(into(&present), `SELECT COUNT(*) FROM `+table); err != nil {
		return 0, err
	}
	if present > 0 {
		return 0, errors.New("the target has data already: copy into a new, empty database")
	}
	rows, err := from.pool.db.QueryContext(from.ctx, `SELECT * FROM `+table)
	if err != nil {
		return 0, err
	}
	defer rows.Close() //nolint:errcheck // Err reports it
	columns, err := rows.Columns()
	if err != nil {
		return 0, err
	}
	values, pointers := make([]any, len(columns)), make([]any, len(columns))
	for i := range values {
		pointers[i] = &values[i]
	}
	next := pgx.CopyFromFunc(func() ([]any, error) {
		if !rows.Next() {
			return nil, rows.Err()
		}
		return values, rows.Scan(pointers...)
	})
	err = onDriver(to.tx.(*sql.Conn), func(c *pgx.Conn) (err error) {
		copied, err = c.CopyFrom(to.ctx, pgx.Identifier{table}, columns, next)
		return err
	})
	return copied, err
}
