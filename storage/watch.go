package storage

import (
	"context"
	"database/sql"
	"sync"
	"time"

	"lolbot/game/match"
)

// pollEvery is how often a process that cannot listen asks whether another has written.
const pollEvery = time.Second

// news tells of commits, in this process and in others. It is only a hint, and may be lost.
type news struct {
	follow    func(ctx context.Context, changed func(urgent bool)) // other processes, until ctx ends
	notifier  *notifier                                            // nil where they find out by asking
	following sync.Once

	commits audience[bool] // are told whether one is urgent
	saves   audience[match.Match]
}

// An audience is those who are told of something, each until their context ends.
type audience[News any] struct {
	mu      sync.RWMutex
	members map[*func(News)]struct{}
}

func (a *audience[News]) join(ctx context.Context, hear func(News)) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.members == nil {
		a.members = map[*func(News)]struct{}{}
	}
	a.members[&hear] = struct{}{}
	context.AfterFunc(ctx, func() {
		a.mu.Lock()
		defer a.mu.Unlock()
		delete(a.members, &hear)
	})
}

func (a *audience[News]) tell(news News) {
	a.mu.RLock()
	defer a.mu.RUnlock()
	for hear := range a.members {
		(*hear)(news)
	}
}

// Watch calls changed after commits by any process, until ctx ends. One is urgent
// if it has left a board that someone is waiting for. Changed must not block.
func (s *Store) Watch(ctx context.Context, changed func(urgent bool)) {
	s.news.commits.join(ctx, changed)
	s.news.following.Do(s.followOthers)
}

func (s *Store) followOthers() {
	changed := make(chan struct{}, 1)
	s.chores.start(func(ctx context.Context) { s.watchFormat(ctx, changed) })
	s.chores.start(func(ctx context.Context) {
		s.news.follow(ctx, func(urgent bool) {
			signal(changed)
			s.news.commits.tell(urgent)
		})
	})
}

// WatchSaves calls saved with each match that this process stores by [Store.Save], until ctx ends. It must not block.
func (s *Store) WatchSaves(ctx context.Context, saved func(match.Match)) {
	s.news.saves.join(ctx, saved)
}

// committed spreads the news of one of this process's commits.
func (n *news) committed(urgent bool) {
	if n.commits.tell(urgent); n.notifier != nil {
		n.notifier.raise(urgent)
	}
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
