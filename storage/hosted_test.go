package storage

import (
	"net/url"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"lolbot/storage/storagetest"
)

// runOn runs a script in the database at source, and migrates nothing.
func runOn(t *testing.T, source, script string) {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), source)
	check(t, err)
	defer conn.Close(t.Context())
	_, err = conn.Exec(t.Context(), script)
	check(t, err)
}

// wholeDatabase is for a test that changes more than its own schema.
func wholeDatabase(t *testing.T) string {
	t.Helper()
	source := storagetest.Postgres(t)
	if strings.Contains(source, "search_path=") {
		t.Skip("skipped: the user in LOLBOT_TEST_POSTGRES may not create databases")
	}
	return source
}

func TestTheMissingCreateRightIsNamed(t *testing.T) {
	// A built-in role with no rights spares the test a login, which a pooler would have to know.
	const role = "pg_read_all_settings"
	source := wholeDatabase(t)
	u, err := url.Parse(source)
	check(t, err)
	database := strings.TrimPrefix(u.Path, "/")
	u.Path = "/postgres"
	runOn(t, u.String(), `ALTER DATABASE `+database+` SET role = `+role)
	const asOwner = `BEGIN; SET LOCAL ROLE NONE; `
	runOn(t, source, asOwner+`REVOKE CREATE ON SCHEMA public FROM PUBLIC; COMMIT`) // the default since version 15

	const cure = `GRANT CREATE ON SCHEMA public TO ` + role
	_, opening := Open(t.Context(), source)
	_, copying := Copy(t.Context(), closedDatabase(t), source)
	for _, err := range []error{opening, copying, Verify(t.Context(), source)} {
		wantError(t, err, cure)
	}
	runOn(t, source, asOwner+cure+`; COMMIT`)
	check(t, open(t, source).Check(t.Context()))
}

func TestASearchPathIsFollowedOrRefusedByName(t *testing.T) {
	source := wholeDatabase(t)
	runOn(t, source, `CREATE SCHEMA club`)
	u, err := url.Parse(source)
	check(t, err)
	u.RawQuery += "&search_path=club"
	s, err := Open(t.Context(), u.String())
	if err != nil {
		wantError(t, err, "ALTER ROLE")
		return
	}
	count(t, s, "club.matches")
	check(t, s.Close())
}

func TestNoPartOfACutPasswordIsQuoted(t *testing.T) {
	for _, source := range []string{"postgres://127.0.0.1:1/hunter2@host/db", "postgres://me:x@127.0.0.1:1/hunter2@host/db"} {
		if _, err := Inspect(t.Context(), source); err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("got %v", err)
		}
	}
}
