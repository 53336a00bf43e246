// Package guard holds the web board's limits, for each visitor and for all together.
package guard

import (
	"context"
	"errors"
	"net/netip"
	"runtime"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"golang.org/x/time/rate"
)

// The refusals.
var (
	ErrTooMuch = errors.New("this visitor has reached a limit")
	ErrBusy    = errors.New("all visitors together have reached a limit")
)

// A Quota is something that may be done only so often.
type Quota int

// The quotas.
const (
	Requests Quota = iota
	NewGuests
	WrongCodes
)

// A pace allows a burst, and then one more after each refill.
type pace struct {
	burst  int
	refill time.Duration
}

var quotas = [...]struct{ each, all pace }{
	Requests:   {pace{300, time.Second / 20}, pace{6000, time.Second / 1500}},
	NewGuests:  {pace{30, time.Hour / 20}, pace{1000, time.Hour / 500}},
	WrongCodes: {pace{10, time.Minute}, pace{600, time.Second}},
}

// An Audience says whose stream it is. Each has its own room, so that watchers cannot crowd players out.
type Audience int

// The audiences.
const (
	Players Audience = iota
	Watchers
)

var mostStreams = [...]int{Players: 2000, Watchers: 3000}

const (
	mostStreamsEach = 50
	trackedVisitors = 10_000 // the least recent are dropped, with their bursts refilled
	longestWait     = 3 * time.Second
)

// A Guard is safe for concurrent use.
type Guard struct {
	proxies  []netip.Prefix
	lenient  bool
	now      func() time.Time
	thinkers chan struct{}

	mu         sync.Mutex
	all        *allowance
	allowances *simplelru.LRU[Visitor, *allowance]
	streams    [len(mostStreams)]int
	streamsOf  map[Visitor]int
}

type allowance [len(quotas)]*rate.Limiter

// New returns a guard that believes some proxies. A lenient one keeps only the limits that protect the process.
func New(proxies []netip.Prefix, lenient bool, now func() time.Time) *Guard {
	g := &Guard{proxies: proxies, lenient: lenient, now: now, all: new(allowance), streamsOf: map[Visitor]int{}}
	g.thinkers = make(chan struct{}, max(1, runtime.GOMAXPROCS(0)/2))
	g.allowances, _ = simplelru.NewLRU[Visitor, *allowance](trackedVisitors, nil) // fails only on a size below 1
	for i, q := range quotas {
		g.all[i] = q.all.limiter()
	}
	return g
}

func (p pace) limiter() *rate.Limiter { return rate.NewLimiter(rate.Every(p.refill), p.burst) }

// Check refuses a visitor who has none of a quota left.
func (g *Guard) Check(v Visitor, q Quota) error { return g.take(v, q, 0) }

// Spend takes one from a quota, or else refuses.
func (g *Guard) Spend(v Visitor, q Quota) error { return g.take(v, q, 1) }

func (g *Guard) take(v Visitor, q Quota, n int) error {
	if g.lenient {
		return nil
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	own, known := g.allowances.Get(v)
	if !known {
		own = new(allowance)
		for i, q := range quotas {
			own[i] = q.each.limiter()
		}
		g.allowances.Add(v, own)
	}
	switch now := g.now(); {
	case own[q].TokensAt(now) < 1:
		return ErrTooMuch
	case g.all[q].TokensAt(now) < 1:
		return ErrBusy
	default:
		own[q].AllowN(now, n)
		g.all[q].AllowN(now, n)
		return nil
	}
}

// Stream makes room for one until it is released, or else refuses.
func (g *Guard) Stream(v Visitor, of Audience) (release func(), err error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.streamsOf[v] >= mostStreamsEach && !g.lenient {
		return nil, ErrTooMuch
	} else if g.streams[of] >= mostStreams[of] {
		return nil, ErrBusy
	}
	g.streamsOf[v]++
	g.streams[of]++
	return func() {
		g.mu.Lock()
		defer g.mu.Unlock()
		g.streams[of]--
		if g.streamsOf[v]--; g.streamsOf[v] == 0 {
			delete(g.streamsOf, v)
		}
	}, nil
}

// Think runs work that may keep the computer thinking. All such work shares half of the cores, so the chats keep the rest.
func (g *Guard) Think(ctx context.Context, work func()) error {
	select {
	case g.thinkers <- struct{}{}:
	case <-time.After(longestWait):
		return ErrBusy
	case <-ctx.Done():
		return ctx.Err()
	}
	defer func() { <-g.thinkers }()
	work()
	return nil
}
