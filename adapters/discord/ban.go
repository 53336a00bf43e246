package discord

import (
	"cmp"
	"log/slog"
	"net/http"
	"sync"
	"time"

	"lolbot/adapters/internal/remote"
)

const (
	sayBanned = "Discord has banned this IP address for a while, as it does after too many refused calls from any program on it"
	// unstatedBan is assumed when the answer names no wait.
	unstatedBan = time.Minute
)

// A ban says until when Discord has banned the IP address.
type ban struct {
	log *slog.Logger

	mu    sync.Mutex
	until time.Time
}

// err returns nil unless a ban is in force.
func (b *ban) err() error {
	b.mu.Lock()
	defer b.mu.Unlock()
	if left := time.Until(b.until); left > 0 {
		return banError(left)
	}
	return nil
}

func banError(left time.Duration) error {
	return &remote.Error{Kind: remote.Busy, Text: sayBanned, RetryAfter: left}
}

// begin takes the headers of the answer that says so.
func (b *ban) begin(header http.Header) error {
	wait := cmp.Or(remote.RetryAfter(header), unstatedBan)
	b.mu.Lock()
	defer b.mu.Unlock()
	now := time.Now()
	if now.After(b.until) {
		b.log.Error(sayBanned, "waiting", wait)
	}
	if until := now.Add(wait); until.After(b.until) {
		b.until = until
	}
	return banError(wait)
}
