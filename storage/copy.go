package storage

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"strings"
)

// tables lists every table that holds data. A test compares it with the schema.
var tables = []string{
	"matches", "boards", "events", "ratings", "settings", "allowed_places", "puzzle_tries", "preferences", "setups", "pings", "missed_boards", "calls", "start_links", "focus",
	"daily_secret", "puzzle_help", "puzzle_places", "subscriptions", "practice",
}

// Copy copies one moment of the SQLite database in file into the empty
// PostgreSQL database at url, whole or not at all. It returns the number of rows.
func Copy(ctx context.Context, file, url string) (rows int, err error) {
	if isPostgres(file) || !isPostgres(url) {
		return 0, errors.New("a copy goes from a SQLite file to a postgres:// URL")
	}
	if _, err := os.Stat(file); err != nil {
		return 0, fmt.Errorf("no database to copy: %w", err)
	}
	from, err := Open(ctx, file)
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, from.Close()) }()
	to, err := Open(ctx, url)
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, to.Close()) }()

	snapshot, err := from.reader.db.BeginTx(ctx, &sql.TxOptions{ReadOnly: true})
	if err != nil {
		return 0, err
	}
	defer snapshot.Rollback() //nolint:errcheck // it only reads
	err = to.writer.transact(ctx, func(tx querier) error {
		for _, table := range tables {
			n, err := copyTable(querier{ctx, from.reader, snapshot}, tx, table)
			if err != nil {
				return fmt.Errorf("table %s: %w", table, err)
			}
			rows += n
		}
		return nil
	})
	return rows, err
}

func copyTable(from, to querier, table string) (copied int, err error) {
	var present int
	if err := to.each(into(&present), `SELECT COUNT(*) FROM `+table); err != nil {
		return 0, err
	}
	if present > 0 {
		return 0, errors.New("the target has data already: copy into a new, empty database")
	}
	err = from.each(func(rows *sql.Rows) error {
		columns, err := rows.Columns()
		if err != nil {
			return err
		}
		values, pointers := make([]any, len(columns)), make([]any, len(columns))
		for i := range values {
			pointers[i] = &values[i]
		}
		if err := rows.Scan(pointers...); err != nil {
			return err
		}
		copied++
		list := strings.Join(columns, ", ")
		_, err = to.exec(`INSERT INTO `+table+` (`+list+`) VALUES (`+placeholders(list)+`)`, values...)
		return err
	}, `SELECT * FROM `+table)
	return copied, err
}
