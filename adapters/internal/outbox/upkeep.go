package outbox

import (
	"context"
	"time"

	"lolbot/adapters/chat"
	"lolbot/adapters/internal/remote"
)

// KeepUp runs a platform's upkeep and sends its boards, until ctx ends. It
// waits while online fails, since nobody can move then.
func (o *Outbox) KeepUp(ctx context.Context, upkeep *chat.Upkeep, send Sender, online func() error) {
	failing := false
	for remote.Sleep(ctx, time.Second) {
		if online() != nil {
			continue
		}
		o.workers.Guard(func() {
			boards, err := upkeep.Round(ctx)
			o.Add(send, boards...)
			if err != nil && !failing && ctx.Err() == nil {
				o.config.Log.Error("could not expire or redraw games", "error", err)
			}
			failing = err != nil
		})
	}
}
