package bottest

import (
	"context"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"lolbot/adapters"
	"lolbot/adapters/chat"
	"lolbot/adapters/internal/testkit/fake"
	"lolbot/game/match"
	"lolbot/storage"
)

// A Harness is a whole bot, and what a test needs to watch and hinder it.
type Harness struct {
	Host adapters.Host
	Log  *Log

	t     testing.TB
	store *gatedStore
}

// NewHarness returns a bot that sends as fast as it can. Changes are applied to its [Config].
func NewHarness(t testing.TB, changes ...func(*chat.Config)) *Harness {
	config, log := Config(t), new(Log)
	store := &gatedStore{Store: config.Store.(*storage.Store)}
	config.Store, config.Log = store, slog.New(slog.NewTextHandler(log, nil))
	for _, change := range changes {
		change(&config)
	}
	t.Cleanup(func() {
		if strings.Contains(log.String(), fake.Secret) {
			t.Error("a token is in the log")
		}
		if t.Failed() {
			t.Logf("the log:\n%s", log)
		}
	})
	return &Harness{adapters.Host{Bot: chat.New(config), Log: config.Log, Meter: noMeter{}, NoPacing: true}, log, t, store}
}

// Run runs an adapter until the test ends or stop is called, which returns its result.
func (h *Harness) Run(run func(context.Context) error) (stop func() error) {
	ctx, cancel := context.WithCancel(context.Background())
	result := make(chan error, 1)
	go func() { result <- run(ctx) }()
	stop = sync.OnceValue(func() error {
		cancel()
		return <-result
	})
	h.t.Cleanup(func() {
		if err := stop(); err != nil {
			h.t.Error(err)
		}
	})
	return stop
}

// Store returns the bot's database.
func (h *Harness) Store() *storage.Store { return h.store.Store }

// BeforeSave runs hook before each save of a match. If it fails, so does the save.
func (h *Harness) BeforeSave(hook func() error) {
	h.store.mu.Lock()
	defer h.store.mu.Unlock()
	h.store.hook = hook
}

// StallNextSave makes the next save wait for release. Stalled closes when it does.
func (h *Harness) StallNextSave() (stalled <-chan struct{}, release func()) {
	reached, released := make(chan struct{}), make(chan struct{})
	h.BeforeSave(func() error {
		h.BeforeSave(nil)
		close(reached)
		<-released
		return nil
	})
	release = sync.OnceFunc(func() { close(released) })
	h.t.Cleanup(release)
	return reached, release
}

// BoardsRecorded counts the saves that gave a match a newly posted board. Until
// that save, a press on the board may conflict with it and be saved a second time.
func (h *Harness) BoardsRecorded() int { return int(h.store.boards.Load()) }

// KnowsBoards reports whether the message of each board of a user's games is stored.
// Until then, whoever has posted one may still bring it up to date.
func (h *Harness) KnowsBoards(platform string, user int64) bool {
	open, err := h.store.Unfinished(h.t.Context(), match.UserID(fmt.Sprint(platform, ":", user)))
	if err != nil {
		h.t.Fatal(err)
	}
	unposted := func(b match.Board) bool { return b.Message == "" }
	return !slices.ContainsFunc(open, func(m match.Match) bool { return slices.ContainsFunc(m.Boards(), unposted) })
}

// Deadline returns that of a user's one unfinished game, or the zero time if there is none.
func (h *Harness) Deadline(platform string, user int64) time.Time {
	open, err := h.store.Unfinished(h.t.Context(), match.UserID(fmt.Sprint(platform, ":", user)))
	if err != nil {
		h.t.Fatal(err)
	} else if open == nil {
		return time.Time{}
	}
	return open[0].Deadline
}

// HasNews reports whether a user has yet to learn that a subscription has ended.
func (h *Harness) HasNews(platform string, user int64) bool {
	ended, err := h.store.EndedSubscriptions(h.t.Context(), "", match.UserID(fmt.Sprint(platform, ":", user)))
	if err != nil {
		h.t.Fatal(err)
	}
	return ended != nil
}

// Missed counts a user's boards that are stored as refused and out of date.
func (h *Harness) Missed(platform string, user int64) int {
	missed, err := h.store.Missed(h.t.Context(), match.UserID(fmt.Sprint(platform, ":", user)))
	if err != nil {
		h.t.Fatal(err)
	}
	return len(missed)
}

type gatedStore struct {
	*storage.Store
	mu   sync.Mutex
	hook func() error

	boards atomic.Int32
}

// Save spares the writes that no event asked for, which come at any moment.
func (s *gatedStore) Save(ctx context.Context, event match.EventID, changes ...match.Change) error {
	s.mu.Lock()
	hook := s.hook
	s.mu.Unlock()
	if hook != nil && event != "" {
		if err := hook(); err != nil {
			return err
		}
	}
	err := s.Store.Save(ctx, event, changes...)
	if err == nil && event == "" && changes[0].Before.Board != changes[0].After.Board {
		s.boards.Add(1)
	}
	return err
}

type noMeter struct{}

func (noMeter) Action(time.Duration) {}
func (noMeter) PlatformError()       {}

// A Log is text that may be read while it is being written.
type Log struct {
	mu   sync.Mutex
	text strings.Builder
}

func (l *Log) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(p)
}

func (l *Log) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}
