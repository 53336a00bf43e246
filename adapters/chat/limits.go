package chat

import (
	"errors"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"golang.org/x/time/rate"

	"lolbot/game/match"
)

// The limits on one person, set above what real play reaches.
const (
	maxInput         = 200 // characters in a command
	maxOpenGames     = 20  // with people, invitations included
	actionsPerSecond = 3
	actionBurst      = 30
	// Chatter is any message to a whole group that is no board and no ping.
	chatterRefill, chatterBurst = 10 * time.Second, 10
)

const (
	pacedPeople  = 10_000 // the least recent are dropped, with their bursts refilled
	warningPause = 30 * time.Second
)

// pace keeps each person to the limits above.
type pace struct {
	mu     sync.Mutex
	people *simplelru.LRU[match.UserID, *allowance]
}

type quota int

const (
	actions quota = iota
	chatter
)

type allowance struct {
	limiters [2]*rate.Limiter // by quota
	warnedAt time.Time
}

func newPace() *pace {
	people, _ := simplelru.NewLRU[match.UserID, *allowance](pacedPeople, nil) // fails only on a size below 1
	return &pace{people: people}
}

// allow reports whether who may act now, and if not, whether a warning is due.
func (p *pace) allow(who match.UserID, q quota, now time.Time) (allowed, warn bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	a, ok := p.people.Get(who)
	if !ok {
		a = &allowance{limiters: [...]*rate.Limiter{
			actions: rate.NewLimiter(actionsPerSecond, actionBurst),
			chatter: rate.NewLimiter(rate.Every(chatterRefill), chatterBurst),
		}}
		p.people.Add(who, a)
	}
	if a.limiters[q].AllowN(now, 1) {
		return true, false
	}
	if now.Sub(a.warnedAt) < warningPause {
		return false, false
	}
	a.warnedAt = now
	return false, true
}

// admit returns errFlood for typing that is too fast and has been warned, so
// that a flood of commands does not become a flood of refusals.
func (x *exchange) admit(q quota) error {
	if x.pace == nil {
		return nil
	}
	switch allowed, warn := x.pace.allow(x.Who.ID, q, x.config.Now()); {
	case allowed:
		return nil
	case warn || x.Data != "":
		return errTooFast
	}
	return errFlood
}

// limitChatter keeps one person's refusals and lists from using up the few
// messages that a group is allowed, and so from holding up its boards.
func (x *exchange) limitChatter() {
	r := x.response
	isChatter := r.Notice != nil && x.Data == "" ||
		len(r.Replies) == 1 && r.Replies[0].Over == "" && r.Replies[0].Match() == 0
	if !isChatter || !x.Traits.Toasts || x.Traits.Alone || r.Unsaved {
		return
	}
	if err := x.admit(chatter); err != nil {
		x.response = x.failure(err)
	}
}

var (
	errTooFast = errors.New("too fast")
	errFlood   = errors.New("too fast, and warned already")
)
