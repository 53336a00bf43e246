// Package limit keeps each person to a pace that real play does not reach.
package limit

import (
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"golang.org/x/time/rate"

	"lolbot/game/match"
)

// A Quota is something that a person may do only so often.
type Quota int

// The quotas.
const (
	Actions Quota = iota // commands and presses
	Chatter              // messages to a whole group that are no board and no ping
	WrongCodes
)

var quotas = [...]struct {
	refill time.Duration
	burst  int
}{
	Actions:    {time.Second / 3, 30},
	Chatter:    {10 * time.Second, 10},
	WrongCodes: {time.Minute, 5},
}

const (
	trackedPeople = 10_000 // the least recent are dropped, with their bursts refilled
	warningPause  = 30 * time.Second
)

// A Verdict says whether someone may go ahead.
type Verdict int

// The verdicts.
const (
	Allow Verdict = iota
	Warn
	Ignore // they were warned a moment ago
)

// People holds everyone's allowances. A nil People allows everything.
type People struct {
	mu         sync.Mutex
	allowances *simplelru.LRU[match.UserID, *allowance]
}

type allowance struct {
	limiters [len(quotas)]*rate.Limiter
	warnedAt time.Time
}

// New returns full allowances for everyone.
func New() *People {
	allowances, _ := simplelru.NewLRU[match.UserID, *allowance](trackedPeople, nil) // fails only on a size below 1
	return &People{allowances: allowances}
}

// Has reports whether one is left of a person's quota.
func (p *People) Has(who match.UserID, q Quota, now time.Time) bool {
	if p == nil {
		return true
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	a, ok := p.allowances.Get(who)
	return !ok || a.limiters[q].TokensAt(now) >= 1
}

// Spend takes one from a person's quota, if one is left.
func (p *People) Spend(who match.UserID, q Quota, now time.Time) Verdict {
	if p == nil {
		return Allow
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	a, ok := p.allowances.Get(who)
	if !ok {
		a = new(allowance)
		for i, q := range quotas {
			a.limiters[i] = rate.NewLimiter(rate.Every(q.refill), q.burst)
		}
		p.allowances.Add(who, a)
	}
	switch {
	case a.limiters[q].AllowN(now, 1):
		return Allow
	case now.Sub(a.warnedAt) < warningPause:
		return Ignore
	}
	a.warnedAt = now
	return Warn
}
