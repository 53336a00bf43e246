package telegram

import (
	"context"
	"net/http"
	"strconv"
	"time"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"

	"lolbot/adapters/internal/remote"
)

const (
	pollSeconds = 25
	// batchPatience is how long a slow update holds back the next poll.
	batchPatience = 50 * time.Millisecond
	// repeatSpacing replaces it for the first of a batch: Telegram hands over
	// only one update if an offset is repeated within half a second.
	repeatSpacing = 550 * time.Millisecond
	// idleSpacing is the least time between polls that bring nothing new, for a
	// server that answers at once whatever the timeout.
	idleSpacing = 500 * time.Millisecond
	// rivalPause is the wait before polling again beside a second poller.
	rivalPause = 3 * time.Second
	// rivalReminder is the silence after which a second poller is news again.
	rivalReminder = 10 * time.Minute
)

// poll takes updates until ctx ends or the token is rejected. A poll confirms
// the updates below its offset, so the offset never passes one that is unstored.
func (a *Adapter) poll(ctx context.Context) error {
	var (
		offset      int64
		unconfirmed = map[int64]*receipt{} // Telegram will hand these over again
		failures    int
	)
	for ctx.Err() == nil {
		began, long := time.Now(), a.link.Err() == nil // a short poll tells at once that the link is up
		updates, err := a.getUpdates(ctx, offset, long)
		switch {
		case err == nil:
			failures = 0
			_ = a.link.Report(ctx, nil)
			next := a.acceptBatch(ctx, withoutRepeats(updates), unconfirmed)
			if long && (len(updates) == 0 || next == offset) {
				remote.Sleep(ctx, time.Until(began.Add(idleSpacing)))
			}
			offset = next
		case remote.Is(err, remote.BadToken):
			return err
		case remote.AsError(err).Code == http.StatusConflict:
			if !a.sawRivalWithin(rivalReminder) {
				a.host.Log.Error("another program is taking this bot's updates: stop it, or give each its own token", "error", err)
			}
			a.rivalSeen.Store(new(time.Now()))
			remote.Sleep(ctx, rivalPause)
		default:
			failures++
			remote.Sleep(ctx, remote.Backoff(failures, a.link.Report(ctx, err)))
		}
	}
	return nil
}

func (a *Adapter) sawRivalWithin(d time.Duration) bool {
	seen := a.rivalSeen.Load()
	return seen != nil && time.Since(*seen) < d
}

func (a *Adapter) getUpdates(ctx context.Context, offset int64, long bool) (updates []update, err error) {
	wait := 0
	if long {
		wait = pollSeconds
	}
	params := tgbotapi.Params{"offset": strconv.FormatInt(offset, 10), "timeout": strconv.Itoa(wait), "allowed_updates": allowedUpdates}
	err = a.api.callWithin(ctx, time.Duration(wait)*time.Second+callTimeout, "getUpdates", params, &updates)
	return updates, err
}

// withoutRepeats keeps the first update with each ID.
func withoutRepeats(updates []update) (distinct []update) {
	seen := make(map[int64]bool, len(updates))
	for _, u := range updates {
		if !seen[u.ID] {
			seen[u.ID], distinct = true, append(distinct, u)
		}
	}
	return distinct
}

// acceptBatch starts on the updates that are new, waits a moment for them, and
// returns the next offset. That comes from this batch alone, since Telegram's
// numbering can start again lower.
func (a *Adapter) acceptBatch(ctx context.Context, updates []update, unconfirmed map[int64]*receipt) (offset int64) {
	if len(updates) == 0 {
		clear(unconfirmed)
	}
	for _, u := range updates {
		if unconfirmed[u.ID] == nil {
			unconfirmed[u.ID] = a.accept(ctx, u, false)
		}
	}
	timeout := time.NewTimer(repeatSpacing)
	for i, u := range updates {
		rec := unconfirmed[u.ID]
		select {
		case <-rec.done:
		case <-timeout.C:
			return u.ID
		}
		delete(unconfirmed, u.ID)
		if rec.unsaved && u.comesOnce() {
			remote.Sleep(ctx, time.Second)
			return u.ID
		}
		if offset = u.ID + 1; i == 0 {
			timeout.Reset(batchPatience)
		}
	}
	return offset
}
