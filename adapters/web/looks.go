package web

import (
	"context"
	"log/slog"
	"maps"
	"sync"
	"time"

	"lolbot/game/record"
)

// A look that is not renewed runs out, so that a killed process keeps nobody from being pinged for long.
const renewLooksEvery, lookLife = 10 * time.Second, 25 * time.Second

type lookStore interface {
	NoteLooks(ctx context.Context, ended, open []record.Look, now, until time.Time) error
}

// looks tells every process which players have their match open here, and so need no ping.
type looks struct {
	store   lookStore
	now     func() time.Time
	log     *slog.Logger
	changed chan struct{}

	mu      sync.Mutex
	streams map[record.Look]int
	news    map[record.Look]int // those of them that have changed since they were last stored
}

func newLooks(store lookStore, now func() time.Time, log *slog.Logger) *looks {
	return &looks{store: store, now: now, log: log, changed: make(chan struct{}, 1), streams: map[record.Look]int{}, news: map[record.Look]int{}}
}

func (l *looks) open(look record.Look) (end func()) {
	l.count(look, 1)
	return func() { l.count(look, -1) }
}

func (l *looks) count(look record.Look, by int) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.streams[look] += by
	if l.news[look] = l.streams[look]; l.streams[look] == 0 {
		delete(l.streams, look)
	}
	select {
	case l.changed <- struct{}{}:
	default:
	}
}

// keep stores each change at once, and renews all now and then, until ctx ends.
func (l *looks) keep(ctx context.Context) {
	for renew := time.Tick(renewLooksEvery); ctx.Err() == nil; {
		select {
		case <-l.changed:
			l.save(ctx, false)
		case <-renew:
			l.save(ctx, true)
		case <-ctx.Done():
		}
	}
}

func (l *looks) save(ctx context.Context, all bool) {
	l.mu.Lock()
	if all {
		maps.Copy(l.news, l.streams)
	}
	var ended, open []record.Look
	for look, streams := range l.news {
		if streams == 0 {
			ended = append(ended, look)
		} else {
			open = append(open, look)
		}
	}
	clear(l.news)
	l.mu.Unlock()
	if ended == nil && open == nil {
		return
	}
	if err := l.store.NoteLooks(ctx, ended, open, l.now(), l.now().Add(lookLife)); err != nil {
		l.log.Warn("could not note who is looking at a game", "error", err)
	}
}
