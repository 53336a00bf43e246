// Package storagetest gives a test an empty database of its own.
package storagetest

import (
	"context"
	"crypto/rand"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
)

// SQLite returns the path of a file that does not exist yet.
func SQLite(t testing.TB) string { return filepath.Join(t.TempDir(), "lolbot.db") }

// Postgres returns the URL of a new database on the server in
// LOLBOT_TEST_POSTGRES, and skips the test if that is not set. A schema would
// not do, since a pooler does not pass a search_path on.
func Postgres(t testing.TB) string {
	t.Helper()
	server := os.Getenv("LOLBOT_TEST_POSTGRES")
	if server == "" {
		t.Skip("skipped: LOLBOT_TEST_POSTGRES names no server")
	}
	u, err := url.Parse(server)
	if err != nil {
		t.Fatal(err)
	}
	run := func(statement string) {
		ctx := context.Background()
		conn, err := pgx.Connect(ctx, server)
		if err != nil {
			t.Fatal(err)
		}
		defer conn.Close(ctx)
		if _, err := conn.Exec(ctx, statement); err != nil {
			t.Fatal(err)
		}
	}
	name := "test_" + strings.ToLower(rand.Text())
	run("CREATE DATABASE " + name)
	t.Cleanup(func() { run("DROP DATABASE " + name + " WITH (FORCE)") }) // a pooler stays connected
	u.Path = "/" + name
	return u.String()
}
