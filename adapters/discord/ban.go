package discord

import (
	"bytes"
	"cmp"
	"encoding/json"
	"io"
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

// A ban is a transport that notices when the IP address is banned. It sits
// below discordgo, which cannot parse such an answer and drops its header.
type ban struct {
	next http.RoundTripper
	log  *slog.Logger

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

func (b *ban) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := b.next.RoundTrip(request)
	if err != nil || response.StatusCode != http.StatusTooManyRequests {
		return response, err
	}
	const maxBody = 64 << 10
	body, err := io.ReadAll(io.LimitReader(response.Body, maxBody))
	_ = response.Body.Close() // it has been read
	if err != nil {
		return nil, err
	}
	var limit struct {
		RetryAfter *float64 `json:"retry_after"`
	}
	if json.Unmarshal(body, &limit) == nil && limit.RetryAfter != nil { // an ordinary rate limit
		response.Body = io.NopCloser(bytes.NewReader(body))
		return response, nil
	}
	wait := cmp.Or(remote.RetryAfter(response.Header), unstatedBan)
	b.begin(wait)
	return nil, banError(wait)
}

func (b *ban) begin(wait time.Duration) {
	b.mu.Lock()
	defer b.mu.Unlock()
	now := time.Now()
	if now.After(b.until) {
		b.log.Error(sayBanned, "waiting", wait)
	}
	if until := now.Add(wait); until.After(b.until) {
		b.until = until
	}
}
