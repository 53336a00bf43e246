package outbox

import (
	"context"
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/remote"
	"lolbot/adapters/internal/testkit/bottest"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game/match"
)

// A wire is an outbox that sends one message a second, on a simulated clock.
type wire struct {
	*Outbox
	fail func() error

	mu    sync.Mutex
	tries int
	sent  []string
}

type everySecond struct{ last time.Time }

func (p *everySecond) Delay(_ Chat, nth int) time.Duration {
	return max(0, time.Until(p.last.Add(time.Duration(nth)*time.Second)))
}

func (p *everySecond) Spend(context.Context, Chat) { p.last = time.Now() }

func onWire(t *testing.T, test func(*testing.T, *wire)) {
	bot := bottest.Bot(bottest.Config(t))
	synctest.Test(t, func(t *testing.T) {
		w := &wire{fail: func() error { return nil }}
		w.Outbox = New(Config{
			Bot: bot, Log: slog.New(slog.DiscardHandler),
			ChatOf: func(r view.Reply) Chat { return Chat(r.Place) },
			Pace:   &everySecond{time.Now()},
		})
		test(t, w)
		w.Close()
		time.Sleep(time.Minute) // for idle workers to leave
		if len(w.queues) != 0 || w.total != 0 {
			t.Errorf("%d chats and %d replies are left", len(w.queues), w.total)
		}
	})
}

func (w *wire) send(_ context.Context, r view.Reply) (match.MessageID, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.tries++
	err := w.fail()
	if err == nil {
		w.sent = append(w.sent, r.Text.String())
	}
	return "", err
}

func (w *wire) queue(over match.MessageID, words string) {
	w.Add(w.send, view.Reply{Message: view.Message{Text: text.Of(words)}, Over: over})
}

func (w *wire) after(d time.Duration) (sent []string, tries int) {
	time.Sleep(d)
	w.mu.Lock()
	defer w.mu.Unlock()
	return slices.Clone(w.sent), w.tries
}

func TestOnlyTheNewestEditOfEachMessageIsSent(t *testing.T) {
	onWire(t, func(t *testing.T, w *wire) {
		w.queue("a", "a1")
		w.queue("", "post")
		w.queue("b", "b1")
		w.queue("a", "a2")
		if sent, _ := w.after(time.Minute); !slices.Equal(sent, []string{"a2", "post", "b1"}) {
			t.Errorf("sent %v", sent)
		}
	})
}

func TestBoardsTakeTurnsWithOtherMessages(t *testing.T) {
	bot := bottest.Bot(bottest.Config(t))
	var boards []view.Reply
	for _, who := range []match.UserID{"ann", "bob"} {
		board := bot.Handle(t.Context(), core.Request{Action: match.Action{Who: match.Person{ID: who}}, Text: "/lol 5"}).Replies[0]
		board.Text = text.Of(string(who))
		boards = append(boards, board)
	}
	onWire(t, func(t *testing.T, w *wire) {
		for _, list := range []string{"1", "2", "3"} {
			w.queue("", list)
		}
		w.Add(w.send, boards...)
		if sent, _ := w.after(time.Minute); !slices.Equal(sent, []string{"ann", "1", "bob", "2", "3"}) {
			t.Errorf("sent %v", sent)
		}
	})
}

func TestPeopleTakeTurns(t *testing.T) {
	onWire(t, func(t *testing.T, w *wire) {
		for _, words := range []string{"a1", "a2", "a3", "b1", "b2", "c1"} {
			w.AddFor(match.UserID(words[:1]), w.send, view.Reply{Message: view.Message{Text: text.Of(words)}})
		}
		if lag := w.Lag("d", view.Reply{}); lag != 4*time.Second {
			t.Errorf("a fourth person is told to wait %v", lag)
		}
		if sent, _ := w.after(time.Minute); !slices.Equal(sent, []string{"a1", "b1", "c1", "a2", "b2", "a3"}) {
			t.Errorf("sent %v", sent)
		}
	})
}

