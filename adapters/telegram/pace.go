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
	chatBurst, chatSpacing  = 3, 1100 * time.Millisecond // in any chat
	groupCount, groupWindow = 20, 61 * time.Second
	perSecond, overallBurst = 25, 4 // over all chats

	pacedChats = 10_000
)

// A pacer keeps within the flood limits. It counts a group's minute as a
// sliding window, so a short game runs at full speed.
type pacer struct {
	overall *rate.Limiter
	chats   *lru.Cache[outbox.Chat, *chatPace]
}

type chatPace struct {
	burst *rate.Limiter
	sent  []time.Time // oldest first
}

func newPacer() *pacer {
	chats, _ := lru.New[outbox.Chat, *chatPace](pacedChats) // fails only on a size below 1
	return &pacer{rate.NewLimiter(perSecond, overallBurst), chats}
}

// wait is never called twice at once for one chat. If ctx ends, so will the send.
func (p *pacer) wait(ctx context.Context, c outbox.Chat) {
	own, ok := p.chats.Get(c)
	if !ok {
		own = &chatPace{burst: rate.NewLimiter(rate.Every(chatSpacing), chatBurst)}
		p.chats.Add(c, own)
	}
	if len(own.sent) == groupCount {
		// An inline message may be in a group too.
		if strings.HasPrefix(string(c), "-") || strings.HasPrefix(string(c), inlinePrefix) {
			remote.Sleep(ctx, time.Until(own.sent[0].Add(groupWindow)))
		}
		own.sent = own.sent[1:]
	}
	_ = own.burst.Wait(ctx)
	_ = p.overall.Wait(ctx)
	own.sent = append(own.sent, time.Now())
}
