package telegram_test

import (
	"strings"
	"testing"
	"time"

	"lolbot/adapters/internal/testkit/bottest"
	"lolbot/adapters/internal/testkit/fake"
	"lolbot/adapters/telegram"
)

// announcedLag returns the wait that a toast warns of, or 0.
func announcedLag(toast fake.Message) time.Duration {
	for lag := 2 * time.Minute; lag > 0; lag -= time.Second {
		if notice := telegram.LagNotice(lag); notice != nil && strings.Contains(toast.Text, notice.String()) {
			return lag
		}
	}
	return 0
}

func TestTheAnswerToAPressSaysWhenItsBoardWillLag(t *testing.T) {
	t.Parallel()
	f, bot := fake.NewTelegram(t), bottest.NewHarness(t)
	bot.Host.NoPacing = false
	bot.Run(telegram.New(telegram.Config{Token: f.Token(), APIURL: f.URL()}, bot.Host).Run)
	f.AwaitReady()
	inBusy, inQuiet := fake.Seat(f, 1, 1), fake.Seat(f, 2, 2)
	busy, quiet := inBusy.NewLOL(), inQuiet.NewLOL()

	calls := f.Calls()
	f.Hold() // keeps twelve people waiting, however slow the machine
	for n := range int64(13) {
		f.Say(fake.Seat(f, 10+n, 1).User, inBusy.Room, "/lol 7")
	}
	f.Until("the held call", func() bool { return f.Calls() > calls })
	fake.AwaitConfirmed(f)
	if toast := inBusy.Tap(busy, "1O", fake.Private); announcedLag(toast) < 10*time.Second {
		t.Errorf("behind twelve people, got %q", toast.Text)
	}
	if toast := inQuiet.Tap(quiet, "1O", fake.Private); announcedLag(toast) != 0 {
		t.Errorf("in a quiet group, got %q", toast.Text)
	}
}