func TestOnlyTheLastOfABurstOfNewGamesIsPosted(t *testing.T) {
	bot := bottest.Bot(bottest.Config(t))
	var boards []view.Reply
	for size := range 30 {
		request := core.Request{Action: match.Action{Who: match.Person{ID: "ann"}}, Text: fmt.Sprint("/lol ", 3+size)}
		boards = append(boards, bot.Handle(t.Context(), request).Replies...)
	}
	onWire(t, func(t *testing.T, w *wire) {
		w.Add(w.send, boards...)
		if sent, _ := w.after(time.Minute); len(sent) != 1 || sent[0] != boards[29].Text.String() {
			t.Errorf("sent %v", sent)
		}
	})
}

func TestLivePlayGoesBeforeExpiries(t *testing.T) {
	config, now := bottest.Config(t), time.Now()
	config.Now = func() time.Time { return now }
	bot, place := bottest.Bot(config), match.Place{ID: "test:hall"}
	request := core.Request{Action: match.Action{Who: match.Person{ID: "ann"}, Where: place}, Text: "/lol challenge"}
	bot.Courier().Delivered(t.Context(), bot.Handle(t.Context(), request).Replies[0], "board")
	now = now.Add(config.TurnTimeout)
	expired, err := bot.Courier().Round(t.Context(), "test")
	if err != nil || len(expired) != 1 {
		t.Fatal(expired, err)
	}
	onWire(t, func(t *testing.T, w *wire) {
		w.Add(w.send, expired...)
		time.Sleep(1500 * time.Millisecond) // there is room for one message, but not for two
		w.Add(w.send, view.Reply{Message: view.Message{Text: text.Of("live")}, Place: place.ID})
		if sent, _ := w.after(time.Minute); len(sent) != 2 || sent[0] != "live" {
			t.Errorf("sent %v", sent)
		}
	})
}

func TestTheNewestEditOutlastsATenMinuteOutage(t *testing.T) {
	onWire(t, func(t *testing.T, w *wire) {
		end := time.Now().Add(10 * time.Minute)
		w.fail = func() error {
			if time.Now().Before(end) {
				return &remote.Error{Kind: remote.Busy}
			}
			return nil
		}
		w.queue("a", "old")
		time.Sleep(5 * time.Minute)
		w.queue("a", "new")
		if sent, tries := w.after(5*time.Minute + 20*time.Second); !slices.Equal(sent, []string{"new"}) || tries > 90 {
			t.Errorf("sent %v in %d tries", sent, tries)
		}
	})
}

func TestRetriesAreBounded(t *testing.T) {
	for _, c := range []struct {
		err   *remote.Error
		tries int
	}{
		{&remote.Error{Kind: remote.Refused}, 1},
		{&remote.Error{Kind: remote.Gone}, 1},
		{&remote.Error{Kind: remote.Busy, RetryAfter: 10 * time.Minute}, 4},
	} {
		onWire(t, func(t *testing.T, w *wire) {
			w.fail = func() error { return c.err }
			w.queue("a", "edit")
			if _, tries := w.after(24 * time.Hour); tries != c.tries {
				t.Errorf("%+v was tried %d times", *c.err, tries)
			}
		})
	}
}

func TestAFloodIsBounded(t *testing.T) {
	onWire(t, func(t *testing.T, w *wire) {
		for i := range 1000 {
			w.queue("", fmt.Sprint(i))
		}
		if sent, _ := w.after(time.Hour); len(sent) != maxInChat || sent[len(sent)-1] != "999" {
			t.Errorf("sent %v", sent)
		}
	})
}

func TestAPanicLosesOnlyItsOwnReply(t *testing.T) {
	onWire(t, func(t *testing.T, w *wire) {
		w.Add(func(context.Context, view.Reply) (match.MessageID, error) { panic("a bug") }, view.Reply{})
		w.queue("", "next")
		if sent, _ := w.after(time.Minute); len(sent) != 1 {
			t.Errorf("sent %v", sent)
		}
	})
}
