package guard

import (
	"context"
	"errors"
	"net/http"
	"net/netip"
	"testing"
	"testing/synctest"
	"time"
)

func nth(n int) Visitor {
	return Visitor(netip.PrefixFrom(netip.AddrFrom4([4]byte{10, 0, byte(n >> 8), byte(n)}), 32))
}

func TestEachQuotaHoldsForOneVisitorAndInAll(t *testing.T) {
	for q, want := range map[Quota][2]int{Requests: {300, 6000}, NewGuests: {30, 1000}, WrongCodes: {10, 600}} {
		now := time.Now()
		g := New(nil, false, func() time.Time { return now })
		spent := 0
		for g.Spend(nth(0), q) == nil {
			spent++
		}
		if err := g.Check(nth(0), q); spent != want[0] || !errors.Is(err, ErrTooMuch) {
			t.Errorf("of quota %d, one visitor got %d, and then %v", q, spent, err)
		}
		for g.Spend(nth(spent), q) == nil {
			spent++
		}
		if err := g.Check(nth(spent), q); spent != want[1] || !errors.Is(err, ErrBusy) {
			t.Errorf("of quota %d, all got %d, and then %v", q, spent, err)
		}
		if now = now.Add(3 * time.Minute); g.Spend(nth(0), q) != nil {
			t.Errorf("quota %d was not refilled", q)
		}
	}
}

func TestWatchersCannotCrowdPlayersOut(t *testing.T) {
	g := New(nil, true, time.Now)
	for of, want := range map[Audience]int{Watchers: 3000, Players: 2000} {
		open := 0
		for ; ; open++ {
			if _, err := g.Stream(nth(open), of); err != nil {
				break
			}
		}
		if open != want {
			t.Errorf("audience %d has room for %d", of, open)
		}
	}
}

func TestThinkingWaitsOnlySoLong(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := New(nil, false, time.Now)
		for range cap(g.thinkers) {
			go func() { _ = g.Think(context.Background(), func() { time.Sleep(4 * time.Second) }) }()
		}
		synctest.Wait()
		if first, second := g.Think(t.Context(), func() {}), g.Think(t.Context(), func() {}); !errors.Is(first, ErrBusy) || second != nil {
			t.Errorf("while all were thinking: %v; afterwards: %v", first, second)
		}
	})
}

func TestOnlyATrustedProxyIsBelieved(t *testing.T) {
	g := New([]netip.Prefix{netip.MustParsePrefix("127.0.0.0/8"), netip.MustParsePrefix("10.0.0.0/8")}, false, time.Now)
	for _, c := range []struct {
		sender    string
		forwarded []string
		want      string
	}{
		{"192.0.2.1:80", []string{"198.51.100.1"}, "192.0.2.1/32"},
		{"127.0.0.1:80", nil, "127.0.0.1/32"},
		{"127.0.0.1:80", []string{"198.51.100.1, 192.0.2.1"}, "192.0.2.1/32"},
		{"[::ffff:127.0.0.1]:80", []string{"198.51.100.1", "192.0.2.1:4711,10.1.1.1"}, "192.0.2.1/32"},
		{"127.0.0.1:80", []string{"192.0.2.1, unknown"}, "127.0.0.1/32"},
		{"127.0.0.1:80", []string{"2001:db8:1:2:3::4"}, "2001:db8:1:2::/64"},
	} {
		if got := g.VisitorOf(&http.Request{RemoteAddr: c.sender, Header: http.Header{"X-Forwarded-For": c.forwarded}}); netip.Prefix(got).String() != c.want {
			t.Errorf("%+v is from %v", c, netip.Prefix(got))
		}
	}
}
