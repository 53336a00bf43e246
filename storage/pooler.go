package storage

import (
	"context"
	"errors"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

var errSearchPath = errors.New("the connection pooler does not pass search_path on: remove it from the URL, and run ALTER ROLE name SET search_path = schema")

// behindPooler reports whether config leads to a pooler such as PgBouncer. One
// greets its clients with a made-up process ID, since their sessions change.
func behindPooler(ctx context.Context, config *pgx.ConnConfig) (bool, error) {
	conn, err := pgx.ConnectConfig(ctx, config)
	if e, ok := errors.AsType[*pgconn.PgError](err); ok && strings.Contains(e.Message, "unsupported startup parameter: search_path") {
		return false, errSearchPath
	} else if err != nil {
		return false, err
	}
	ctx, cancel := context.WithTimeoutCause(ctx, postgresTimeout, errSlow)
	defer cancel()
	defer conn.Close(ctx)
	var process uint32
	var searchPath string
	err = conn.QueryRow(ctx, `SELECT pg_backend_pid(), current_setting('search_path')`, pgx.QueryExecModeExec).Scan(&process, &searchPath)
	if err != nil {
		return false, err
	}
	// A pooler that is told to ignore it would silently open another schema.
	if wanted, ok := config.RuntimeParams["search_path"]; ok && wanted != searchPath {
		return false, errSearchPath
	}
	return process != conn.PgConn().PID(), nil
}
