package storage

import (
	"cmp"
	"context"
	"database/sql"
)

// A querier runs statements for one call, in a transaction if it has one.
type querier struct {
	ctx  context.Context
	pool *pool
	tx   transaction
}

// A transaction is a [sql.Tx], or a [sql.Conn] on which one has begun.
type transaction interface {
	ExecContext(context.Context, string, ...any) (sql.Result, error)
	QueryContext(context.Context, string, ...any) (*sql.Rows, error)
	QueryRowContext(context.Context, string, ...any) *sql.Row
}

// unbound returns the querier for work that takes as long as the database is large. It
// prepares nothing, which would take a connection that cannot see the transaction's tables.
func (q querier) unbound() querier {
	q.pool = &pool{dialect: q.pool.dialect, db: q.pool.db}
	q.pool.timeout, q.pool.driverPrepares = 0, true
	return q
}

// A statement is what both a prepared and an unprepared query can do.
type statement interface {
	ExecContext(context.Context, ...any) (sql.Result, error)
	QueryContext(context.Context, ...any) (*sql.Rows, error)
}

func (q querier) statement(ctx context.Context, query string) (statement, error) {
	if q.pool.driverPrepares {
		return unprepared{cmp.Or[transaction](q.tx, q.pool.db), q.pool.translate(query)}, nil
	}
	stmt, err := q.pool.prepare(ctx, query)
	if tx, ok := q.tx.(*sql.Tx); ok && err == nil {
		stmt = tx.StmtContext(ctx, stmt)
	}
	return stmt, err
}

// unprepared leaves preparing to the driver, which knows whether the connection
// can keep a statement. Preparing on the pool also takes a second connection,
// which a crowd of transactions would wait for in vain.
type unprepared struct {
	tx    transaction
	query string
}

func (u unprepared) ExecContext(ctx context.Context, args ...any) (sql.Result, error) {
	return u.tx.ExecContext(ctx, u.query, args...)
}

func (u unprepared) QueryContext(ctx context.Context, args ...any) (*sql.Rows, error) {
	return u.tx.QueryContext(ctx, u.query, args...)
}

// exec returns the number of rows that a statement changed.
func (q querier) exec(query string, args ...any) (int64, error) {
	ctx, cancel := q.pool.bound(q.ctx)
	defer cancel()
	stmt, err := q.statement(ctx, query)
	if err != nil {
		return 0, fault(ctx, err)
	}
	result, err := stmt.ExecContext(ctx, args...)
	if err != nil {
		return 0, fault(ctx, err)
	}
	changed, err := result.RowsAffected()
	return changed, fault(ctx, err)
}

// each calls scan for every row of a query.
func (q querier) each(scan func(*sql.Rows) error, query string, args ...any) error {
	if q.pool == nil {
		return nil
	}
	ctx, cancel := q.pool.bound(q.ctx)
	defer cancel()
	stmt, err := q.statement(ctx, query)
	if err != nil {
		return fault(ctx, err)
	}
	rows, err := stmt.QueryContext(ctx, args...)
	if err != nil {
		if codeOf(err) == readOnly { // a read that locks
			q.pool.reconnect()
		}
		return fault(ctx, err)
	}
	defer rows.Close() //nolint:errcheck // Err reports it
	for rows.Next() {
		if err := scan(rows); err != nil {
			return fault(ctx, err)
		}
	}
	return fault(ctx, rows.Err())
}

// into returns a scan function that fills dest, for a query of at most one row.
func into(dest ...any) func(*sql.Rows) error {
	return func(rows *sql.Rows) error { return rows.Scan(dest...) }
}

// onto returns a scan function that appends to list, for a query of one column.
func onto[T any](list *[]T) func(*sql.Rows) error {
	return func(rows *sql.Rows) error {
		*list = append(*list, *new(T))
		return rows.Scan(&(*list)[len(*list)-1])
	}
}

func bit(b bool) int64 {
	if b {
		return 1
	}
	return 0
}
