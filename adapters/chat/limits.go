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
)

const (
	pacedPeople  = 10_000 // the least recent are dropped, with their bursts refilled
	warningPause = 30 * time.Second
)

// pace keeps each person to actionsPerSecond.
type pace struct {
	mu     sync.Mutex
	people *simplelru.LRU[match.UserID, *allowance]
}

type allowance struct {
	actions  *rate.Limiter
	warnedAt time.Time
}

func newPace() *pace {
	people, _ := simplelru.NewLRU[match.UserID, *allowance](pacedPeople, nil) // fails only on a size below 1
	return &pace{people: people}
}

// allow reports whether who may act now, and if not, whether a warning is due.
func (p *pace) allow(who match.UserID, now time.Time) (allowed, warn bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	a, ok := p.people.Get(who)
	if !ok {
		a = &allowance{actions: rate.NewLimiter(actionsPerSecond, actionBurst)}
		p.people.Add(who, a)
	}
	if a.actions.AllowN(now, 1) {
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
func (x *exchange) admit() error {
	if x.pace == nil {
		return nil
	}
	switch allowed, warn := x.pace.allow(x.Who.ID, x.config.Now()); {
	case allowed:
		return nil
	case warn || x.Data != "":
		return sayTooFast.Refuse()
	}
	return errFlood
}

var errFlood = errors.New("too many commands")
