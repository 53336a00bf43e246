package storage

import (
	"context"
	"crypto/rand"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
)

const urgentMark = "!"

// A notifier tells the other processes on a PostgreSQL database of this one's
// commits. It does so afterwards, and once for many: inside a transaction,
// NOTIFY makes all commits take turns.
type notifier struct {
	pool          *pool
	name          string // by which a process knows its own notices
	urgent, other chan struct{}
}

func newNotifier(p *pool) *notifier {
	return &notifier{p, rand.Text(), make(chan struct{}, 1), make(chan struct{}, 1)}
}

func (n *notifier) raise(urgent bool) {
	if urgent {
		signal(n.urgent)
	} else {
		signal(n.other)
	}
}

// run sends urgent notices at once, and others at most once a second, until ctx ends.
func (n *notifier) run(ctx context.Context) {
	other, rested := n.other, (<-chan time.Time)(nil)
	for ctx.Err() == nil {
		select {
		case <-n.urgent:
			n.send(urgentMark)
		case <-other:
			n.send("")
			other, rested = nil, time.After(pollEvery)
		case <-rested:
			other = n.other
		case <-ctx.Done():
		}
	}
	if len(n.urgent)+len(n.other) > 0 {
		n.send(urgentMark)
	}
}

func (n *notifier) send(mark string) {
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	_, _ = n.pool.db.ExecContext(ctx, `SELECT pg_notify('lolbot', $1)`, n.name+mark) // it is only a hint
}

// listen calls changed for the other processes' notices, until ctx ends.
func (n *notifier) listen(ctx context.Context, config *pgx.ConnConfig, changed func(urgent bool)) {
	for ok := true; ok; ok = pause(ctx, pollEvery) {
		conn, err := pgx.ConnectConfig(ctx, config)
		if err != nil {
			changed(false)
			continue
		}
		_, err = conn.Exec(ctx, `LISTEN lolbot`)
		changed(false) // for all that was missed
		for err == nil {
			notice, failure := conn.WaitForNotification(ctx)
			if err = failure; err == nil && !strings.HasPrefix(notice.Payload, n.name) {
				changed(strings.HasSuffix(notice.Payload, urgentMark))
			}
		}
		_ = conn.Close(ctx) // it has failed already
	}
}
