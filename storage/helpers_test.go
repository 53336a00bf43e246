package storage

import (
	"fmt"
	"os"
	"testing"
	"time"

	"lolbot/game"
	"lolbot/game/match"
	"lolbot/storage/storagetest"
)

func TestMain(m *testing.M) {
	if os.Getenv("LOLBOT_TEST_POSTGRES") == "" {
		fmt.Println("PostgreSQL tests skipped: LOLBOT_TEST_POSTGRES names no server")
	}
	m.Run()
}

var (
	ann  = match.Person{ID: "test:ann", Name: "Ann O'Hara 🎲", Handle: "ann"}
	bob  = match.Person{ID: "test:bob", Name: "Bob", Handle: "bob"}
	cat  = match.Person{ID: "test:cat", Name: "Cat"}
	hall = match.Place{ID: "test:hall", Community: "test:club"}
	noon = time.UnixMicro(1_800_000_000_000_000)
)

// onEachSource is the store suite's runner: a test sees one database after the other.
func onEachSource(t *testing.T, test func(t *testing.T, source string)) {
	t.Run("sqlite", func(t *testing.T) { test(t, storagetest.SQLite(t)) })
	t.Run("postgres", func(t *testing.T) { test(t, storagetest.Postgres(t)) })
}

func onEach(t *testing.T, test func(*testing.T, *Store)) {
	onEachSource(t, func(t *testing.T, source string) { test(t, open(t, source)) })
}

func open(t testing.TB, source string) *Store {
	t.Helper()
	s, err := Open(t.Context(), source)
	check(t, err)
	t.Cleanup(func() { check(t, s.Close()) })
	return s
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// between returns a running match. With no second person, it is against Hard.
func between(id match.ID, first, second match.Person) match.Match {
	m := match.Match{ID: id, Kind: "lol", Setup: game.Setup{7}, Place: hall, Phase: match.Running, MovedAt: noon}
	m.Seats[game.First].Person, m.Seats[game.Second].Person = first, second
	if second == (match.Person{}) {
		m.Level = "hard"
	}
	return m
}

func finished(m match.Match, outcome game.Outcome) match.Match {
	m.Phase, m.Ending, m.Outcome = match.Finished, match.PlayedOut, outcome
	m.Revision++
	return m
}

func moved(m match.Match, move game.Move) match.Change {
	after := m
	after.Moves = append(after.Moves[:len(m.Moves):len(m.Moves)], move)
	after.Version++
	after.Revision++
	return match.Change{Before: m, After: after}
}

func insert(t testing.TB, s *Store, matches ...match.Match) {
	t.Helper()
	for _, m := range matches {
		check(t, s.Save(t.Context(), "", match.Change{After: m}))
	}
}

func load(t testing.TB, s *Store, id match.ID) match.Match {
	t.Helper()
	m, err := s.Match(t.Context(), id)
	check(t, err)
	return m
}

func count(t testing.TB, s *Store, table string) (n int) {
	t.Helper()
	check(t, s.read(t.Context()).each(into(&n), `SELECT COUNT(*) FROM `+table))
	return n
}
