package room

import (
	"testing"

	"lolbot/storage"
	"lolbot/storage/storagetest"
)

// OpenStore opens a database until the test ends.
func OpenStore(t testing.TB, source string) *storage.Store {
	t.Helper()
	store, err := storage.Open(t.Context(), source)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = store.Close() })
	return store
}

// OnEachDatabase runs a test on a new database of each kind.
func OnEachDatabase(t *testing.T, test func(t *testing.T, source string)) {
	t.Run("sqlite", func(t *testing.T) { test(t, storagetest.SQLite(t)) })
	t.Run("postgres", func(t *testing.T) { test(t, storagetest.Postgres(t)) })
}

// KeptIn has a room use a database.
func KeptIn(t *testing.T, source string) func(*Config) {
	return func(c *Config) { c.Store = OpenStore(t, source) }
}
