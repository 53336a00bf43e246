package storage

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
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

var postgresDialect = dialect{
	translate:      remembered(toPostgres),
	transaction:    postgresTransaction,
	findSchema:     `SELECT COUNT(*) FROM pg_tables WHERE schemaname = current_schema() AND tablename = 'schema_version'`,
	mayMigrate:     mayCreateTables,
	lockSchema:     `SET LOCAL lock_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0; SELECT pg_advisory_xact_lock(hashtext('lolbot schema'))`,
	timeout:        postgresTimeout,
	driverPrepares: true,
}

func openPostgres(ctx context.Context, source string, log *slog.Logger) (*Store, error) {
	config, pooled, err := postgresConfig(ctx, source)
	if err != nil {
		return nil, err
	}
	s := newStore(postgresPool(config, postgresReaders), postgresPool(config, postgresWriters), log.With("database", postgresName(config)))
	s.news.notifier = newNotifier(s.reader)
	s.news.follow = func(ctx context.Context, changed func(bool)) {
		if pooled { // there LISTEN succeeds, and hears nothing
			poll(ctx, s.reader, `SELECT pg_current_snapshot()::text`, changed)
		} else {
			s.news.notifier.listen(ctx, config, changed)
		}
	}
	s.chores.start(s.news.notifier.run)
	upgraded, err := upgrade(ctx, s.writer, s.log, withoutWriters)
	if err != nil {
		return nil, errors.Join(postgresError(config, err), s.Close())
	} else if upgraded {
		s.news.committed(true)
	}
	return s, nil
}

// withoutWriters waits for the writes in hand. Each begins by reading the format, so any later one sees the new.
func withoutWriters(tx querier, change func() error) error {
	if err := tx.script(`LOCK TABLE schema_version`); err != nil {
		return err
	}
	return change()
}

// onPostgres lends use a connection to the database as it is, with no migration.
func onPostgres(ctx context.Context, source string, use func(p *pool, name string) error) error {
	config, _, err := postgresConfig(ctx, source)
	if err != nil {
		return err
	}
	p := postgresPool(config, 1)
	return postgresError(config, errors.Join(use(p, postgresName(config)), p.db.Close()))
}

func postgresConfig(ctx context.Context, source string) (config *pgx.ConnConfig, pooled bool, err error) {
	config, err = pgx.ParseConfig(source)
	if err != nil || cutPassword(source) {
		// The driver's error quotes the URL, and can miss a misplaced password.
		return nil, false, errors.New("the database URL is not valid: write postgres://user:password@host:5432/name, with any @ : / # or % in the password percent-encoded")
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = postgresTimeout
	}
	pooled, err = behindPooler(ctx, config)
	if pooled && !strings.Contains(source, "default_query_exec_mode=") {
		// The next transaction may get another session, which lacks the prepared statements.
		config.DefaultQueryExecMode = pgx.QueryExecModeCacheDescribe
	}
	return config, pooled, postgresError(config, err)
}

// cutPassword reports whether a / or # has moved part of the password into the
// names that errors quote.
func cutPassword(source string) bool {
	u, err := url.Parse(source)
	return err == nil && strings.Contains(u.EscapedPath()+u.Fragment, "@")
}

func postgresPool(config *pgx.ConnConfig, connections int) *pool {
	return newPool(stdlib.OpenDB(*config), postgresDialect, connections)
}

// postgresName names a database without its password.
func postgresName(config *pgx.ConnConfig) string { return config.Database + " on " + config.Host }

func postgresError(config *pgx.ConnConfig, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("database %s: %w", postgresName(config), err)
}

// mayCreateTables names the right that PostgreSQL 15 stopped giving to everyone.
func mayCreateTables(q querier) error {
	var user, schema string
	var allowed bool
	err := q.each(into(&user, &schema, &allowed), `SELECT quote_ident(current_user),
		COALESCE(quote_ident(current_schema()), ''), COALESCE(has_schema_privilege(current_schema(), 'CREATE'), false)`)
	switch {
	case err != nil || allowed:
		return err
	case schema == "":
		return fmt.Errorf("the search_path names no schema that %s may use: create one, or grant USAGE and CREATE on it", user)
	}
	return fmt.Errorf("%[1]s lacks the CREATE right, which PostgreSQL 15 and later do not give by default: as the database's owner, run GRANT CREATE ON SCHEMA %[2]s TO %[1]s", user, schema)
}
