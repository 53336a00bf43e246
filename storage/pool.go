package storage

import (
	"context"
	"database/sql"
	"sync"
	"time"
)

// A dialect holds what differs between the databases.
type dialect struct {
	translate   func(sql string) string
	transaction func(context.Context, *pool, func(tx querier) error) error
	mayMigrate  func(querier) error // says which right a migration would lack
	findSchema  string              // counts the tables named schema_version
	lockSchema  string              // makes other processes wait for a migration, if a transaction does not
	scrub       string              // drops the copies of erased rows from the log, if that can be done
	// timeout bounds a read or a write. It is 0 for SQLite, whose busy timeout does
	// that without the goroutine that watching a context costs.
	timeout        time.Duration
	driverPrepares bool
}

// A pool is a set of connections that prepares each statement once.
type pool struct {
	dialect
	db          *sql.DB
	connections int

	mu       sync.RWMutex
	prepared map[string]*sql.Stmt
}

func newPool(db *sql.DB, d dialect, connections int) *pool {
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return &pool{dialect: d, db: db, connections: connections, prepared: map[string]*sql.Stmt{}}
}

// reconnect drops the idle connections. One that was opened while the database was read-only stays so.
func (p *pool) reconnect() {
	p.db.SetMaxIdleConns(0)
	p.db.SetMaxIdleConns(p.connections)
}

func (p *pool) prepare(ctx context.Context, query string) (*sql.Stmt, error) {
	p.mu.RLock()
	stmt := p.prepared[query]
	p.mu.RUnlock()
	if stmt != nil {
		return stmt, nil
	}
	stmt, err := p.db.PrepareContext(ctx, p.translate(query))
	if err != nil {
		return nil, err
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if first := p.prepared[query]; first != nil {
		return first, stmt.Close()
	}
	p.prepared[query] = stmt
	return stmt, nil
}

func (p *pool) bound(ctx context.Context) (context.Context, context.CancelFunc) {
	if p.timeout == 0 {
		return context.WithoutCancel(ctx), func() {}
	}
	return context.WithTimeoutCause(ctx, p.timeout, errSlow)
}

// transact commits what work does, unless it fails.
func (p *pool) transact(ctx context.Context, work func(tx querier) error) error {
	return p.transaction(ctx, p, work)
}

// emptyLog does nothing if a reader or a writer is in the way. The log is then overwritten later.
func (p *pool) emptyLog(ctx context.Context) {
	if p.scrub != "" {
		_, _ = p.db.ExecContext(context.WithoutCancel(ctx), p.scrub)
	}
}
