package match_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"sync"
	"testing"
	"time"

	"lolbot/game"
	"lolbot/game/lol"
	"lolbot/game/match"
	"lolbot/storage"
	"lolbot/storage/storagetest"
)

var (
	ann  = match.Person{ID: "test:ann", Name: "Ann"}
	bob  = match.Person{ID: "test:bob", Name: "Bob", Handle: "bob"}
	cat  = match.Person{ID: "test:cat", Name: "Cat"}
	hall = match.Place{ID: "test:hall", Community: "test:club"}
	plan = match.Plan{Kind: "lol", Setup: game.Setup{5}, Level: "leftmost", Seat: game.First}
)

const turnTimeout = time.Hour

// leftmost plays the first legal move, and cheats at any other level.
type leftmost struct{}

func (leftmost) Move(_ context.Context, view game.View, level game.Level, _ *rand.Rand) (game.Move, error) {
	for move := range view.Moves() {
		if level == "leftmost" {
			return move, nil
		}
	}
	return "99L", nil
}

// A table is a service on a real database, with a clock that the test moves.
type table struct {
	*match.Service
	t     *testing.T
	ctx   context.Context
	store *storage.Store
	now   time.Time
}

func newTable(t *testing.T) *table {
	store, err := storage.Open(t.Context(), storagetest.SQLite(t))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = store.Close() })
	tb := &table{t: t, ctx: t.Context(), store: store, now: time.Unix(1_800_000_000, 0)}
	tb.Service = match.NewService(store, []match.Game{{Rules: lol.Rules(), Computer: leftmost{}}},
		match.Options{TurnTimeout: turnTimeout, MaxOpen: 3, Now: func() time.Time { return tb.now }})
	return tb
}

func by(who match.Person) match.Action { return match.Action{Who: who, Where: hall} }

// ok returns the match after an operation that must work.
func (tb *table) ok(c match.Change, err error) match.Match {
	tb.t.Helper()
	if err != nil {
		tb.t.Fatal(err)
	}
	return c.After
}

// refused returns a check that an operation fails with want.
func (tb *table) refused(want error) func(match.Change, error) {
	return func(_ match.Change, err error) {
		tb.t.Helper()
		if !errors.Is(err, want) {
			tb.t.Errorf("got %v, want %v", err, want)
		}
	}
}

func (tb *table) stored(m match.Match) match.Match {
	tb.t.Helper()
	m, err := tb.Match(tb.ctx, m.ID)
	return tb.ok(match.Change{After: m}, err)
}

func (tb *table) solo(who match.Person) match.Match {
	tb.t.Helper()
	started, err := tb.Start(tb.ctx, by(who), plan, 0)
	return tb.ok(match.Change{After: started.Match}, err)
}

// duel starts a match in which Ann moves first against Bob, and plays moves in it.
func (tb *table) duel(moves ...game.Move) match.Match {
	tb.t.Helper()
	m := tb.ok(tb.Invite(tb.ctx, by(ann), plan, bob))
	m = tb.ok(tb.Join(tb.ctx, by(bob), m, m.Version))
	for i, move := range moves {
		m = tb.ok(tb.Play(tb.ctx, by(m.Seats[i%2].Person), m, m.Version, move))
	}
	return m
}

// race runs attempts side by side, and counts those that worked. The others must fail with loser.
func (tb *table) race(attempts int, loser error, attempt func(i int) (match.Change, error)) (won int) {
	errs := make([]error, attempts)
	var all sync.WaitGroup
	for i := range errs {
		all.Go(func() { _, errs[i] = attempt(i) })
	}
	all.Wait()
	for _, err := range errs {
		if err == nil {
			won++
		} else if !errors.Is(err, loser) {
			tb.t.Error(err)
		}
	}
	return won
}
