// Package storagetest gives a test an empty database of its own.
package storagetest

import (
	"context"
	"crypto/rand"
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

const insufficientPrivilege = "42501"

// SQLite returns the path of a file that does not exist yet.
func SQLite(t testing.TB) string { return filepath.Join(t.TempDir(), "lolbot.db") }

// Postgres returns the URL of a new database on the server in
// LOLBOT_TEST_POSTGRES, and skips the test if that is not set. A user who may not
// create databases gets a new schema, which a pooler would not pass on.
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
	run := func(statement string) error {
		ctx := context.Background()
		conn, err := pgx.Connect(ctx, server)
		if err != nil {
			return err
		}
		defer conn.Close(ctx)
		_, err = conn.Exec(ctx, statement)
		return err
	}
	name, query := "test_"+strings.ToLower(rand.Text()), u.Query()
	drop := "DROP DATABASE " + name + " WITH (FORCE)" // a pooler stays connected
	err = run("CREATE DATABASE " + name)
	if refusal, ok := errors.AsType[*pgconn.PgError](err); ok && refusal.Code == insufficientPrivilege {
		drop, err = "DROP SCHEMA "+name+" CASCADE", run("CREATE SCHEMA "+name)
		query.Set("search_path", name)
	} else {
		u.Path = "/" + name
		query.Del("dbname")      // it would override the path
		query.Del("search_path") // it names a schema of another database
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := run(drop); err != nil {
			t.Error(err)
		}
	})
	u.RawQuery = query.Encode()
	return u.String()
}
