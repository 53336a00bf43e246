// Package bottest builds a whole bot on a temporary SQLite file, for the adapters' tests.
package bottest

import (
	"log/slog"
	"path/filepath"
	"testing"
	"time"

	"lolbot/adapters/chat"
	"lolbot/adapters/chat/lolchat"
	"lolbot/adapters/chat/mastermindchat"
	"lolbot/adapters/chat/tictactoechat"
	"lolbot/ai/lolai"
	"lolbot/ai/mastermindai"
	"lolbot/ai/tictactoeai"
	"lolbot/game/lol"
	"lolbot/game/mastermind"
	"lolbot/game/match"
	"lolbot/game/tictactoe"
	"lolbot/storage"
)

// Config returns all that [chat.New] needs, with no limits. A test may change it first.
func Config(t testing.TB) chat.Config {
	t.Helper()
	return ConfigAt(t, filepath.Join(t.TempDir(), "lolbot.db"))
}

// ConfigAt is [Config] on a given database.
func ConfigAt(t testing.TB, database string) chat.Config {
	t.Helper()
	store, err := storage.Open(t.Context(), database)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := store.Close(); err != nil {
			t.Error(err)
		}
	})
	return chat.Config{
		Games: []chat.Game{
			{Game: match.Game{Rules: lol.Rules(), Computer: lolai.Computer{}}, Presenter: lolchat.Presenter{}},
			{Game: match.Game{Rules: tictactoe.Rules(), Computer: tictactoeai.Computer{}}, Presenter: tictactoechat.Presenter{}},
			{Game: match.Game{Rules: mastermind.Rules(), Computer: mastermindai.Computer{}}, Presenter: mastermindchat.Presenter{}},
		},
		Puzzler: lolchat.Puzzler{}, Store: store,
		TurnTimeout: 24 * time.Hour, NoLimits: true,
		Log: slog.New(slog.NewTextHandler(t.Output(), nil)),
	}
}
