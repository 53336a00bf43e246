package hub

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestFollowersShareADrawingUntilItsSubjectChanges(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var revision, drawn atomic.Int64
		h := New(func(context.Context, []string) (map[string]int, error) {
			return map[string]int{"game": int(revision.Load()), "other": 0}, nil
		}, time.Millisecond)
		go h.Run(t.Context())
		first, leave := h.Follow("game")
		second, _ := h.Follow("game")
		other, leaveOther := h.Follow("other")
		// woken counts the followers that have a mark after a while, and has them draw.
		woken := func(after time.Duration) (n int) {
			time.Sleep(after)
			synctest.Wait()
			for _, changed := range []<-chan struct{}{first, second, other} {
				if len(changed) > 0 {
					<-changed
					n++
					_, _ = h.Draw("game", Reader{}, func() (Drawing, error) { return Drawing{Revision: int(drawn.Add(1))}, nil })
				}
			}
			return n
		}
		expect := func(when string, after time.Duration, followers int, drawings int64) {
			t.Helper()
			if n := woken(after); n != followers || drawn.Load() != drawings {
				t.Errorf("%s, %d woke, and there have been %d drawings", when, n, drawn.Load())
			}
		}
		h.Poke()
		expect("at first", time.Second, 3, 1)
		h.Poke()
		expect("after another's commit", time.Second, 0, 1)
		revision.Add(1)
		h.Poke()
		expect("after a move", 0, 2, 2)
		leave()
		revision.Add(1)
		expect("after a move whose notice was lost", lookEvery, 1, 3)

		_, failed := h.Draw("other", Reader{}, func() (Drawing, error) { return Drawing{}, errors.ErrUnsupported })
		if _, err := h.Draw("other", Reader{}, func() (Drawing, error) { return Drawing{}, nil }); failed == nil || err != nil {
			t.Errorf("a failure was %v, and then %v", failed, err)
		}
		if leaveOther(); len(h.rooms) != 1 {
			t.Errorf("%d rooms are left", len(h.rooms))
		}
	})
}
