package fake

import (
	"math"
	"net/http"
	"net/http/httptest"
	"path"
	"slices"
	"sync"
	"time"
)

// FloodControl stands in front of a [Telegram], and refuses the posts and edits
// beyond 3 in 3 s for a chat, 20 a minute for a group, or 30 a second in all.
type FloodControl struct {
	URL string // stands in for the fake's own

	mu      sync.Mutex
	sent    map[int64][]time.Time // by chat, and under 0 for all
	refused int
}

// FloodControl starts flood control for the length of the test.
func (f *Telegram) FloodControl() *FloodControl {
	c := &FloodControl{sent: map[int64][]time.Time{}}
	front := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if slices.Contains([]string{"sendMessage", "sendPhoto", "editMessageText"}, path.Base(r.URL.Path)) {
			if wait := c.admit(number(r.FormValue("chat_id"))); wait > 0 {
				reply(w, http.StatusTooManyRequests, object{"error_code": 429, "parameters": object{"retry_after": math.Ceil(wait.Seconds())}})
				return
			}
		}
		f.http.Config.Handler.ServeHTTP(w, r)
	}))
	f.t.Cleanup(func() {
		front.CloseClientConnections()
		front.Close()
	})
	c.URL = front.URL
	return c
}

// admit counts a message, or else returns how long it has to wait.
func (c *FloodControl) admit(chat int64) (wait time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	now := time.Now()
	limit := func(sent []time.Time, most int, period time.Duration) {
		if len(sent) >= most {
			wait = max(wait, sent[len(sent)-most].Add(period).Sub(now))
		}
	}
	limit(c.sent[0], 30, time.Second)
	limit(c.sent[chat], 3, 3*time.Second)
	if chat < 0 {
		limit(c.sent[chat], 20, time.Minute)
	}
	if wait > 0 {
		c.refused++
	} else {
		c.sent[0], c.sent[chat] = append(c.sent[0], now), append(c.sent[chat], now)
	}
	return wait
}

// Refused counts the calls that got a 429.
func (c *FloodControl) Refused() int {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.refused
}
