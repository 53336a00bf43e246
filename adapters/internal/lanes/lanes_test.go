package lanes

import (
	"log/slog"
	"slices"
	"strings"
	"testing"
)

func TestALaneKeepsItsOrderIsBoundedAndHoldsUpNoOther(t *testing.T) {
	var log strings.Builder
	var ran []int
	l, bobRan := New(slog.New(slog.NewTextHandler(&log, nil))), make(chan struct{})
	l.Go("ann", func() {
		<-bobRan
		panic("a bug")
	})
	for i := 1; l.Go("ann", func() { ran = append(ran, i) }); i++ {
		if i > maxInLane {
			t.Fatal("the lane has no end")
		}
	}
	l.Go("bob", func() { close(bobRan) })
	l.Close()
	if len(ran) != maxInLane-1 || !slices.IsSorted(ran) || !strings.Contains(log.String(), "a bug") {
		t.Errorf("ran %v, and logged %q", ran, log.String())
	}
	if l.Go("ann", func() {}) || len(l.queues) != 0 || l.total != 0 {
		t.Error("closed lanes take or keep tasks")
	}
}
