package chat_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"lolbot/adapters/chat"
	"lolbot/game/match"
	"lolbot/game/record"
)

func TestARedeliveredEventActsOnce(t *testing.T) {
	r := newRoom(t, "group")
	twice := func(request chat.Request) {
		r.handle(request)
		board, messages := r.board(), r.messages
		if again := r.handle(request); again.Notice != nil || r.board() != board || r.messages != messages {
			t.Errorf("%q %q again: %q\n%s", request.Text, request.Data, again.Notice, r.board())
		}
	}
	twice(r.typing("Ann", "/mastermind 8 5"))
	twice(r.typing("Ann", "/mastermind 00112"))
	twice(r.pressing("Ann", "+3"))
	if draft := r.press("Ann", "+4").Toast.String(); !strings.Contains(draft, "34___") {
		t.Errorf("the draft is %q", draft)
	}
	twice(r.typing("Ann", "/mastermind resign"))
	twice(r.pressing("Ann", "rematch"))
	twice(r.typing("Ann", "/lol 5 @Bob"))
	twice(r.pressing("Bob", "join"))
}

// A faultyStore is the real one, until it has a fault.
type faultyStore struct {
	chat.Store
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
		r := newRoom(t, "group", loggingTo(log), func(c *chat.Config) { store.Store, c.Store = c.Store, store })
		r.say("Ann", "/lol 9")
		press := r.pressing("Ann", "1O")
		store.fault = fault
		response := r.handle(press)
		if notice := response.Notice.String(); !strings.Contains(notice, want) || strings.Contains(notice, "/secret") || response.Replies != nil || log.Len() == 0 {
			t.Errorf("got %+v, and the log %q", response, log)
		}
		store.fault = nil
		if r.handle(press); !strings.Contains(r.board(), "Ann wrote O on 1") {
			t.Errorf("afterwards:\n%s", r.board())
		}
	}
}

func TestADamagedGameCanBeLeft(t *testing.T) {
	var store chat.Store
	r := newRoom(t, "group", quietly, func(c *chat.Config) { store = c.Store })
	m, err := store.Match(t.Context(), r.say("Ann", "/lol 9").Replies[0].Match())
	damaged := m
	damaged.Moves = append(damaged.Moves, "nonsense")
	if err := errors.Join(err, store.Save(t.Context(), "", match.Change{Before: m, After: damaged})); err != nil {
		t.Fatal(err)
	}
	if notice := r.press("Ann", "1O").Notice.String(); !strings.Contains(notice, "damaged") {
		t.Errorf("got %q", notice)
	}
	r.say("Ann", "/lol 5")
	if r.press("Ann", "1O"); !strings.Contains(r.board(), "Ann wrote O on 1") {
		t.Errorf("a new game:\n%s", r.board())
	}
}

func TestLimitsOnOnePerson(t *testing.T) {
	r := newRoom(t, "group", func(c *chat.Config) { c.NoLimits = false })
	for kind, want := range map[string]int{"discord": 30, "group": 10} {
		r.enter(kind, "hall")
		var served, warned int
		for range 100 {
			if response := r.say("Ann", "/help"); response.Replies != nil {
				served++
			} else if response.Notice != nil {
				warned++
			}
		}
		if served != want || warned != 1 {
			t.Errorf("%s: a flood was served %d times and warned %d times", kind, served, warned)
		}
		if r.press("Ann", "lol").Notice == nil || r.say("Bob", "/help").Replies == nil {
			t.Error("a press got no reason, or another person was held back")
		}
		r.now = r.now.Add(time.Minute)
	}
	for i := range 21 {
		r.now = r.now.Add(time.Second)
		if notice := r.say("Ann", fmt.Sprint("/lol 5 @Guest", i)).Notice.String(); strings.Contains(notice, "too many") != (i == 20) {
			t.Errorf("invitation %d got %q", i+1, notice)
		}
	}
	if notice := r.say("Ann", "/lol "+strings.Repeat("hard ", 40)).Notice.String(); !strings.Contains(notice, "too long") {
		t.Errorf("a long command got %q", notice)
	}
}

// A brokenStore fails in a way that says nothing of the database.
type brokenStore struct{ chat.Store }

func (brokenStore) Top(context.Context, match.CommunityID, int) ([]record.Standing, error) {
	return nil, errors.New("a bug")
}

func TestOnlyTheDatabaseIsBlamedForItsFaults(t *testing.T) {
	r := newRoom(t, "group", quietly, func(c *chat.Config) { c.Store = brokenStore{c.Store} })
	if notice := r.say("Ann", "/top").Notice.String(); !strings.Contains(notice, "went wrong") {
		t.Errorf("an unknown error got %q", notice)
	}
	r.say("Ann", "/mastermind 8 5")
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if notice := r.bot.Handle(ctx, r.typing("Ann", "/mastermind auto")).Notice.String(); !strings.Contains(notice, "interrupted") {
		t.Errorf("a cancelled request got %q", notice)
	}
}

func TestAShareThatIsNotPostedCanBeTriedAgain(t *testing.T) {
	r := newRoom(t, "group", func(c *chat.Config) { c.NoLimits = false })
	r.say("Ann", "/puzzle")
	r.press("Ann", "4L")
	for range 10 {
		r.say("Ann", "/top")
	}
	if r.press("Ann", "share").Replies != nil {
		t.Fatal("the share passed the limit on chatter")
	}
	r.wait("1m")
	refused := r.bot.Handle(t.Context(), r.pressing("Ann", "share")).Replies
	if refused == nil {
		t.Fatal("a share that the limit dropped was used up")
	}
	r.bot.Refused(t.Context(), refused[0])
	if r.press("Ann", "share").Replies == nil || r.press("Ann", "share").Replies != nil {
		t.Error("a share that the platform refused was used up, or one was posted twice")
	}
}
