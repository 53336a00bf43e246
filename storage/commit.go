package storage

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"

	"lolbot/game/match"
)

const (
	// serverRun changes when PostgreSQL restarts, or recovers from a crash and so
	// resets its statistics. It may then give a lost transaction's ID to another.
	serverRun = `concat(extract(epoch FROM pg_postmaster_start_time()), ' ', extract(epoch FROM pg_stat_get_bgwriter_stat_reset_time()))`

	// lockLimits keep a stranger's lock from holding up a write, and a frozen process from holding its own.
	// The first outlasts the second that PostgreSQL takes to find a deadlock.
	lockLimits = `SET LOCAL lock_timeout = '2s'; SET LOCAL idle_in_transaction_session_timeout = '5s'`

	deadlock, readOnly = "40P01", "25006"
	mostTries          = 3

	// inquiryPause is the time between two questions about a commit.
	inquiryPause = 50 * time.Millisecond
)

// A receipt names a PostgreSQL transaction, so that its fate can be asked for.
type receipt struct{ id, serverRun string }

// postgresTransaction commits what work does. A commit that is slow, or whose
// answer is lost, may still take effect, so the server is asked whether it did.
func postgresTransaction(ctx context.Context, p *pool, work func(tx querier) error) error {
	inDoubt, err := tryTransaction(ctx, p, work)
	for tries := 1; tries < mostTries; tries++ {
		if code := codeOf(err); code == readOnly {
			p.reconnect()
		} else if code != deadlock {
			break
		}
		inDoubt, err = tryTransaction(ctx, p, work)
	}
	if inDoubt == nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), p.timeout)
	defer cancel()
	switch inDoubt.fate(ctx, p.db) {
	case "committed":
		return nil
	case "aborted":
		return fmt.Errorf("%w: %w", match.ErrDatabase, err)
	}
	return fmt.Errorf("%w: %w", match.ErrUnconfirmed, err)
}

// codeOf returns the SQLSTATE of PostgreSQL's refusal, or "".
func codeOf(err error) string {
	if refusal, ok := errors.AsType[*pgconn.PgError](err); ok {
		return refusal.Code
	}
	return ""
}

// tryTransaction returns a receipt only if it is the commit that fails.
func tryTransaction(ctx context.Context, p *pool, work func(tx querier) error) (*receipt, error) {
	conn, err := p.db.Conn(ctx)
	if err != nil {
		return nil, fault(ctx, err)
	}
	defer release(ctx, conn)
	r, err := begin(ctx, conn)
	if err != nil {
		return nil, fault(ctx, err)
	}
	if err := work(querier{ctx, p, conn}); err != nil {
		return nil, err
	}
	if err := commit(ctx, conn); err != nil {
		return &r, err
	}
	return nil, nil
}

// begin gets the receipt in the round trip of BEGIN, which [sql.Tx] cannot do.
func begin(ctx context.Context, conn *sql.Conn) (r receipt, err error) {
	err = onWire(conn, func(wire *pgconn.PgConn) error {
		results, err := wire.Exec(ctx, `BEGIN; SELECT pg_current_xact_id(), `+serverRun+`; `+lockLimits).ReadAll()
		if err == nil {
			row := results[1].Rows[0]
			r = receipt{string(row[0]), string(row[1])}
		}
		return err
	})
	return r, err
}

func commit(ctx context.Context, conn *sql.Conn) error {
	return onWire(conn, func(wire *pgconn.PgConn) error {
		results, err := wire.Exec(ctx, `COMMIT`).ReadAll()
		if err == nil && results[0].CommandTag.String() == "ROLLBACK" { // a statement had failed
			return pgx.ErrTxCommitRollback
		}
		return err
	})
}

// release rolls back what is not committed, or else drops the connection, so
// that no lock stays held.
func release(ctx context.Context, conn *sql.Conn) {
	const idle = 'I'
	_ = onWire(conn, func(wire *pgconn.PgConn) error {
		if wire.IsClosed() || wire.TxStatus() != idle && wire.Exec(ctx, `ROLLBACK`).Close() != nil {
			return driver.ErrBadConn
		}
		return nil
	})
	_ = conn.Close() // it fails only if the connection was dropped
}

func onWire(conn *sql.Conn, use func(*pgconn.PgConn) error) error {
	return onDriver(conn, func(c *pgx.Conn) error { return use(c.PgConn()) })
}

func onDriver(conn *sql.Conn, use func(*pgx.Conn) error) error {
	return conn.Raw(func(c any) error { return use(c.(*stdlib.Conn).Conn()) })
}

// fate waits for the transaction to end, and returns "committed", "aborted",
// or "" if that cannot be known before ctx ends.
func (r receipt) fate(ctx context.Context, db *sql.DB) string {
	const query = `SELECT CASE WHEN ` + serverRun + ` = $1 THEN pg_xact_status($2::text::xid8) END`
	for {
		var status sql.NullString
		err := db.QueryRowContext(ctx, query, r.serverRun, r.id).Scan(&status)
		if err == nil && status.String != "in progress" {
			return status.String
		}
		select {
		case <-ctx.Done():
			return ""
		case <-time.After(inquiryPause):
		}
	}
}
