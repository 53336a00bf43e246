package storage

import (
	"errors"
	"sync"
	"testing"
	"time"

	"lolbot/storage/storagetest"
)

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
			err = tx.each(into(&waiting), `SELECT COUNT(*) FROM pg_locks WHERE NOT granted AND pg_backend_pid() = ANY(pg_blocking_pids(pid))`)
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
