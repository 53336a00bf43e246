package discord

import (
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"lolbot/adapters/internal/remote"
	"lolbot/adapters/internal/testkit/bottest"
	"lolbot/adapters/internal/testkit/fake"
)

func TestNoCallIsMadeThatDiscordHasSaidItWouldRefuse(t *testing.T) {
	const (
		post, edit, editAnother = "POST /channels/1/messages", "PATCH /channels/1/messages/5", "PATCH /channels/1/messages/6"
		elsewhere, followUp     = "POST /channels/2/messages", "POST /webhooks/1/token"
	)
	spent := map[string]string{"X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": "600.5"}
	for name, c := range map[string]struct {
		header        map[string]string
		tooMany       string
		made          []string
		waits, passes []string
	}{
		"calls are left":   {header: map[string]string{"X-RateLimit-Remaining": "1", "X-RateLimit-Reset-After": "600"}, made: []string{edit}, passes: []string{edit}},
		"none is left":     {header: spent, made: []string{edit}, waits: []string{edit, editAnother}, passes: []string{post, elsewhere, followUp}},
		"a token has none": {header: spent, made: []string{followUp}, waits: []string{followUp}, passes: []string{"POST /webhooks/1/other", post}},
		"a 429":            {tooMany: `{"retry_after":600}`, made: []string{post}, waits: []string{post}, passes: []string{elsewhere, followUp}},
		"a global 429": {
			tooMany: `{"retry_after":600,"global":true}`, made: []string{post},
			waits: []string{edit, elsewhere, "POST /users/@me/channels"}, passes: []string{followUp, "POST /interactions/1/token/callback"},
		},
		"one bucket for two routes": {
			header: map[string]string{"X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": "600", "X-RateLimit-Bucket": "b"},
			made:   []string{elsewhere, edit}, waits: []string{post}, passes: []string{"POST /channels/3/messages"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			f := fake.NewDiscord(t)
			r := newREST(Config{Token: f.Token(), APIURL: f.URL()}, bottest.NewHarness(t).Host)
			call := func(line string) error {
				method, path, _ := strings.Cut(line, " ")
				return r.call(t.Context(), method, path, nil, nil)
			}
			f.Intercept(func(w http.ResponseWriter, _ *http.Request) bool {
				for key, value := range c.header {
					w.Header().Set(key, value)
				}
				if c.tooMany != "" {
					http.Error(w, c.tooMany, http.StatusTooManyRequests)
				}
				return true
			})
			for _, line := range c.made {
				_ = call(line) // it may be the 429
			}
			f.Intercept(func(http.ResponseWriter, *http.Request) bool { return true })
			for _, line := range c.waits {
				if err := call(line); !remote.Is(err, remote.Busy) || remote.AsError(err).RetryAfter.Minutes() < 5 {
					t.Errorf("%s: %v", line, err)
				}
			}
			for _, line := range c.passes {
				if err := call(line); err != nil {
					t.Errorf("%s: %v", line, err)
				}
			}
		})
	}
}

func TestRefusalsAreKeptBelowWhatBringsABan(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l, post, refused := newLimits(), routeOf(http.MethodPost, "/channels/1/messages"), 0
		for end := time.Now().Add(10 * time.Minute); time.Now().Before(end); time.Sleep(time.Second/callsPerSecond + l.wait(post)) {
			l.note(post, &http.Response{StatusCode: http.StatusForbidden}, tooMany{})
			refused++
		}
		if refused >= 10_000 {
			t.Errorf("%d calls were refused", refused)
		}
	})
}
