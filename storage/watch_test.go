package storage

import (
	"sync/atomic"
	"testing"
	"time"

	"lolbot/game/match"
)

func TestAnotherProcessesCommitsAreNoticed(t *testing.T) {
	onEachSource(t, func(t *testing.T, source string) {
		watcher, writer := open(t, source), open(t, source)
		woken := make(chan struct{}, 100)
		watcher.Watch(t.Context(), func(bool) { woken <- struct{}{} })
		for id := range match.ID(3) { // the first call is for all that came before
			select {
			case <-woken:
			case <-time.After(30 * time.Second):
				t.Fatalf("it slept through commit %d", id)
			}
			insert(t, writer, between(id+1, ann, bob))
		}
	})
}

func TestOnlyABoardThatNobodyIsSendingIsUrgent(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		var urgent atomic.Int32
		s.Watch(t.Context(), func(isUrgent bool) { urgent.Add(int32(bit(isUrgent))) })
		insert(t, s, between(1, ann, bob))
		answered := moved(load(t, s, 1), "1L")
		answered.After.Claim = match.Claim{Place: hall.ID, Until: noon}
		if check(t, s.Save(t.Context(), "", answered)); urgent.Load() != 0 {
			t.Error("a board that is claimed is urgent")
		}
		if check(t, s.Save(t.Context(), "", moved(load(t, s, 1), "2L"))); urgent.Load() != 1 {
			t.Error("a board that is not claimed can wait")
		}
	})
}
