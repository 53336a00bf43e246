package storage

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"

	"lolbot/game/match"
)

// errSlow tells the store's own time limit from a caller's.
var errSlow = errors.New("the database took too long")

// fault blames the database for err, unless it is one of the store's answers or
// the caller has given up.
func fault(ctx context.Context, err error) error {
	switch {
	case err == nil, isRefusal(err), errors.Is(err, match.ErrNotFound), errors.Is(err, match.ErrDatabase):
		return err
	case ctx.Err() != nil && !errors.Is(context.Cause(ctx), errSlow):
		return ctx.Err()
	}
	return fmt.Errorf("%w: %w", match.ErrDatabase, err)
}

// recovering turns a panic of work into its error. SQLite's writes run on the
// batcher's goroutine, where no caller could recover.
func recovering(work func(tx querier) error) func(tx querier) error {
	return func(tx querier) (err error) {
		defer func() {
			if cause := recover(); cause != nil {
				err = fmt.Errorf("a write panicked: %v\n%s", cause, debug.Stack())
			}
		}()
		return work(tx)
	}
}
