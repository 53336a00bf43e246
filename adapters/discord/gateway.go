package discord

import (
	"context"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/sync/errgroup"
	"golang.org/x/time/rate"

	"lolbot/adapters/internal/remote"
)

const (
	identifySpacing = 5 * time.Second // within one of Discord's concurrency buckets
	// Discord resets a token that identifies 1000 times in a day. A shard that
	// keeps losing its session stays at 720 after its first few.
	identifyRefill, identifyBurst = 2 * time.Minute, 10
)

// runGateway keeps this process's shards connected until ctx ends or one is rejected.
func (a *Adapter) runGateway(ctx context.Context) error {
	var gateway discordgo.GatewayBotResponse
	err := a.link.Establish(ctx, func() error { return a.rest.call(ctx, http.MethodGet, "/gateway/bot", nil, &gateway) })
	if err != nil {
		return err
	}
	own := a.config.Shards
	if own.Count == 0 {
		own = Shards{0, max(gateway.Shards, 1) - 1, max(gateway.Shards, 1)}
	}
	// This is what stops a process that is restarted in a loop.
	if limit := gateway.SessionStartLimit; limit.Total > 0 && limit.Remaining <= own.Last-own.First {
		wait := time.Duration(limit.ResetAfter) * time.Millisecond
		a.host.Log.Error("today's gateway sessions are used up: look for a restart loop", "waiting", wait)
		remote.Sleep(ctx, wait)
	}
	buckets := make([]*rate.Limiter, max(gateway.SessionStartLimit.MaxConcurrency, 1))
	for i := range buckets {
		buckets[i] = rate.NewLimiter(rate.Every(identifySpacing), 1)
	}
	var shards []*shard
	tasks, ctx := errgroup.WithContext(ctx)
	for id := own.First; id <= own.Last; id++ {
		s := &shard{
			id: [2]int{id, own.Count}, token: a.config.Token, url: gateway.URL,
			budget: rate.NewLimiter(rate.Every(identifyRefill), identifyBurst), bucket: buckets[id%len(buckets)],
			link:   remote.NewLink(a.host.Log.With("shard", id)),
			accept: func(in *interaction) { a.accept(ctx, in) },
		}
		shards = append(shards, s)
		tasks.Go(func() error { return s.run(ctx) })
	}
	a.shards.Store(&shards)
	return tasks.Wait()
}
