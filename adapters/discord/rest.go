package discord

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/time/rate"

	"lolbot/adapters"
	"lolbot/adapters/discord/internal/gateway"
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
	ban     *ban
}

func newREST(config Config, host adapters.Host) *rest {
	session, _ := discordgo.New("Bot " + config.Token) // never fails in v0.28.1
	session.Client, session.MaxRestRetries, session.ShouldRetryOnRateLimit = remote.NewClient(), 0, false
	r := &rest{session, config.APIURL + "/api/v" + discordgo.APIVersion, host.Meter, rate.NewLimiter(callsPerSecond, callBurst), &ban{next: session.Client.Transport, log: host.Log}}
	session.Client.Transport = r.ban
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
	if err := r.ban.err(); err != nil {
		return err
	}
	contentType, data, err := encode(body)
	if err != nil {
		return err
	}
	bounded, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	bucket := discordgo.NewRatelimiter().LockBucket("")
	answer, err := r.session.RequestWithLockedBucket(method, r.base+path, contentType, data, bucket, 0, discordgo.WithContext(bounded))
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

func classify(err error) error {
	if banned, ok := errors.AsType[*remote.Error](err); ok {
		return banned // without the URL around it
	}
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
	var form struct {
		Errors json.RawMessage `json:"errors"`
	}
	if e.Code == discordgo.ErrCodeInvalidFormBody && json.Unmarshal(refusal.ResponseBody, &form) == nil {
		e.Text += firstBadField("", form.Errors)
	}
	switch status := refusal.Response.StatusCode; {
	case status == http.StatusUnauthorized && e.Code == 0: // with a code, it is about an interaction's token
		return gateway.ErrBadToken
	case status >= http.StatusInternalServerError || refusal.Message == nil: // a proxy's page
		e.Kind = remote.Busy
	case e.Code == discordgo.ErrCodeUnknownMessage:
		e.Kind = remote.Gone
	}
	return e
}

// firstBadField describes a fault in a tree of form errors, as in
// ": components.0.label BASE_TYPE_MAX_LENGTH". It leaves out Discord's sentence,
// which may quote what was sent.
func firstBadField(path string, tree json.RawMessage) string {
	var fields map[string]json.RawMessage
	if json.Unmarshal(tree, &fields) != nil {
		return ""
	}
	var faults []struct {
		Code string `json:"code"`
	}
	if json.Unmarshal(fields["_errors"], &faults) == nil && len(faults) > 0 {
		return ": " + strings.TrimLeft(path+" "+faults[0].Code, ". ")
	}
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		if found := firstBadField(path+"."+name, fields[name]); found != "" {
			return found
		}
	}
	return ""
}
