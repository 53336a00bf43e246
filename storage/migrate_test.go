package storage

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"sync"
	"testing"
)

func TestReleasedMigrationsAreUnchanged(t *testing.T) {
	for file, want := range map[string]string{
		"0001_create.sql": "374e6694bd264f9e", "0002_boards.sql": "e538e5bda8723ccb", "0003_preferences.sql": "403e95f92abc4304",
		"0004_anywhere.sql": "1ccf374fdafbc3f9", "0005_focus.sql": "bd6928a6fd9b0edf", "0006_habits.sql": "b7f4e9a5a0575f75",
		"0007_tournaments.sql": "6a4920429500f078", "0008_languages.sql": "78c6c2b2ff5c344c", "0009_courier.sql": "9828106cf73fe356",
		"0010_ended_subscriptions.sql": "015e75f2586d152b", "0011_ladders.sql": "bb04384ba124a2be", "0012_picks.sql": "87001a20a171bd56",
		"0013_clubs.sql": "561fea48be976e2f", "0014_web.sql": "96f0e4d16f8d5886",
	} {
		script, err := migrations.ReadFile("migrations/" + file)
		check(t, err)
		if got := fmt.Sprintf("%.8x", sha256.Sum256(script)); got != want {
			t.Errorf("%s has the hash %s: undo the edit, and add a migration", file, got)
		}
	}
}

func TestProcessesMayMigrateAtOnce(t *testing.T) {
	onEachSource(t, func(t *testing.T, source string) {
		var all sync.WaitGroup
		for range 4 {
			all.Go(func() {
				s, err := Open(t.Context(), source)
				if err == nil {
					err = errors.Join(s.Check(t.Context()), s.Close())
				}
				if err != nil {
					t.Error(err)
				}
			})
		}
		all.Wait()
		if n := count(t, open(t, source), "schema_version"); n != 1 {
			t.Errorf("%d versions", n)
		}
	})
}

func TestANewerDatabaseIsRefusedUntouched(t *testing.T) {
	onEachSource(t, func(t *testing.T, source string) {
		s, err := Open(t.Context(), source)
		check(t, err)
		check(t, s.writeSteps(t.Context(), []step{{query: `UPDATE schema_version SET version = version + 1`}}))
		check(t, s.Close())
		before, _ := os.ReadFile(source) // nothing, for PostgreSQL
		if _, err := Open(t.Context(), source); !errors.Is(err, ErrNewerFormat) {
			t.Errorf("got %v", err)
		}
		if after, _ := os.ReadFile(source); !bytes.Equal(before, after) {
			t.Error("the file changed")
		}
	})
}
