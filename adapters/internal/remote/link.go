package remote

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"sync"
	"time"
)

// Backoff returns the pause after a number of failures in a row, the last of
// which was err. It doubles up to 15 s, unless the platform has named a wait.
func Backoff(failures int, err error) time.Duration {
	const first, longest = 200 * time.Millisecond, 15 * time.Second
	pause := min(first<<min(failures-1, 10), longest)
	return max(pause/2+rand.N(pause/2), AsError(err).RetryAfter)
}

// Sleep waits for d, and reports false if ctx ended first.
func Sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return ctx.Err() == nil
	case <-ctx.Done():
		return false
	}
}

// Persist calls try until it no longer fails in a [Temporary] way, or ctx ends.
// Then the error wraps both the last failure and the context's error.
func Persist(ctx context.Context, try func() error) error {
	var earlier error
	for failures := 1; ; failures++ {
		err := try()
		if !Temporary(err) {
			return err
		}
		if ctx.Err() != nil && earlier != nil { // this try may only have been cut short
			err = fmt.Errorf("%w, after %w", err, earlier)
		}
		if !Sleep(ctx, Backoff(failures, err)) {
			return fmt.Errorf("%w (gave up: %w)", err, ctx.Err())
		}
		earlier = err
	}
}

// Briefly is [Persist] for as long as someone can wait for their answer.
func Briefly(ctx context.Context, try func(context.Context) error) error {
	const patience = 2500 * time.Millisecond
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	return Persist(ctx, func() error { return try(ctx) })
}

var errNotYet = errors.New("not connected yet")

// A Link is the state of a connection. It logs a line when that changes, and
// not for each failure.
type Link struct {
	log *slog.Logger
	mu  sync.Mutex
	err error
}

// NewLink returns a link that is not connected yet.
func NewLink(log *slog.Logger) *Link { return &Link{log: log, err: errNotYet} }

// Err returns why the link is down, or nil.
func (l *Link) Err() error {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.err
}

// Report records the result of using the link, and returns it.
func (l *Link) Report(ctx context.Context, err error) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	switch {
	case ctx.Err() != nil || Is(err, BadToken) || Is(err, BadSetting): // the program is about to say why it stops
	case err == nil && l.err != nil:
		l.log.Info("connected")
	case isRefusal(err) && (l.err == nil || l.err.Error() != err.Error()): // news even during an outage
		l.log.Error("not connected", "error", err)
	case err != nil && (l.err == nil || errors.Is(l.err, errNotYet)):
		l.log.Warn("not connected; trying again with back-off", "error", err)
	}
	l.err = err
	return err
}

// isRefusal reports whether err is the platform's considered answer, and not an accident.
func isRefusal(err error) bool {
	e, ok := errors.AsType[*Error](err)
	return ok && e.Kind == Refused
}

// Establish persists with try, and reports each failure but not the success.
func (l *Link) Establish(ctx context.Context, try func() error) error {
	return Persist(ctx, func() error {
		if err := try(); err != nil {
			return l.Report(ctx, err)
		}
		return nil
	})
}

// WatchInterval is how often an adapter asks whether events can still reach it.
const WatchInterval = 20 * time.Second

// Watch keeps the link's state true, by calling probe at once, then at an
// interval, and sooner after a failure. It returns when ctx ends or the token is rejected.
func (l *Link) Watch(ctx context.Context, interval time.Duration, probe func() error) error {
	for failures := 0; ; {
		pause := interval
		switch err := l.Report(ctx, probe()); {
		case err == nil:
			failures = 0
		case Is(err, BadToken):
			return err
		default:
			failures++
			pause = Backoff(failures, err)
		}
		if !Sleep(ctx, pause) {
			return nil
		}
	}
}
