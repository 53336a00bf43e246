package discord

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/time/rate"

	"lolbot/adapters"
	"lolbot/adapters/internal/remote"
)

const (
	callTimeout = 5 * time.Second
	// Discord allows a bot 50 calls a second. Those with an interaction's token are exempt.
	callsPerSecond, callBurst = 40, 10
)

// rest makes single calls through discordgo, leaving out its rate limiter and
// its retries: the first keeps a bucket for every interaction and queues all
// webhook edits on one lock, and the second ignores contexts.
type rest struct {
	session *discordgo.Session
	base    string
	meter   adapters.Meter
	pace    *rate.Limiter
}

func newREST(config Config, host adapters.Host) *rest {
	session, _ := discordgo.New("Bot " + config.Token) // never fails in v0.28.1
	session.Client, session.MaxRestRetries, session.ShouldRetryOnRateLimit = remote.NewClient(), 0, false
	r := &rest{session, config.APIURL + "/api/v" + discordgo.APIVersion, host.Meter, rate.NewLimiter(callsPerSecond, callBurst)}
	if host.NoPacing {
		r.pace.SetLimit(rate.Inf)
	}
	return r
}

// call sends body and decodes the answer into result; either may be nil.
func (r *rest) call(ctx context.Context, method, path string, body, result any) error {
	return r.callWithin(ctx, callTimeout, method, path, body, result)
}

func (r *rest) callWithin(ctx context.Context, timeout time.Duration, method, path string, body, result any) (err error) {
	var data []byte
	if body != nil {
		if data, err = json.Marshal(body); err != nil {
			return err
		}
	}
	bounded, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	bucket := discordgo.NewRatelimiter().LockBucket("")
	answer, err := r.session.RequestWithLockedBucket(method, r.base+path, "application/json", data, bucket, 0, discordgo.WithContext(bounded))
	switch {
	case err != nil:
		if ctx.Err() == nil {
			r.meter.PlatformError()
		}
		return classify(err)
	case result != nil && len(answer) > 0 && json.Unmarshal(answer, result) != nil:
		return &remote.Error{Kind: remote.Lost, Text: "the answer was not the expected JSON"}
	}
	return nil
}

var errBadToken = &remote.Error{
	Kind: remote.BadToken,
	Text: "Discord rejected the token: reset it in the Developer Portal (your app, Bot, Reset Token), and set DISCORD_TOKEN",
}

func classify(err error) error {
	if limit, ok := errors.AsType[*discordgo.RateLimitError](err); ok {
		return &remote.Error{Kind: remote.Busy, Text: "rate limited", RetryAfter: limit.RetryAfter}
	}
	refusal, ok := errors.AsType[*discordgo.RESTError](err)
	if !ok {
		return remote.Unanswered(err)
	}
	e := &remote.Error{Text: refusal.Response.Status}
	if m := refusal.Message; m != nil {
		e.Code, e.Text = m.Code, fmt.Sprintf("%s: %s (%d)", e.Text, m.Message, m.Code)
	}
	switch status := refusal.Response.StatusCode; {
	case status == http.StatusUnauthorized && e.Code == 0: // with a code, it is about an interaction's token
		return errBadToken
	case status >= http.StatusInternalServerError || refusal.Message == nil: // a proxy's page
		e.Kind = remote.Busy
	case e.Code == discordgo.ErrCodeUnknownMessage:
		e.Kind = remote.Gone
	}
	return e
}
