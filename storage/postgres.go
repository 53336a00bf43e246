package storage

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
)

const (
	postgresReaders = 6
	postgresWriters = 6
	postgresTimeout = 10 * time.Second
)

func openPostgres(ctx context.Context, url string) (*Store, error) {
	config, err := pgx.ParseConfig(url)
	if err != nil {
		// The driver's error quotes the URL, and can miss a misplaced password.
		return nil, errors.New("the database URL is not valid: write postgres://user:password@host:5432/name, with any @ : / # or % in the password percent-encoded")
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = postgresTimeout
	}
	d := dialect{
		translate:      toPostgres,
		lockSchema:     `SELECT pg_advisory_xact_lock(hashtext('lolbot schema'))`,
		timeout:        postgresTimeout,
		parallelWrites: true,
	}
	s := &Store{
		reader: newPool(stdlib.OpenDB(*config), d, postgresReaders),
		writer: newPool(stdlib.OpenDB(*config), d, postgresWriters),
	}
	if err := migrate(ctx, s.writer); err != nil {
		return nil, errors.Join(fmt.Errorf("database %s on %s: %w", config.Database, config.Host, err), s.Close())
	}
	return s, nil
}

// SQLite's INTEGER and REAL have 64 bits.
var postgresTypes = strings.NewReplacer("INTEGER", "BIGINT", "REAL", "DOUBLE PRECISION", " WITHOUT ROWID", "")

// toPostgres translates the types in a statement and numbers its placeholders.
func toPostgres(sql string) string {
	var out strings.Builder
	for i, part := range strings.Split(postgresTypes.Replace(sql), "?") {
		if i > 0 {
			out.WriteString("$" + strconv.Itoa(i))
		}
		out.WriteString(part)
	}
	return out.String()
}
