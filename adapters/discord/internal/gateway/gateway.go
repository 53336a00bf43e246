// Package gateway keeps shards connected to Discord's gateway, within its limits
// on starting sessions, and hands over their interactions and the news of their servers.
package gateway

import (
	"context"
	"log/slog"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/sync/errgroup"
	"golang.org/x/time/rate"

	"lolbot/adapters/internal/remote"
)

// Shards are First to Last, of Count in all. The zero value is all of as many as Discord recommends.
type Shards struct{ First, Last, Count int }

// A Shard is one of Count connections.
type Shard struct{ ID, Count int }

// Serves reports whether a server's events come to the shard.
func (s Shard) Serves(server string) bool {
	const timestampShift = 22
	id, err := strconv.ParseUint(server, 10, 64)
	return err == nil && int(id>>timestampShift%uint64(s.Count)) == s.ID
}

// A Kind is the name of an event.
type Kind string

// The events that tell which servers the bot is in.
const (
	Ready         Kind = "READY"
	ServerCreated Kind = "GUILD_CREATE"
	ServerDeleted Kind = "GUILD_DELETE"
)

// A Describer calls GET /gateway/bot.
type Describer func(context.Context) (discordgo.GatewayBotResponse, error)

// Config is what a [Gateway] is made from. An event is decoded as a T.
type Config[T any] struct {
	Token    string
	Shards   Shards
	Log      *slog.Logger
	Describe Describer
	// Accept gets the interactions, and Follow the events that have a [Kind]. Neither may block, since their shard waits.
	Accept func(context.Context, *T)
	Follow func(context.Context, Kind, Shard, *T)
}

// A Gateway is the shards of one process.
type Gateway[T any] struct {
	config  Config[T]
	link    *remote.Link // until there are shards
	shards  atomic.Pointer[[]*shard[T]]
	flushes *rate.Limiter // a connection may send two frames a second
}

// New returns a gateway that has not yet called Discord.
func New[T any](config Config[T]) *Gateway[T] {
	return &Gateway[T]{config: config, link: remote.NewLink(config.Log), flushes: rate.NewLimiter(1, 1)}
}

// Err returns why a shard is not connected, or nil.
func (g *Gateway[T]) Err() error {
	shards := g.shards.Load()
	if shards == nil {
		return g.link.Err()
	}
	for _, s := range *shards {
		if err := s.link.Err(); err != nil {
			return err
		}
	}
	return nil
}

// Flush waits until every shard has handed over all that Discord had sent it. It
// fails on a line that has gone dead unnoticed. One caller may use it at a time.
func (g *Gateway[T]) Flush(ctx context.Context) error {
	shards := g.shards.Load()
	if shards == nil {
		return g.link.Err()
	}
	if err := g.flushes.Wait(ctx); err != nil {
		return err
	}
	var all errgroup.Group
	for _, s := range *shards {
		all.Go(func() error { return s.flush(ctx) })
	}
	return all.Wait()
}

// Run keeps the shards connected until ctx ends or one is rejected.
func (g *Gateway[T]) Run(ctx context.Context) error {
	var about discordgo.GatewayBotResponse
	err := g.link.Establish(ctx, func() (err error) {
		about, err = g.config.Describe(ctx)
		return err
	})
	if err != nil {
		return err
	}
	own := g.config.Shards
	if own.Count == 0 {
		own = Shards{0, max(about.Shards, 1) - 1, max(about.Shards, 1)}
	}
	daily := &dailyStarts{describe: g.config.Describe, limit: about.SessionStartLimit, asked: time.Now()}
	buckets := make([]*rate.Limiter, max(about.SessionStartLimit.MaxConcurrency, 1))
	for i := range buckets {
		buckets[i] = newBucket()
	}
	var shards []*shard[T]
	tasks, ctx := errgroup.WithContext(ctx)
	for id := own.First; id <= own.Last; id++ {
		s := &shard[T]{
			id: Shard{id, own.Count}, token: g.config.Token, url: about.URL,
			starts: newStarts(daily, buckets[id%len(buckets)]),
			link:   remote.NewLink(g.config.Log.With("shard", id)),
			accept: g.config.Accept, follow: g.config.Follow,
		}
		shards = append(shards, s)
		tasks.Go(func() error { return s.run(ctx) })
	}
	g.shards.Store(&shards)
	return tasks.Wait()
}
