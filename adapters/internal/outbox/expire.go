package outbox

import (
	"context"
	"time"

	"lolbot/adapters/internal/remote"
	"lolbot/game/match"
)

// ExpireGames ends a platform's overdue games and sends their last boards,
// until ctx ends. It waits while online fails, since nobody can move then.
func (o *Outbox) ExpireGames(ctx context.Context, platform match.Platform, send Sender, online func() error) {
	failing := false
	for remote.Sleep(ctx, time.Second) {
		if online() != nil {
			continue
		}
		o.workers.Guard(func() {
			edits, err := o.config.Bot.Expire(ctx, platform)
			o.Add(send, edits...)
			if err != nil && !failing && ctx.Err() == nil {
				o.config.Log.Error("could not expire games", "error", err)
			}
			failing = err != nil
		})
	}
}
