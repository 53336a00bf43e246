package telegram

import (
	"context"
	"strings"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"lolbot/adapters/internal/outbox"
	"lolbot/adapters/internal/remote"
)

// Telegram's flood limits, which edits count towards, with a margin for jitter.
const (
	burstCount, burstWindow = 3, 3200 * time.Millisecond // in any chat
	groupCount, groupWindow = 20, 61 * time.Second
	perSecond, overallBurst = 25, 4 // over all chats

	pacedChats = 10_000
)

// A pacer keeps within the flood limits. It counts in sliding windows, so a
// short game in a group runs at full speed.
type pacer struct {
	overall *rate.Limiter
	sent    *lru.Cache[outbox.Chat, []time.Time] // oldest first
}

func newPacer() *pacer {
	sent, _ := lru.New[outbox.Chat, []time.Time](pacedChats) // fails only on a size below 1
	return &pacer{rate.NewLimiter(perSecond, overallBurst), sent}
}

// wait is never called twice at once for one chat.
func (p *pacer) wait(ctx context.Context, c outbox.Chat) {
	sent, _ := p.sent.Get(c)
	if n := len(sent); n >= burstCount {
		remote.Sleep(ctx, time.Until(sent[n-burstCount].Add(burstWindow)))
	}
	if len(sent) == groupCount {
		// An inline message may be in a group too.
		if strings.HasPrefix(string(c), "-") || strings.HasPrefix(string(c), inlinePrefix) {
			remote.Sleep(ctx, time.Until(sent[0].Add(groupWindow)))
		}
		sent = sent[1:]
	}
	_ = p.overall.Wait(ctx) // if ctx has ended, so will the send
	p.sent.Add(c, append(sent, time.Now()))
}
