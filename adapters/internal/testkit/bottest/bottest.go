// Package bottest builds a whole bot on a real database, for the adapters' tests.
package bottest

import (
	"log/slog"
	"testing"
	"time"

	"lolbot/adapters/catalog"
	"lolbot/adapters/chat"
	"lolbot/game"
	"lolbot/storage"
	"lolbot/storage/storagetest"
)

// Config returns all that [chat.New] needs, on a new SQLite file and with no
// limits. A test may change it first.
func Config(t testing.TB) chat.Config {
	t.Helper()
	store, err := storage.Open(t.Context(), storagetest.SQLite(t))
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

// Setups returns a game's smallest, default and largest set-up.
func Setups(rules game.Rules) []game.Setup {
	var smallest, largest game.Setup
	for _, d := range rules.Dimensions {
		smallest, largest = append(smallest, d.Min), append(largest, d.Max)
	}
	return []game.Setup{smallest, rules.Defaults(), largest}
}
