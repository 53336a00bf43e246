package endtoend

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"lolbot/adapters/internal/testkit/fake"
	"lolbot/game/match"
	"lolbot/game/record"
	"lolbot/storage"
	"lolbot/storage/storagetest"
)

func TestAGroupSeesNeitherTheDailyCodeNorAHistory(t *testing.T) {
	onEach(t, func(t *testing.T, p fake.Platform) {
		start(t, "serve", storagetest.SQLite(t), envFor(p)...)
		p.AwaitReady()
		inGroup, alone := fake.Seat(p, 1, 1), fake.Seat(p, 1, 0)
		inGroup.Admin = true
		alone.Send("/preferences", fake.Offers("reminder-on"))
		inGroup.Send("/settings", fake.Offers("daily"))
		p.Press(inGroup.User, inGroup.Send("/puzzle game:mastermind", fake.Says("Daily code")), "play")
		alone.Tap(alone.Sees(0, fake.Offers("resign")), "resign", fake.Says("The secret was"))
		alone.Tap(alone.NewLOL(), "1O", fake.Letters(2))
		alone.Send("/lol resign", fake.Offers("rematch"))
		p.Say(inGroup.User, inGroup.Room, "/history")
		if m := p.Await(0, fake.Offers("replay")); m.OnlyFor == 0 && m.Room == inGroup.Room {
			t.Errorf("the group sees %s", m.Text)
		}
	})
}

const firstSubscriber = 100_000

// subscribeAll stores reminders on Telegram, which are due at once.
func subscribeAll(t testing.TB, database string, subscribers int) {
	store, err := storage.Open(t.Context(), database)
	if err != nil {
		t.Fatal(err)
	}
	defer store.Close()
	for i := range subscribers {
		id := fmt.Sprint("telegram:", firstSubscriber+i)
		sub := record.Subscription{Where: match.Place{ID: match.PlaceID(id), Community: match.CommunityID(id)}, User: match.UserID(id)}
		if err := store.Subscribe(t.Context(), sub, time.Now().AddDate(0, 0, -1)); err != nil {
			t.Fatal(err)
		}
	}
}

// BenchmarkReminders times live moves on Telegram, with the bot's pacing on: first
// with nothing due, and then until 10,000 reminders have gone out, which takes a quarter of an hour.
func BenchmarkReminders(b *testing.B) {
	const subscribers, players, quietMoves, pause = 10_000, 10, 100, 250 * time.Millisecond
	p, database := fake.Platforms["telegram"](b), storagetest.SQLite(b)
	start(b, "serve", database, append(envFor(p), "LOLBOT_RATE_LIMITS=on")...)
	p.AwaitReady()
	for i := range int64(subscribers) { // a message with no text opens the chat, and gets no answer
		p.Say(fake.User{ID: firstSubscriber + i}, fake.Room{}, "")
	}
	boards := make([]fake.Message, players)
	for i := range boards {
		boards[i] = fake.Seat(p, int64(i), 0).Send("/lol new size:10 mode:hard", fake.Letters(0))
	}
	measure := func(name string, done func(moves int) bool) {
		var delays []time.Duration
		for !done(len(delays)) {
			time.Sleep(pause)
			i, began := len(delays)%players, time.Now()
			boards[i] = playOn(fake.Seat(p, int64(i), 0), boards[i])
			delays = append(delays, time.Since(began))
		}
		slices.Sort(delays)
		b.ReportMetric(delays[len(delays)/2].Seconds()*1000, name+"-median-ms")
		b.ReportMetric(delays[len(delays)*99/100].Seconds()*1000, name+"-p99-ms")
	}
	measure("quiet", func(moves int) bool { return moves == quietMoves })
	began, seen, sent := time.Now(), 0, 0
	subscribeAll(b, database, subscribers)
	measure("busy", func(int) bool {
		for _, m := range p.Shown()[seen:] {
			if seen++; strings.Contains(m.Text, "puzzles are ready") {
				sent++
			}
		}
		if p.Refusals() > 0 {
			b.Fatal("a message was refused")
		}
		return sent >= subscribers
	})
	b.ReportMetric(time.Since(began).Seconds(), "drain-s")
	b.ReportMetric(float64(sent), "reminders")
}
