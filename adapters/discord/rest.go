package discord

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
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
	session   *discordgo.Session
	transport http.RoundTripper
	base      string
	meter     adapters.Meter
	log       *slog.Logger
	pace      *rate.Limiter
	limits    *limits
	ban       *ban
}

func newREST(config Config, host adapters.Host) *rest {
	session, _ := discordgo.New("Bot " + config.Token) // never fails in v0.28.1
	session.MaxRestRetries, session.ShouldRetryOnRateLimit = 0, false
	r := &rest{
		session, remote.NewClient().Transport, config.APIURL + "/api/v" + discordgo.APIVersion,
		host.Meter, host.Log, rate.NewLimiter(callsPerSecond, callBurst), newLimits(), &ban{log: host.Log},
	}
	if host.NoPacing {
		r.pace.SetLimit(rate.Inf)
	}
	return r
}

// A trip is the transport of one call. It sits below discordgo, which drops an answer's headers and cannot parse a ban.
type trip struct {
	*rest
	route route
}

func (t trip) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := t.transport.RoundTrip(request)
	if err != nil {
		return nil, err
	} else if response.StatusCode != http.StatusTooManyRequests {
		t.limits.note(t.route, response, tooMany{})
		return response, nil
	}
	defer response.Body.Close()
	const maxBody = 64 << 10
	body, err := io.ReadAll(io.LimitReader(response.Body, maxBody))
	var refusal tooMany
	if err != nil {
		return nil, err
	} else if json.Unmarshal(body, &refusal) != nil || refusal.RetryAfter == nil {
		return nil, t.ban.begin(response.Header)
	}
	t.limits.note(t.route, response, refusal)
	return nil, rateLimited(seconds(*refusal.RetryAfter))
}

func rateLimited(wait time.Duration) error {
	return &remote.Error{Kind: remote.Busy, Text: "rate limited", RetryAfter: wait}
}

// admit waits for the bot's own pace, but not for Discord's limits: the caller may have better things to send by then.
func (r *rest) admit(ctx context.Context, to route) error {
	if !to.byToken() && r.pace.Wait(ctx) != nil {
		return rateLimited(0)
	}
	if wait := r.limits.wait(to); wait > 0 {
		return rateLimited(wait)
	}
	return r.ban.err()
}

// call sends body and decodes the answer into result; either may be nil.
func (r *rest) call(ctx context.Context, method, path string, body, result any) error {
	return r.callWithin(ctx, callTimeout, method, path, body, result)
}

func (r *rest) callWithin(ctx context.Context, timeout time.Duration, method, path string, body, result any) (err error) {
	to := routeOf(method, path)
	if method != http.MethodGet {
		defer func(began time.Time) { remote.Trace(r.log, to.name(), began, err) }(time.Now())
	}
	if err := r.admit(ctx, to); err != nil {
		return err
	}
	contentType, data, err := encode(body)
	if err != nil {
		return err
	}
	bounded, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	bucket := discordgo.NewRatelimiter().LockBucket("")
	answer, err := r.session.RequestWithLockedBucket(method, r.base+path, contentType, data, bucket, 0,
		discordgo.WithContext(bounded), discordgo.WithClient(&http.Client{Transport: trip{r, to}}))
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

var (
	// Opening direct messages too fast, sending disabled for now, and blocked by Cloudflare.
	passingCodes = []int{40003, 40004, 40333}
	// No such channel, no access, direct messages closed, no permission, no shared server, and a locked thread.
	closedCodes = []int{10003, 50001, 50007, 50013, 50278, 160005}
)

func classify(err error) error {
	if limited, ok := errors.AsType[*remote.Error](err); ok {
		return limited // without the URL around it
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
	case slices.Contains(passingCodes, e.Code):
		e.Kind = remote.Busy
	case e.Code == discordgo.ErrCodeUnknownMessage:
		e.Kind = remote.Gone
	default:
		e.Closed = slices.Contains(closedCodes, e.Code)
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
