package telegram_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"lolbot/adapters/internal/testkit/bottest"
	"lolbot/adapters/internal/testkit/fake"
	"lolbot/adapters/telegram"
)

func TestOneUpdateTwiceInABatchCountsOnce(t *testing.T) {
	t.Parallel()
	f, bot := fake.NewTelegram(t), bottest.NewHarness(t)
	ann := fake.Seat(f, 1, 1)
	f.Say(ann.User, ann.Room, "/lol 7")
	f.RepeatQueue()
	stop := bot.Run(telegram.New(telegram.Config{Token: f.Token(), APIURL: f.URL()}, bot.Host).Run)
	ann.Sees(0, fake.Letters(0))
	stage{Telegram: f}.awaitConfirmed()
	if err := stop(); err != nil || len(f.Shown()) != 1 {
		t.Errorf("got %v and %+v", err, f.Shown())
	}
}

func TestEmptyPollsAreSpacedWhenTheServerIgnoresTheTimeout(t *testing.T) {
	s, began := start(t), time.Now()
	s.IgnoreTimeout()
	s.Disconnect()
	s.ann.NewLOL()
	_, polls := s.Queue()
	s.Until("three more polls", func() bool {
		_, now := s.Queue()
		return now > polls+3
	})
	// A slow machine only widens the allowance.
	if _, polls = s.Queue(); polls > 6+int(2*time.Since(began).Seconds()) || time.Since(began) < time.Second {
		t.Errorf("%d polls in %v", polls, time.Since(began))
	}
}

func TestHealthFailsWhileTheWebhookIsDeaf(t *testing.T) {
	t.Parallel()
	f, bot, mux := fake.NewTelegram(t), bottest.NewHarness(t), http.NewServeMux()
	server := httptest.NewServer(mux)
	defer server.Close()
	url := server.URL + "/telegram"
	a := telegram.New(telegram.Config{Token: f.Token(), APIURL: f.URL(), WebhookURL: url}, bot.Host)
	a.WatchOften()
	bot.Run(a.Run)
	healthy := func() bool { return a.Health() == nil }
	deaf := func(why string) func() bool {
		return func() bool { return !healthy() && strings.Contains(bot.Log.String(), why) }
	}
	f.Until("good health", healthy)

	ann := fake.Seat(f, 1, 1)
	f.Say(ann.User, ann.Room, "/lol 7")
	f.Until("bad health", deaf("cannot deliver"))
	mux.Handle("/telegram", a)
	f.Until("good health, though the last error stays", healthy)

	for _, other := range []string{"", server.URL + "/" + fake.Secret} {
		f.ReplaceWebhook(other)
		f.Until("bad health", deaf("replaced or removed"))
		f.ReplaceWebhook(url)
		f.Until("good health", healthy)
	}
}
