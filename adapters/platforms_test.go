package adapters_test

import (
	"context"
	"testing"

	"lolbot/adapters"
	"lolbot/adapters/chat"
	"lolbot/adapters/discord"
	"lolbot/adapters/internal/testkit/bottest"
	"lolbot/adapters/internal/testkit/fake"
	"lolbot/adapters/telegram"
)

// The tests in this package are those that both platforms must pass alike.

type adapter interface {
	Run(context.Context) error
	Health() error
	Check(context.Context) []adapters.Finding
}

// A stage is a bot and a fake platform, not yet connected.
type stage struct {
	fake.Platform
	*bottest.Harness
	ann, bob fake.Player // in one room
}

func (s stage) adapter(token string) adapter {
	if s.Name() == "discord" {
		return discord.New(discord.Config{Token: token, APIURL: s.URL()}, s.Host)
	}
	return telegram.New(telegram.Config{Token: token, APIURL: s.URL()}, s.Host)
}

func (s stage) connect() (stop func() error) {
	defer s.AwaitReady()
	return s.Run(s.adapter(s.Token()).Run)
}

func onEachStage(t *testing.T, test func(*testing.T, stage), changes ...func(*chat.Config)) {
	t.Parallel()
	for name, start := range fake.Platforms {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := start(t)
			test(t, stage{p, bottest.NewHarness(t, changes...), fake.Seat(p, 1, 1), fake.Seat(p, 2, 1)})
		})
	}
}

func onEach(t *testing.T, test func(*testing.T, stage), changes ...func(*chat.Config)) {
	onEachStage(t, func(t *testing.T, s stage) {
		s.connect()
		test(t, s)
	}, changes...)
}
