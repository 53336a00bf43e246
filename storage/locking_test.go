package storage

import (
	"context"
	"errors"
	"sync"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
	"lolbot/storage/storagetest"
)

const countBlocked = `SELECT COUNT(*) FROM pg_locks WHERE NOT granted AND pg_backend_pid() = ANY(pg_blocking_pids(pid))`

func lockBoard(tx querier, place, how string) error {
	_, err := tx.exec(`SELECT 1 FROM boards WHERE place = ? FOR UPDATE `+how, place)
	return err
}

func TestAMoveLocksItsBoardsInTheCouriersOrder(t *testing.T) {
	s := open(t, storagetest.Postgres(t))
	insert(t, s, across(1))
	move, saved := moved(load(t, s, 1), "1L"), make(chan error)
	check(t, s.write(t.Context(), func(tx querier) error {
		err := lockBoard(tx, string(beaChat.ID), "") // which sorts before the home board
		go func() { saved <- s.Save(t.Context(), "", move) }()
		for waiting := 0; err == nil && waiting == 0; time.Sleep(time.Millisecond) {
			err = tx.each(into(&waiting), countBlocked)
		}
		return errors.Join(err, lockBoard(tx, string(hall.ID), "NOWAIT"))
	}))
	check(t, <-saved)
}

func TestTheLoserOfADeadlockTriesAgain(t *testing.T) {
	s := open(t, storagetest.Postgres(t))
	insert(t, s, across(1))
	var haveOne, writers sync.WaitGroup
	haveOne.Add(2)
	for _, order := range [][2]string{{string(hall.ID), string(beaChat.ID)}, {string(beaChat.ID), string(hall.ID)}} {
		meet := sync.OnceFunc(func() {
			haveOne.Done()
			haveOne.Wait()
		})
		writers.Go(func() {
			err := s.write(t.Context(), func(tx querier) error {
				err := lockBoard(tx, order[0], "")
				meet()
				return errors.Join(err, lockBoard(tx, order[1], ""))
			})
			if err != nil {
				t.Error(err)
			}
		})
	}
	writers.Wait()
}

// asStranger begins a transaction beside the store's, which lasts as long as the test.
func asStranger(t *testing.T, source, statement string) *pgx.Conn {
	conn, err := pgx.Connect(t.Context(), source)
	check(t, err)
	t.Cleanup(func() { _ = conn.Close(context.Background()) })
	_, err = conn.Exec(t.Context(), `BEGIN; `+statement)
	check(t, err)
	return conn
}

func expectCode(t *testing.T, err error, code string) {
	t.Helper()
	if codeOf(err) != code {
		t.Errorf("got %v, want %s", err, code)
	}
}

func TestALockedRowHoldsUpNoOther(t *testing.T) {
	source := storagetest.Postgres(t)
	s := open(t, source)
	for id := range match.ID(2) {
		timed := posted(1 + id)
		timed.Deadline = noon
		insert(t, s, timed, posted(3+id))
		show(t, s, timed, hall.ID, 1, noon)
	}
	asStranger(t, source, `SELECT FROM matches WHERE id = 1 FOR UPDATE; SELECT FROM boards WHERE match_id = 3 FOR UPDATE`)
	for topic, want := range map[record.Topic]int64{record.OverdueTurns: 2, record.Boards: 4} {
		if due := must(s.Claim(t.Context(), topic, "test", noon, 10))(t); len(due) != 1 || due[0].ID != want {
			t.Errorf("%s: got %+v", topic, due)
		}
	}
	const lockNotAvailable = "55P03"
	expectCode(t, s.Save(t.Context(), "", moved(load(t, s, 1), "1L")), lockNotAvailable)
}

func TestAFrozenProcessLosesItsLocks(t *testing.T) {
	source := storagetest.Postgres(t)
	s := open(t, source)
	insert(t, s, across(1))
	err := s.write(t.Context(), func(tx querier) error {
		check(t, lockBoard(tx, string(hall.ID), ""))
		asStranger(t, source, `SET LOCAL lock_timeout = '9s'; SELECT FROM boards FOR UPDATE`) // returns once this one has been ended
		return lockBoard(tx, string(hall.ID), "")
	})
	if !errors.Is(err, match.ErrDatabase) {
		t.Errorf("got %v", err)
	}
}

func TestARenameLocksMatchesInOrderAndBeforeRatings(t *testing.T) {
	source := storagetest.Postgres(t)
	s := open(t, source)
	insert(t, s, between(1, bob, ann), between(2, ann, bob), finished(between(3, ann, bob), game.Draw))
	finishing, renamed := asStranger(t, source, `SELECT FROM matches WHERE id = 1 FOR UPDATE`), make(chan error)
	go func() { renamed <- s.Rename(t.Context(), match.Person{ID: ann.ID, Name: "Anna"}) }()
	for waiting := 0; waiting == 0; time.Sleep(time.Millisecond) {
		check(t, finishing.QueryRow(t.Context(), countBlocked).Scan(&waiting))
	}
	_, err := finishing.Exec(t.Context(), `SELECT FROM matches FOR UPDATE NOWAIT; SELECT FROM ratings FOR UPDATE NOWAIT; COMMIT`)
	check(t, errors.Join(err, <-renamed))
}
