package discord

import (
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"
)

// A route is a kind of call, and the channel or token for which Discord counts it.
type route struct{ kind, resource string }

var (
	resourceInPath = regexp.MustCompile(`^/(channels/[^/]+|(webhooks|interactions)/[^/]+/[^/]+)`)
	messageInPath  = regexp.MustCompile(`/messages/[^/]+`)
)

func routeOf(method, path string) route {
	path, _, _ = strings.Cut(path, "?")
	resource := resourceInPath.FindString(path)
	return route{method + " " + messageInPath.ReplaceAllString(path[len(resource):], "/message"), resource}
}

// name holds no token, and no ID of a chat or a message.
func (r route) name() string {
	resource, _, _ := strings.Cut(strings.TrimPrefix(r.resource, "/"), "/")
	return strings.Replace(r.kind, " ", " "+resource, 1)
}

// byToken reports whether the call has an interaction's token, and so is exempt from the bot's global limit.
func (r route) byToken() bool {
	return strings.HasPrefix(r.resource, "/webhooks/") || strings.HasPrefix(r.resource, "/interactions/")
}

// Discord bans an IP address for 10,000 answers of 401, 403 or 429 in ten minutes. These allow 6,800.
const refusalsPerSecond, refusalBurst = 8, 2000

// limits follow what Discord's answers say of its rate limits, so that no call is made in vain.
type limits struct {
	mu       sync.Mutex
	global   time.Time
	buckets  map[string]string // by kind of call, for the kinds that Discord counts together
	spent    *lru.Cache[route, time.Time]
	refusals *rate.Limiter
}

func newLimits() *limits {
	spent, _ := lru.New[route, time.Time](recentEvents) // fails only on a size below 1
	return &limits{buckets: map[string]string{}, spent: spent, refusals: rate.NewLimiter(refusalsPerSecond, refusalBurst)}
}

// bucketOf needs the lock.
func (l *limits) bucketOf(r route) route {
	if bucket := l.buckets[r.kind]; bucket != "" && !r.byToken() {
		r.kind = bucket
	}
	return r
}

// wait returns how long it is until a call may be made.
func (l *limits) wait(r route) time.Duration {
	l.mu.Lock()
	defer l.mu.Unlock()
	until, _ := l.spent.Get(l.bucketOf(r))
	if !r.byToken() && l.global.After(until) {
		until = l.global
	}
	return max(0, time.Until(until))
}

// A tooMany is the body of a 429 that is no ban.
type tooMany struct {
	RetryAfter *float64 `json:"retry_after"`
	Global     bool     `json:"global"`
}

// note reads an answer's headers, and its body if it is a 429.
func (l *limits) note(r route, answer *http.Response, refusal tooMany) {
	l.mu.Lock()
	defer l.mu.Unlock()
	header := answer.Header
	if slices.Contains([]int{http.StatusUnauthorized, http.StatusForbidden, http.StatusTooManyRequests}, answer.StatusCode) {
		l.waitForAll(l.refusals.Reserve().Delay())
	}
	if bucket := header.Get("X-RateLimit-Bucket"); bucket != "" && !r.byToken() {
		l.buckets[r.kind] = bucket
	}
	switch reset, err := strconv.ParseFloat(header.Get("X-RateLimit-Reset-After"), 64); {
	case refusal.RetryAfter != nil && (refusal.Global || header.Get("X-RateLimit-Global") == "true"):
		l.waitForAll(seconds(*refusal.RetryAfter))
	case refusal.RetryAfter != nil:
		l.spent.Add(l.bucketOf(r), time.Now().Add(seconds(*refusal.RetryAfter)))
	case err == nil && header.Get("X-RateLimit-Remaining") == "0":
		l.spent.Add(l.bucketOf(r), time.Now().Add(seconds(reset)))
	}
}

// waitForAll needs the lock.
func (l *limits) waitForAll(wait time.Duration) {
	if until := time.Now().Add(wait); until.After(l.global) {
		l.global = until
	}
}

func seconds(n float64) time.Duration { return time.Duration(n * float64(time.Second)) }
