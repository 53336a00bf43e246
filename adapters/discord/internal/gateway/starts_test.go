package gateway

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"github.com/bwmarrin/discordgo"
)

// startsWith returns a shard's starts, where Discord's count is *remaining.
func startsWith(remaining *int) starts {
	describe := func(context.Context) (about discordgo.GatewayBotResponse, _ error) {
		about.SessionStartLimit = discordgo.SessionInformation{Total: 1000, Remaining: *remaining}
		return about, nil
	}
	return newStarts(&dailyStarts{describe: describe}, newBucket())
}

func TestAShardThatKeepsLosingItsSessionStaysWithinTheDailyLimit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		day, cancel := context.WithTimeout(t.Context(), 24*time.Hour)
		defer cancel()
		s, identifies := startsWith(new(1000)), 0
		for last := (time.Time{}); s.wait(day) == nil; last = time.Now() {
			if since := time.Since(last); since < identifySpacing-time.Millisecond {
				t.Fatalf("two identifies were %v apart", since)
			}
			s.spend()
			identifies++
		}
		if identifies < 720 || identifies > 730 {
			t.Errorf("%d identifies", identifies)
		}
	})
}

func TestTheReserveFollowsDiscordsCount(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		remaining := 0
		s := startsWith(&remaining)
		for _, c := range []struct {
			remaining int
			want      error
		}{{500, nil}, {100, errNoStarts}, {1000, nil}} {
			remaining = c.remaining
			time.Sleep(errNoStarts.RetryAfter)
			if err := s.wait(t.Context()); !errors.Is(err, c.want) {
				t.Errorf("with %d left: %v", remaining, err)
			}
		}
	})
}
