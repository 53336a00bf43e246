// Package bottest builds a whole bot on a temporary SQLite file, for the adapters' tests.
package bottest

import (
	"log/slog"
	"path/filepath"
	"testing"
	"time"

	"lolbot/adapters/catalog"
	"lolbot/adapters/chat"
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
		Games: catalog.Games(), Puzzler: catalog.Puzzler(), Store: store,
		TurnTimeout: 24 * time.Hour, NoLimits: true,
		Log: slog.New(slog.NewTextHandler(t.Output(), nil)),
	}
}
