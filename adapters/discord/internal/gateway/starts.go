package gateway

import (
	"context"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/time/rate"

	"lolbot/adapters/internal/remote"
)

// Discord resets a token that identifies 1000 times in a day.
const (
	// A shard that keeps losing its session stays at 720 after its first few.
	identifyRefill, identifyBurst = 2 * time.Minute, 10
	// One in so many of the day's starts is never used, since other processes
	// may be spending from the same count.
	reserveShare = 10
	// countLife spares Discord a question from each of many shards that start together.
	countLife = 5 * time.Second

	identifySpacing = 5 * time.Second // within one of Discord's concurrency buckets
)

var errNoStarts = &remote.Error{
	RetryAfter: time.Minute,
	Text:       "today's gateway sessions are nearly used up, so the bot waits for Discord to renew them: look for a restart loop",
}

// starts says when one shard may start a session.
type starts struct {
	budget *rate.Limiter // its own
	bucket *rate.Limiter // shared with some shards
	daily  *dailyStarts  // shared with all
}

func newBucket() *rate.Limiter { return rate.NewLimiter(rate.Every(identifySpacing), 1) }

func newStarts(daily *dailyStarts, bucket *rate.Limiter) starts {
	return starts{rate.NewLimiter(rate.Every(identifyRefill), identifyBurst), bucket, daily}
}

// wait returns nil when the shard may identify.
func (s starts) wait(ctx context.Context) error {
	if !remote.Sleep(ctx, time.Duration(max(0, 1-s.budget.Tokens())*float64(identifyRefill))) {
		return ctx.Err()
	}
	if err := s.daily.take(ctx); err != nil {
		return err
	}
	return s.bucket.Wait(ctx)
}

// spend counts an identify. It is apart from wait, so that a failed dial costs no budget.
func (s starts) spend() { s.budget.Reserve() }

// dailyStarts follows Discord's own count, which outlives a process that is restarted in a loop.
type dailyStarts struct {
	describe Describer

	mu    sync.Mutex
	limit discordgo.SessionInformation
	asked time.Time
}

// take claims a start, unless only the reserve is left.
func (d *dailyStarts) take(ctx context.Context) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	if time.Since(d.asked) > countLife {
		about, err := d.describe(ctx)
		if err != nil {
			return err
		}
		d.limit, d.asked = about.SessionStartLimit, time.Now()
	}
	if d.limit.Total > 0 && d.limit.Remaining <= d.limit.Total/reserveShare { // a proxy may give no count
		return errNoStarts
	}
	d.limit.Remaining--
	return nil
}
