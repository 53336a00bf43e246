package storage

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"syscall"
	"time"

	sqlite3 "modernc.org/sqlite/lib"

	"lolbot/storage/internal/spare"
)

// upgradeFile is upgrade, which a copy beside the file lets the operator undo.
func upgradeFile(ctx context.Context, p *pool, path string, log *slog.Logger) error {
	var kept string
	upgraded, err := upgrade(ctx, p, log, func(tx querier, change func() error) error {
		kept = spare.Name(path, spare.Upgrade)
		log.Info("keeping a copy first", "copy", kept, "until", time.Now().Add(spare.KeptFor).UTC().Format(time.DateOnly))
		return keepCopy(tx, path, kept, change)
	})
	if upgraded {
		p.emptyLog(ctx) // it holds every page that has changed
	}
	if err == nil || kept == "" {
		return err
	}
	// A commit that fails may have taken effect. If not, each new try would leave another copy.
	if format, unread := readFormat(querier{ctx: context.WithoutCancel(ctx), pool: p}); unread == nil && format < len(migrationFiles) {
		_ = os.Remove(kept) // it may not have been finished
	}
	return explainNoRoom(path, err)
}

// keepCopy runs in the migration's transaction, so the copy lacks no move. It gets
// its name just before the commit, so that the next try clears up after a kill.
func keepCopy(tx querier, path, kept string, change func() error) error {
	partial, err := spare.Begin(path + string(spare.Upgrade))
	if err != nil {
		return err
	}
	defer partial.Discard()
	partial.BelongWith(path)
	if err := snapshot(tx.ctx, tx.pool, partial); err != nil {
		return fmt.Errorf("keeping a copy: %w", err)
	}
	if err := change(); err != nil {
		return err
	}
	return partial.Finish(kept)
}

func explainNoRoom(path string, err error) error {
	code := sqliteCode(err) // SQLite takes a quota for a fault of input and output
	info, gone := os.Stat(path)
	if gone != nil || code != sqlite3.SQLITE_FULL && code != sqlite3.SQLITE_IOERR && !errors.Is(err, syscall.ENOSPC) {
		return err
	}
	const megabyte, timesItsSize = 1e6, 3
	return fmt.Errorf("it was not migrated, since that and a copy can take %d MB of free space on its disk: make room, and start again (%s)",
		info.Size()*timesItsSize/megabyte+1, err.Error())
}

// sweepCopies removes the copies of the file at path as their time comes, until ctx ends.
func sweepCopies(ctx context.Context, path string, log *slog.Logger) {
	for ok := true; ok; ok = pause(ctx, time.Hour) {
		for _, removed := range spare.Sweep(path) {
			log.Info("deleted an old copy", "copy", removed)
		}
	}
}
