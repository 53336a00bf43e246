package telegram

import (
	"context"
	"slices"
	"strings"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"lolbot/adapters/internal/outbox"
)

// An allowance is so many messages in any one period.
type allowance struct {
	count  int
	period time.Duration
	// gap is the longest that the next message may have to wait. The nearer it
	// is to an even spacing, the shorter the burst that a quiet chat gets.
	gap time.Duration
}

// Telegram's flood limits, which edits count towards, with a margin for jitter.
var (
	anyChat = allowance{3, 3100 * time.Millisecond, 1550 * time.Millisecond} // a burst of two
	inGroup = allowance{20, 61 * time.Second, 4700 * time.Millisecond}       // a burst of eight
)

const (
	perSecond, overallBurst = 25, 4 // over all chats
	pacedChats              = 10_000
)

// earliest returns the first moment at which a message may go, such that one
// more can follow after each gap. Sent holds the last messages, oldest first.
func (a allowance) earliest(sent []time.Time, now time.Time) time.Time {
	for i, at := range sent[max(0, len(sent)-a.count):] {
		followers := a.count - min(len(sent), a.count) + i // that fit before this one must have aged out
		if free := at.Add(a.period - time.Duration(followers)*a.gap); free.After(now) {
			now = free
		}
	}
	return now
}

// A pacer is the [outbox.Pacer] for the flood limits.
type pacer struct {
	overall *rate.Limiter
	sent    *lru.Cache[outbox.Chat, []time.Time]
}

func newPacer() *pacer {
	sent, _ := lru.New[outbox.Chat, []time.Time](pacedChats) // fails only on a size below 1
	return &pacer{rate.NewLimiter(perSecond, overallBurst), sent}
}

func (p *pacer) Delay(c outbox.Chat, nth int) time.Duration {
	// An inline message may be in a group too.
	shared := strings.HasPrefix(string(c), "-") || strings.HasPrefix(string(c), inlinePrefix)
	sent, _ := p.sent.Get(c)
	now := time.Now()
	at := now
	for range nth {
		if at = anyChat.earliest(sent, at); shared {
			at = inGroup.earliest(sent, at)
		}
		sent = append(slices.Clip(sent), at)
	}
	return at.Sub(now)
}

// Spend is never called twice at once for one chat. If ctx ends, so will the send.
func (p *pacer) Spend(ctx context.Context, c outbox.Chat) {
	_ = p.overall.Wait(ctx)
	sent, _ := p.sent.Get(c)
	p.sent.Add(c, append(slices.Clip(sent[max(0, len(sent)+1-inGroup.count):]), time.Now()))
}
