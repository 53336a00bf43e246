package mastermindai_test

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"

	"lolbot/ai/mastermindai"
)

// searches holds every call that can take long, each set to search a large set.
var searches = map[string]func(context.Context) error{
	"Move": func(ctx context.Context) error {
		_, err := mastermindai.Computer{}.Move(ctx, board(largest, "01567", "00123"), mastermindai.Best, nil)
		return err
	},
	"Hint": func(ctx context.Context) error {
		_, err := mastermindai.Hint(ctx, board(largest, "01567", "00123"))
		return err
	},
	"Review": func(ctx context.Context) error {
		_, err := mastermindai.Review(ctx, board(largest, "01567", "00123", "01567"))
		return err
	},
	"PlayAll": func(ctx context.Context) error {
		_, err := mastermindai.PlayAll(ctx, largest, mastermindai.Knuth)
		return err
	},
}

// A tripwire is a context that acts in the middle of a search, without a clock.
type tripwire struct {
	context.Context
	checks atomic.Int32
	act    func()
}

func (w *tripwire) Err() error {
	const wellUnderWay = 4
	if w.checks.Add(1) == wellUnderWay {
		w.act()
	}
	return w.Context.Err()
}

func TestSearchesStopWhenCancelled(t *testing.T) {
	for name, search := range searches {
		ctx, cancel := context.WithCancel(t.Context())
		if err := search(&tripwire{Context: ctx, act: cancel}); !errors.Is(err, context.Canceled) {
			t.Errorf("%s, cancelled midway, gives the error %v", name, err)
		}
		if err := search(ctx); !errors.Is(err, context.Canceled) {
			t.Errorf("%s, cancelled beforehand, gives the error %v", name, err)
		}
	}
}

// A lock held across a search would deadlock this test.
func TestAStalledSearchHoldsUpNoOther(t *testing.T) {
	for name, search := range searches {
		ctx, cancel := context.WithCancel(t.Context())
		other := errors.New("it never ran")
		_ = search(&tripwire{Context: ctx, act: func() {
			other = searches["Hint"](t.Context())
			cancel()
		}})
		if other != nil {
			t.Errorf("a hint during %s: %v", name, other)
		}
	}
}
