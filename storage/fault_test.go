package storage

import (
	"context"
	"database/sql"
	"errors"
	"strings"
	"testing"

	"lolbot/game/match"
)

func TestOnlyItsOwnFaultsAreBlamedOnTheDatabase(t *testing.T) {
	onEachSource(t, func(t *testing.T, source string) {
		ctx, m := t.Context(), between(1, ann, bob)
		s := open(t, source)
		check(t, s.Save(ctx, "press", match.Change{After: m}))
		closed, err := Open(ctx, source)
		check(t, err)
		check(t, closed.Close())
		cancelled, cancel := context.WithCancel(ctx)
		cancel()
		missing := func(*sql.Rows) error { return match.ErrNotFound }

		for name, c := range map[string]struct{ got, want error }{
			"a failed read":    {s.read(ctx).each(into(), `SELECT * FROM nowhere`), match.ErrDatabase},
			"a garbled value":  {s.read(ctx).each(into(new(int)), `SELECT kind FROM matches`), match.ErrDatabase},
			"a failed write":   {s.writeSteps(ctx, []step{{query: `UPDATE matches SET kind = NULL`}}), match.ErrDatabase},
			"a closed reader":  {closed.read(ctx).each(into(), `SELECT 1`), match.ErrDatabase},
			"a closed writer":  {closed.Check(ctx), match.ErrDatabase},
			"a missing match":  {s.read(ctx).each(missing, `SELECT 1`), match.ErrNotFound},
			"a conflict":       {s.Save(ctx, "", match.Change{After: m}), match.ErrConflict},
			"a repeated event": {s.Save(ctx, "press", moved(m, "1L")), match.ErrDuplicate},
		} {
			if !errors.Is(c.got, c.want) || errors.Is(c.got, match.ErrDatabase) != errors.Is(c.want, match.ErrDatabase) {
				t.Errorf("%s: got %v, want %v", name, c.got, c.want)
			}
		}
		// SQLite answers all the same.
		if _, err := s.Match(cancelled, 1); err != nil && !errors.Is(err, context.Canceled) || errors.Is(err, match.ErrDatabase) {
			t.Errorf("a cancelled read got %v", err)
		}
	})
}

func TestAPanicInAWriteHarmsNoOther(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		const writes = 4 * postgresWriters
		results := make(chan error)
		for day := range writes {
			go func() {
				results <- s.write(t.Context(), func(tx querier) error {
					_, err := tx.exec(`INSERT INTO puzzle_tries (user_id, day, move, solves) VALUES ('test:ann', ?, '1L', 1)`, day)
					if day%2 == 1 {
						panic("a bug")
					}
					return err
				})
			}()
		}
		panicked := 0
		for range writes {
			if err := <-results; err != nil {
				panicked++
				if !strings.Contains(err.Error(), "a bug") || errors.Is(err, match.ErrDatabase) {
					t.Errorf("got %v", err)
				}
			}
		}
		if panicked != writes/2 || count(t, s, "puzzle_tries") != writes/2 || count(t, s, "puzzle_tries WHERE day % 2 = 1") != 0 {
			t.Errorf("%d of %d writes failed, and %d are stored", panicked, writes, count(t, s, "puzzle_tries"))
		}
		if n := s.writer.db.Stats().InUse; n != 0 {
			t.Errorf("%d connections are still in use", n)
		}
	})
}
