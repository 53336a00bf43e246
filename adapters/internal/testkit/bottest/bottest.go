// Package bottest builds a whole bot on a real database, for the adapters' tests.
package bottest

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"lolbot/adapters/catalog"
	"lolbot/adapters/chat"
	"lolbot/adapters/internal/core"
	"lolbot/game"
	"lolbot/storage"
	"lolbot/storage/storagetest"
)

// emptyDatabase is migrated once, which takes longer than most tests.
var emptyDatabase = sync.OnceValues(func() (_ []byte, err error) {
	folder, err := os.MkdirTemp("", "lolbot")
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(folder)) }()
	path := filepath.Join(folder, "empty.db")
	store, err := storage.Open(context.Background(), path)
	if err == nil {
		err = store.Close()
	}
	if err != nil {
		return nil, err
	}
	return os.ReadFile(path)
})

// Config returns all that [chat.New] needs, on a new SQLite file and with no
// limits. A test may change it first.
func Config(t testing.TB) chat.Config {
	t.Helper()
	path := storagetest.SQLite(t)
	empty, err := emptyDatabase()
	if err := errors.Join(err, os.WriteFile(path, empty, 0o600)); err != nil {
		t.Fatal(err)
	}
	store, err := storage.Open(t.Context(), path)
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

// Bot returns the bot of a config, as the platforms and features know it.
func Bot(config chat.Config) *core.Bot { return (*core.Bot)(chat.New(config)) }

// WithWeb gives a bot a public web board, and so its messages the most buttons.
func WithWeb(c *chat.Config) { c.WebURL = "https://lol.example.org" }
