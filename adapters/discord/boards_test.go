package discord_test

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"lolbot/adapters/chat"
	"lolbot/adapters/discord"
	"lolbot/adapters/internal/testkit/bottest"
	"lolbot/adapters/internal/testkit/fake"
	"lolbot/game/record"
	"lolbot/storage"
)

// archiving stands before a fake. While thread 7 is archived it refuses edits and deletions there, until a post reopens it.
func archiving(t *testing.T, f *fake.Discord, archived *atomic.Bool) string {
	target, err := url.Parse(f.URL())
	if err != nil {
		t.Fatal(err)
	}
	proxy := &httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) { r.SetURL(target) }}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.Contains(r.URL.Path, "/channels/7/") && archived.Load() {
			if r.Method != http.MethodPost {
				http.Error(w, `{"code":50083,"message":"Thread is archived"}`, http.StatusBadRequest)
				return
			}
			archived.Store(false)
		}
		proxy.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func TestAnExpiryIsShownInAnArchivedThread(t *testing.T) {
	t.Parallel()
	const clock, absence = 3 * time.Second, 4 * time.Second // too short a jump to be an outage
	now := time.Now()
	var (
		archived atomic.Bool
		skipped  atomic.Int64
	)
	f, store := fake.NewDiscord(t), bottest.Config(t).Store.(*storage.Store)
	bot := bottest.NewHarness(t, func(c *chat.Config) {
		c.Store, c.TurnTimeout = store, clock
		c.Now = func() time.Time { return now.Add(time.Duration(skipped.Load())) }
	})
	bot.Run(discord.New(discord.Config{Token: f.Token(), APIURL: archiving(t, f, &archived)}, bot.Host).Run)
	f.AwaitReady()
	ann, bob := fake.Seat(f, 1, 1), fake.Seat(f, 2, 1)
	ann.Room.Topic, bob.Room.Topic = 7, 7
	m := bob.Tap(ann.Send("/lol new size:9", fake.Offers("join"), bob.User), "join", fake.Letters(0))
	bob.Tap(ann.Tap(m, "1O", fake.Letters(1)), "9O", fake.Letters(2))
	f.Until("the delivery to be recorded", func() bool {
		seen, err := store.OverdueAndSeen(t.Context(), "discord", now.Add(absence))
		return err == nil && len(seen) == 1
	})

	archived.Store(true)
	skipped.Store(int64(absence))
	if end := f.Await(0, fake.Offers("rematch")); end.Edited || end.Room.ID != 7 || end.Letters() != 2 || end.OnlyFor != 0 {
		t.Errorf("got %+v", end)
	}
}

func TestASpentPingDoesNotReopenAnArchivedThread(t *testing.T) {
	t.Parallel()
	var archived atomic.Bool
	f, store := fake.NewDiscord(t), bottest.Config(t).Store.(*storage.Store)
	bot := bottest.NewHarness(t, func(c *chat.Config) { c.Store = store })
	bot.Run(discord.New(discord.Config{Token: f.Token(), APIURL: archiving(t, f, &archived)}, bot.Host).Run)
	f.AwaitReady()
	ann, bob := fake.Seat(f, 1, 1), fake.Seat(f, 2, 1)
	ann.Room.Topic, bob.Room.Topic = 7, 7
	settled := func() bool {
		due, err := store.Agenda(t.Context(), "discord", []record.Topic{record.Pings, record.SpentPings})
		return err == nil && len(due) == 0
	}
	m := bob.Tap(ann.Send("/lol new size:9", fake.Offers("join"), bob.User), "join", fake.Letters(0))
	f.Await(0, fake.Says("accepted"))
	f.Until("the ping to be recorded", settled)

	archived.Store(true)
	ann.Tap(m, "1O", fake.Letters(1))
	f.Until("the ping to be given up", settled)
	if !archived.Load() {
		t.Errorf("a post reopened the thread: %+v", f.Shown())
	}
}

func TestANameIsAMentionUntilItIsStoredAndThenEscapedText(t *testing.T) {
	s := start(t)
	s.ann.User.Name, s.bob.User.Name = "*Ann*", "<@1> _Bob_"
	posted := func(m fake.Message) bool { return !m.Edited && m.Offers("join") }
	expect := func(m fake.Message, mentions int, names ...string) {
		t.Helper()
		for _, name := range names {
			if !strings.Contains(m.Text, name) {
				t.Errorf("%s is not in %q", name, m.Text)
			}
		}
		if strings.Count(m.Text, "<@") != mentions || m.Pings != nil {
			t.Errorf("%q pings %v, and should hold %d silent mentions", m.Text, m.Pings, mentions)
		}
	}
	s.ann.Send("/lol new size:9", posted, s.bob.User) // the fake gives only his ID
	expect(s.ann.Send("/lol board", posted), 1, `\*Ann\*`, "<@9002>")

	s.bob.Send("/top", fake.Private)
	invitation := s.ann.Send("/lol board", posted)
	expect(invitation, 0, `\*Ann\*`, `\<\@1\> \_Bob\_`)

	s.ann.User.Name = "# Anne"
	s.ann.Send("/top", fake.Private)
	expect(s.bob.Tap(invitation, "join", fake.Letters(0)), 0, `\# Anne`)
}
