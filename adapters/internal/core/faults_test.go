package core_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/testkit/room"
	"lolbot/game/match"
	"lolbot/storage"
)

func TestARedeliveredEventActsOnce(t *testing.T) {
	r := room.New(t, "group")
	twice := func(request core.Request) {
		r.Handle(request)
		board, messages := r.Board(), r.Messages
		if again := r.Handle(request); again.Notice != nil || r.Board() != board || r.Messages != messages {
			t.Errorf("%q %q again: %q\n%s", request.Text, request.Data, again.Notice, r.Board())
		}
	}
	twice(r.Typing("Ann", "/mastermind 8 5"))
	twice(r.Typing("Ann", "/mastermind 00112"))
	twice(r.Pressing("Ann", "+3"))
	if draft := r.Press("Ann", "+4").Toast.String(); !strings.Contains(draft, "34___") {
		t.Errorf("the draft is %q", draft)
	}
	twice(r.Typing("Ann", "/mastermind resign"))
	twice(r.Pressing("Ann", "rematch"))
	twice(r.Typing("Ann", "/lol 5 @Bob"))
	twice(r.Pressing("Bob", "join"))
}

// A faultyStore is the real one, until it has a fault.
type faultyStore struct {
	*storage.Store
	fault func() error
}

func (s *faultyStore) Save(ctx context.Context, event match.EventID, changes ...match.Change) error {
	if s.fault != nil {
		return s.fault()
	}
	return s.Store.Save(ctx, event, changes...)
}

func TestAMoveThatFailsIsNotShownAndCanBeMadeAgain(t *testing.T) {
	for want, fault := range map[string]func() error{
		"not saved":           func() error { return errors.New("disk full at /secret/path") },
		"went wrong":          func() error { panic("a bug") },
		"cannot tell whether": func() error { return match.ErrUnconfirmed },
	} {
		store, log := new(faultyStore), new(strings.Builder)
		r := room.New(t, "group", room.LoggingTo(log), func(c *room.Config) { store.Store, c.Store = c.Store.(*storage.Store), store })
		r.Say("Ann", "/lol 9")
		press := r.Pressing("Ann", "1O")
		store.fault = fault
		response := r.Handle(press)
		if notice := response.Notice.String(); !strings.Contains(notice, want) || strings.Contains(notice, "/secret") || response.Replies != nil || log.Len() == 0 {
			t.Errorf("got %+v, and the log %q", response, log)
		}
		store.fault = nil
		if r.Handle(press); !strings.Contains(r.Board(), "Ann wrote O on 1") {
			t.Errorf("afterwards:\n%s", r.Board())
		}
	}
}

func TestADamagedGameCanBeLeft(t *testing.T) {
	r := room.New(t, "group", room.Quietly)
	store := r.Store()
	m, err := store.Match(t.Context(), r.Say("Ann", "/lol 9").Replies[0].Match())
	damaged := m
	damaged.Moves = append(damaged.Moves, "nonsense")
	if err := errors.Join(err, store.Save(t.Context(), "", match.Change{Before: m, After: damaged})); err != nil {
		t.Fatal(err)
	}
	if notice := r.Press("Ann", "1O").Notice.String(); !strings.Contains(notice, "damaged") {
		t.Errorf("got %q", notice)
	}
	r.Say("Ann", "/lol 5")
	if r.Press("Ann", "1O"); !strings.Contains(r.Board(), "Ann wrote O on 1") {
		t.Errorf("a new game:\n%s", r.Board())
	}
}

func TestLimitsOnOnePerson(t *testing.T) {
	r := room.New(t, "group", func(c *room.Config) { c.NoLimits = false })
	for kind, want := range map[string]int{"discord": 30, "group": 10} {
		r.Enter(kind, "hall")
		var served, warned int
		for range 100 {
			if response := r.Say("Ann", "/help"); response.Replies != nil {
				served++
			} else if response.Notice != nil {
				warned++
			}
		}
		if served != want || warned != 1 {
			t.Errorf("%s: a flood was served %d times and warned %d times", kind, served, warned)
		}
		if r.Press("Ann", "lol").Notice == nil || r.Say("Bob", "/help").Replies == nil {
			t.Error("a press got no reason, or another person was held back")
		}
		r.Now = r.Now.Add(time.Minute)
	}
	for i := range 21 {
		r.Now = r.Now.Add(time.Second)
		if notice := r.Say("Ann", fmt.Sprint("/lol 5 @Guest", i)).Notice.String(); strings.Contains(notice, "too many") != (i == 20) {
			t.Errorf("invitation %d got %q", i+1, notice)
		}
	}
	if notice := r.Say("Ann", "/lol "+strings.Repeat("hard ", 40)).Notice.String(); !strings.Contains(notice, "too long") {
		t.Errorf("a long command got %q", notice)
	}
}

// A brokenStore fails in a way that says nothing of the database.
type brokenStore struct{ *storage.Store }

func (brokenStore) Season(context.Context, match.CommunityID) (int, error) {
	return 0, errors.New("a bug")
}

func TestOnlyTheDatabaseIsBlamedForItsFaults(t *testing.T) {
	r := room.New(t, "group", room.Quietly, func(c *room.Config) { c.Store = brokenStore{c.Store.(*storage.Store)} })
	if notice := r.Say("Ann", "/top").Notice.String(); !strings.Contains(notice, "went wrong") {
		t.Errorf("an unknown error got %q", notice)
	}
	r.Say("Ann", "/mastermind 8 5")
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if notice := r.Bot.Handle(ctx, r.Typing("Ann", "/mastermind auto")).Notice.String(); !strings.Contains(notice, "interrupted") {
		t.Errorf("a cancelled request got %q", notice)
	}
}
