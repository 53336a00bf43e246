package upgrade

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"lolbot/adapters/chat"
	"lolbot/game/match"
	"lolbot/storage"
	"lolbot/storage/storagetest"
)

// A release is a commit whose database is in testdata.
type release struct {
	commit string
	format int
}

var first, second = release{"dd54c81", 1}, release{"0058099", 8}

// A fixture is the release's database, opened by this build, and what the
// release itself said about it.
type fixture struct {
	store *storage.Store

	Now               time.Time
	People            map[string]match.Person
	Messages          map[string]message
	Matches           map[match.ID]json.RawMessage
	Top, Settings     map[match.CommunityID]json.RawMessage
	Results, Attempts map[match.UserID]json.RawMessage
}

// A message is one that the release left in a chat.
type message struct {
	Place   match.Place
	Traits  chat.Traits
	ID      match.MessageID
	Match   match.ID
	Buttons map[string]string // the data of each action
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, file string) []byte {
	t.Helper()
	data, err := os.ReadFile(file)
	check(t, err)
	return data
}

// onEach runs a test on a fresh copy of every release's fixture in each database.
func onEach(t *testing.T, test func(*testing.T, *fixture)) {
	for _, r := range []release{first, second} {
		t.Run(r.commit, func(t *testing.T) { r.onEach(t, test) })
	}
}

func (r release) onEach(t *testing.T, test func(*testing.T, *fixture)) {
	for name, source := range map[string]func(*testing.T) string{"sqlite": r.inSQLite, "postgres": r.inPostgres} {
		t.Run(name, func(t *testing.T) {
			store, err := storage.Open(t.Context(), source(t))
			check(t, err)
			t.Cleanup(func() { check(t, store.Close()) })
			f := &fixture{store: store}
			check(t, json.Unmarshal(read(t, "testdata/"+r.commit+".json"), f))
			test(t, f)
		})
	}
}

func (r release) inSQLite(t *testing.T) string {
	path := storagetest.SQLite(t)
	check(t, os.WriteFile(path, read(t, "testdata/"+r.commit+".sqlite"), 0o600))
	return path
}

// inPostgres builds the release's format as the release did, and loads the fixture's rows.
func (r release) inPostgres(t *testing.T) string {
	url := storagetest.Postgres(t)
	to, err := sql.Open("pgx", url)
	check(t, err)
	defer to.Close()
	from, err := sql.Open("sqlite", r.inSQLite(t))
	check(t, err)
	defer from.Close()

	migrations, err := filepath.Glob("../../../../storage/migrations/*.sql")
	check(t, err)
	schema := `CREATE TABLE schema_version (version INTEGER NOT NULL, checks INTEGER NOT NULL);`
	for _, file := range migrations[:r.format] {
		schema += string(read(t, file))
	}
	_, err = to.Exec(strings.NewReplacer("INTEGER", "BIGINT", "REAL", "DOUBLE PRECISION", " WITHOUT ROWID", "").Replace(schema))
	check(t, err)
	for _, table := range regexp.MustCompile(`CREATE TABLE (\w+)`).FindAllStringSubmatch(schema, -1) {
		copyRows(t, from, to, table[1])
	}
	return url
}

func copyRows(t *testing.T, from, to *sql.DB, table string) {
	rows, err := from.Query(`SELECT * FROM ` + table)
	check(t, err)
	defer rows.Close()
	columns, err := rows.Columns()
	check(t, err)
	values, pointers, placeholders := make([]any, len(columns)), make([]any, len(columns)), make([]string, len(columns))
	for i := range columns {
		pointers[i], placeholders[i] = &values[i], fmt.Sprint("$", i+1)
	}
	for rows.Next() {
		check(t, rows.Scan(pointers...))
		_, err := to.Exec(`INSERT INTO `+table+` VALUES (`+strings.Join(placeholders, ", ")+`)`, values...)
		check(t, err)
	}
	check(t, rows.Err())
}

func (f *fixture) match(t *testing.T, id match.ID) match.Match {
	t.Helper()
	m, err := f.store.Match(t.Context(), id)
	check(t, err)
	return m
}
