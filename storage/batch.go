package storage

import (
	"context"
	"errors"
	"fmt"

	"lolbot/game/match"
)

const maxBatch = 256

var errClosed = fmt.Errorf("%w: it is closed", match.ErrDatabase)

// A batcher commits together the writes that arrive while the disk is busy, so
// that they share one sync. Nobody is answered before that sync.
type batcher struct {
	store          *Store
	queue          chan write
	quit, finished chan struct{}
}

type write struct {
	work   func(tx querier) error
	result chan error
}

func startBatcher(s *Store) *batcher {
	b := &batcher{s, make(chan write), make(chan struct{}), make(chan struct{})}
	go b.run()
	return b
}

func (b *batcher) stop() {
	close(b.quit)
	<-b.finished
}

func (b *batcher) write(work func(tx querier) error) error {
	w := write{work, make(chan error, 1)}
	select {
	case b.queue <- w:
		return <-w.result
	case <-b.quit:
		return errClosed
	}
}

func (b *batcher) run() {
	defer close(b.finished)
	for {
		select {
		case first := <-b.queue:
			b.commit(b.gather(first))
		case <-b.quit:
			return
		}
	}
}

func (b *batcher) gather(first write) []write {
	batch := []write{first}
	for len(batch) < maxBatch {
		select {
		case w := <-b.queue:
			batch = append(batch, w)
		default:
			return batch
		}
	}
	return batch
}

// commit answers every write of a batch. One that fails spoils the
// transaction, so the others are run again without it.
func (b *batcher) commit(batch []write) {
	if len(batch) == 0 {
		return
	}
	failed := -1
	err := b.store.transact(context.Background(), func(tx querier) error {
		for i, w := range batch {
			if err := w.work(tx); err != nil {
				failed = i
				return err
			}
		}
		return nil
	})
	if failed > 0 {
		// It may have failed because of a write that is now rolled back, and
		// must not be told so before that write is on disk.
		b.commit(batch[:failed])
		b.commit(batch[failed:])
		return
	}
	if errors.Is(err, match.ErrDatabase) {
		b.store.writer.reconnect()
	}
	if failed == 0 {
		batch[0].result <- err
		b.commit(batch[1:])
		return
	}
	for _, w := range batch {
		w.result <- err
	}
}
