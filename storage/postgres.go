package storage

import (
	"context"
	"errors"
	"fmt"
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
		translate:      remembered(toPostgres),
		transaction:    postgresTransaction,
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
