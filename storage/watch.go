package storage

import (
	"context"
	"database/sql"
	"sync"
	"time"
)

// pollEvery is how often a process that cannot listen asks whether another has written.
const pollEvery = time.Second

// news tells of commits, in this process and in others. It is only a hint, and may be lost.
type news struct {
	follow   func(ctx context.Context, changed func(urgent bool)) // other processes, until ctx ends
	notifier *notifier                                            // nil where they find out by asking

	ctx       context.Context // ends when the store is closed
	cancel    context.CancelFunc
	following sync.Once
	running   sync.WaitGroup

	mu       sync.RWMutex
	watchers map[*func(urgent bool)]struct{}
}

func newNews(follow func(context.Context, func(urgent bool)), notifier *notifier) *news {
	n := &news{follow: follow, notifier: notifier, watchers: map[*func(bool)]struct{}{}}
	if n.ctx, n.cancel = context.WithCancel(context.Background()); notifier != nil {
		n.running.Go(func() { notifier.run(n.ctx) })
	}
	return n
}

// Watch calls changed after commits by any process, until ctx ends. One is urgent
// if it has left a board that someone is waiting for. Changed must not block.
func (s *Store) Watch(ctx context.Context, changed func(urgent bool)) {
	n := s.news
	n.following.Do(func() { n.running.Go(func() { n.follow(n.ctx, n.tell) }) })
	n.mu.Lock()
	defer n.mu.Unlock()
	n.watchers[&changed] = struct{}{}
	context.AfterFunc(ctx, func() {
		n.mu.Lock()
		defer n.mu.Unlock()
		delete(n.watchers, &changed)
	})
}

// committed spreads the news of one of this process's commits.
func (n *news) committed(urgent bool) {
	if n.tell(urgent); n.notifier != nil {
		n.notifier.raise(urgent)
	}
}

func (n *news) tell(urgent bool) {
	n.mu.RLock()
	defer n.mu.RUnlock()
	for changed := range n.watchers {
		(*changed)(urgent)
	}
}

func (n *news) stop() {
	n.cancel()
	n.running.Wait()
}

// poll calls changed whenever the answer to a query differs from the last, until
// ctx ends. It keeps one connection, since SQLite's answer holds only for that.
func poll(ctx context.Context, p *pool, query string, changed func(urgent bool)) {
	var conn *sql.Conn
	var last string
	ask := func() (mark string, err error) {
		ctx, cancel := p.bound(ctx)
		defer cancel()
		if conn == nil {
			if conn, err = p.db.Conn(ctx); err != nil {
				return "", err
			}
		}
		err = conn.QueryRowContext(ctx, query).Scan(&mark)
		return mark, err
	}
	hangUp := func() {
		if conn != nil {
			_, conn = conn.Close(), nil // it only goes back to the pool
		}
	}
	defer hangUp()
	for ok := true; ok; ok = pause(ctx, pollEvery) {
		mark, err := ask()
		if err != nil {
			hangUp()
		}
		if mark != last {
			changed(false)
		}
		last = mark
	}
}

// pause reports false if ctx ends first.
func pause(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}
