package storage

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
	"lolbot/storage/storagetest"
)

func TestEraseKeepsARunOfRematchesWhole(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		run := []game.Outcome{game.FirstWins, game.Undecided, game.Undecided, game.Draw, game.SecondWins, game.Undecided}
		people := [2]match.Person{ann, bob}
		for i, outcome := range run {
			m := finished(between(match.ID(i+1), people[i%2], people[1-i%2]), outcome)
			if i+1 < len(run) {
				m.Next, m.Seats[game.First].WantsRematch, m.Seats[game.Second].WantsRematch = m.ID+1, true, true
			}
			insert(t, s, m)
		}
		before := load(t, s, 5)
		check(t, s.Erase(t.Context(), ann))
		for id, next := range map[match.ID]match.ID{1: 4, 4: 5, 5: 0} {
			if m := load(t, s, id); m.Next != next || m.Seats[game.First].WantsRematch || m.Seats[game.Second].WantsRematch {
				t.Errorf("match %d should lead to %d and wait for nobody, but is %+v", id, next, m)
			}
		}
		if err := s.Save(t.Context(), "", moved(before, "1L")); !isRefusal(err) {
			t.Errorf("a save that would bring the name back got %v", err)
		}
	})
}

func TestEraseCatchesARematchThatIsBeingSaved(t *testing.T) {
	s, m := open(t, storagetest.Postgres(t)), finished(between(1, ann, bob), game.Draw)
	insert(t, s, m)
	asked := match.Change{Before: m, After: m}
	asked.After.Next = 2
	erased := make(chan error, 1)
	check(t, s.write(t.Context(), func(tx querier) error {
		err := errors.Join(saveChange(tx, asked), saveChange(tx, match.Change{After: between(2, bob, ann)}))
		go func() { erased <- s.Erase(t.Context(), ann) }()
		for waiting := 0; waiting == 0 && err == nil; time.Sleep(time.Millisecond) {
			err = tx.each(into(&waiting), `SELECT COUNT(*) FROM pg_locks WHERE NOT granted AND pg_backend_pid() = ANY(pg_blocking_pids(pid))`)
		}
		return err
	}))
	check(t, <-erased)
	if count(t, s, "matches") != 1 || load(t, s, 1).Next != 0 {
		t.Error("the rematch is left")
	}
}

func TestEraseSparesTheSameHandleOnAnotherPlatform(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		for i, place := range []match.PlaceID{"test:hall", "other:hall"} {
			m := between(match.ID(i+1), bob, match.Person{Handle: ann.Handle})
			m.Place.ID, m.Phase, m.Deadline = place, match.Invited, noon
			insert(t, s, m)
		}
		check(t, s.Erase(t.Context(), ann))
		if load(t, s, 2); count(t, s, "matches") != 1 {
			t.Error("the invitation on their own platform is left")
		}
	})
}

func TestABackupHoldsNoTraceOfTheErased(t *testing.T) {
	path, backup := storagetest.SQLite(t), storagetest.SQLite(t)
	s := open(t, path)
	var players sync.WaitGroup
	for i := range 200 {
		players.Go(func() {
			who := match.Person{ID: match.UserID(fmt.Sprint("test:erased", i)), Name: fmt.Sprint("erased name ", i), Handle: fmt.Sprint("erased", i)}
			m := between(match.ID(i+1), who, bob)
			for _, c := range []match.Change{{After: m}, {Before: m, After: finished(m, game.Draw)}} {
				if err := s.Save(t.Context(), "", c); err != nil {
					t.Error(err)
				}
			}
			if err := s.Erase(t.Context(), who); err != nil {
				t.Error(err)
			}
		})
	}
	players.Wait()
	check(t, Backup(t.Context(), path, backup))
	data, err := os.ReadFile(backup)
	check(t, err)
	if bytes.Contains(data, []byte("erased")) || !bytes.Contains(data, []byte(bob.ID)) {
		t.Error("the backup should hold the opponent alone")
	}
}

func TestEraseTakesTheLanguageOfAPrivateBoard(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		m := finished(between(1, ann, bob), game.Draw)
		m.Owner, m.Language = ann.ID, "fa"
		insert(t, s, m)
		check(t, s.Erase(t.Context(), ann))
		if left := load(t, s, 1).Language; left != "" {
			t.Errorf("the match is still in %q", left)
		}
	})
}

func TestALongHistoryIsErasedInTurnsAndWhole(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		const games = 900
		var changes []match.Change
		for id := match.ID(1); id <= games; id++ {
			m := finished([]match.Match{between(id, ann, bob), between(id, bob, ann), between(id, ann, match.Person{})}[id%3], game.Draw)
			m.Friendly, m.Away = true, []match.Board{{Place: match.Place{ID: "test:ann", Community: "test:ann"}, Owner: ann.ID}}
			changes = append(changes, match.Change{After: m})
		}
		changes[0].After.Next, changes[0].After.Place.ID = games, "test:club:direct:ann"
		changes[games-1].After.Outcome, changes[games-1].After.Away = game.Undecided, nil
		check(t, s.Save(t.Context(), "", changes...))
		var commits atomic.Int32
		s.Watch(t.Context(), func(bool) { commits.Add(1) })
		check(t, s.Erase(t.Context(), ann))
		expectGone(t, s, `^$`, string(ann.ID), ann.Name, ann.Handle, "test:club:direct:ann")
		expect(t, "results against Bob", count(t, s, "matches"), games/3*2-1)
		if first := load(t, s, 1); first.Next != 0 || first.Seats[game.First].Person != bob || commits.Load() < 4 {
			t.Errorf("after %d commits, the first match is %+v", commits.Load(), first)
		}
	})
}

func TestEraseRenamesADirectPlaceThatHasOnlyItsDailyPost(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		own := match.Place{ID: "test:club:direct:ann", Community: hall.Community}
		check(t, s.Subscribe(t.Context(), record.Subscription{Where: own, Owner: ann.ID}, noon))
		check(t, s.Erase(t.Context(), ann))
		expectGone(t, s, `^$`, string(ann.ID), string(own.ID))
	})
}
