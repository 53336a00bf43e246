package storage

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"lolbot/game"
	"lolbot/game/match"
)

// everyField returns a match in which no stored field is zero.
func everyField() match.Match {
	return match.Match{
		ID: 1 << 62, Kind: "mastermind", Setup: game.Setup{6, 4, 10}, Level: "knuth", Place: hall, Slot: "a slot", Host: game.Second,
		Seats: [2]match.Player{
			{Person: ann, Draft: "01", Touched: noon, WantsRematch: true, Score: 2, Place: "test:yard"},
			{Person: bob, Draft: "2", Touched: noon.Add(time.Second), WantsRematch: true, Score: 3, Place: beaChat.ID},
		},
		Moves: []game.Move{"0012", "3344"}, Phase: match.Finished, Outcome: game.SecondWins, Ending: match.TimedOut,
		MovedAt: noon.Add(time.Minute), Deadline: noon.Add(time.Hour), Hinted: true, Proxy: "best", ProxyFrom: 1,
		Board: "test:hall:9", Next: 1<<62 + 1, Version: 4, Revision: 7,
		Ratings: [2]float64{1000.5, 990}, RatingShift: -16.25,
		Code: "23456789AB", Clock: 72 * time.Hour, Friendly: true, Duel: true, Opening: 1, Earlier: []game.Move{"0012", "5555"},
		RemindAt: noon.Add(45 * time.Minute), OfferEnds: noon.Add(2 * time.Hour), Owner: ann.ID, Purpose: match.SecondTry, Day: 20_833, Round: 3, Language: "de",
		Away: []match.Board{{Place: beaChat, Message: "other:bea:1", Owner: bea.ID, Language: "pt-BR"}, {Place: match.Place{ID: "test:yard", Community: "test:town"}}},
	}
}

func TestEveryFieldSurvivesAReopening(t *testing.T) {
	want := everyField()
	for field, value := range reflect.ValueOf(want).Fields() {
		if field.IsExported() && value.IsZero() && field.Name != "Claim" { // which is never loaded
			t.Fatalf("everyField leaves out %s", field.Name)
		}
	}
	onEachSource(t, func(t *testing.T, source string) {
		s, err := Open(t.Context(), source)
		check(t, err)
		insert(t, s, want)
		check(t, s.Close())
		if got := load(t, open(t, source), want.ID); !reflect.DeepEqual(got, want) {
			t.Errorf("got  %+v\nwant %+v", got, want)
		}
	})
}

func TestSaveIsAllOrNothing(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		m := between(1, ann, bob)
		m.Slot = "held"
		insert(t, s, m)
		check(t, s.Save(t.Context(), "first", moved(m, "1L")))
		current, rival := load(t, s, 1), between(3, cat, bob)
		rival.Slot = m.Slot
		for name, refused := range map[string]struct {
			event  match.EventID
			change match.Change
			want   error
		}{
			"an old revision":  {"second", moved(m, "2O"), match.ErrConflict},
			"a repeated event": {"first", moved(current, "2O"), match.ErrDuplicate},
			"a taken slot":     {"second", match.Change{After: rival}, match.ErrConflict},
			"a taken ID":       {"second", match.Change{After: between(1, cat, bob)}, match.ErrConflict},
		} {
			if err := s.Save(t.Context(), refused.event, match.Change{After: between(2, bob, cat)}, refused.change); !errors.Is(err, refused.want) {
				t.Errorf("%s: got %v, want %v", name, err, refused.want)
			}
			if count(t, s, "matches") != 1 || count(t, s, "events") != 1 || !reflect.DeepEqual(load(t, s, 1), current) {
				t.Fatalf("%s left something behind", name)
			}
		}
	})
}

func TestOneOfManyRivalWritesWinsAndSpoilsNoOther(t *testing.T) {
	onEachSource(t, func(t *testing.T, source string) {
		const writers = 40
		stores, m := []*Store{open(t, source), open(t, source)}, between(1000, ann, bob)
		insert(t, stores[0], m)
		var won atomic.Int32
		var all sync.WaitGroup
		for i := range writers {
			s := stores[i%2]
			all.Go(func() {
				err := s.Save(t.Context(), match.EventID(fmt.Sprint(i)), match.Change{Before: m, After: finished(m, game.FirstWins)})
				if err == nil {
					won.Add(1)
				} else if !errors.Is(err, match.ErrConflict) {
					t.Error(err)
				}
			})
			all.Go(func() {
				if err := s.Save(t.Context(), "", match.Change{After: between(match.ID(i+1), cat, bob)}); err != nil {
					t.Error(err)
				}
			})
		}
		all.Wait()
		top, err := stores[0].Top(t.Context(), hall.Community, 1)
		check(t, err)
		if matches := count(t, stores[0], "matches"); won.Load() != 1 || top[0].Wins != 1 || matches != writers+1 {
			t.Errorf("%d writes won, the result counts %d times, and there are %d matches", won.Load(), top[0].Wins, matches)
		}
	})
}

func TestEventsAreKeptForTwoDays(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		check(t, s.Save(t.Context(), "press", match.Change{After: between(1, ann, bob)}))
		check(t, s.PruneEvents(t.Context(), time.Now().Add(47*time.Hour)))
		if m, err := s.ChangedBy(t.Context(), "press"); err != nil || m.ID != 1 {
			t.Errorf("after 47 hours: match %d, %v", m.ID, err)
		}
		check(t, s.PruneEvents(t.Context(), time.Now().Add(49*time.Hour)))
		if _, err := s.ChangedBy(t.Context(), "press"); !errors.Is(err, match.ErrNotFound) {
			t.Errorf("after 49 hours: %v", err)
		}
	})
}

func TestCopiesAreNotedApartFromSaves(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		m := between(1, ann, bob)
		insert(t, s, m)
		if p, err := s.Progress(t.Context(), 1); err != nil || p.Copied != -1 {
			t.Errorf("a new match: %+v, %v", p, err)
		}
		check(t, s.NoteCopy(t.Context(), 1, 1))
		check(t, s.NoteCopy(t.Context(), 1, 0))
		check(t, s.Save(t.Context(), "", moved(m, "1L")))
		if p, err := s.Progress(t.Context(), 1); err != nil || p != (match.Progress{Version: 1, Revision: 1, Copied: 1}) {
			t.Errorf("got %+v, %v", p, err)
		}
	})
}

func TestUnshownHoldsOnlyBoardsBetweenPeopleThatAreBehind(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		m := between(1, ann, bob)
		insert(t, s, m, between(2, ann, match.Person{}))
		expect := func(when string, behind int) {
			if found, err := s.Unshown(t.Context(), "test"); len(found) != behind || err != nil {
				t.Errorf("%s: %d behind, %v", when, len(found), err)
			}
		}
		expect("at first", 1)
		for _, want := range []bool{true, false} {
			if news, err := s.NoteShown(t.Context(), 1, 0); news != want || err != nil {
				t.Errorf("got %v, %v", news, err)
			}
		}
		expect("once shown", 0)
		check(t, s.Save(t.Context(), "", moved(m, "1L")))
		expect("after a move", 1)
	})
}

func TestFindingMatches(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		ctx := t.Context()
		solo, due, later, foreign := between(1, ann, match.Person{}), between(2, bob, ann), between(3, bob, cat), between(4, bob, cat)
		solo.Slot, due.Deadline, later.Deadline = "solo", noon, noon.Add(time.Microsecond)
		foreign.Place.ID, foreign.Deadline = "other:hall", noon
		older, newer := finished(between(6, ann, bob), game.Draw), finished(between(5, bob, ann), game.Draw)
		newer.Kind, newer.MovedAt = "tictactoe", noon.Add(time.Hour)
		insert(t, s, solo, due, later, foreign, older, newer)

		expect := func(name string, want ...match.ID) func([]match.Match, error) {
			return func(found []match.Match, err error) {
				check(t, err)
				var got []match.ID
				for _, m := range found {
					got = append(got, m.ID)
				}
				if slices.Sort(got); !slices.Equal(got, want) {
					t.Errorf("%s: got %v, want %v", name, got, want)
				}
			}
		}
		one := func(m match.Match, err error) ([]match.Match, error) {
			if errors.Is(err, match.ErrNotFound) {
				return nil, nil
			}
			return []match.Match{m}, err
		}
		expect("unfinished", 1, 2)(s.Unfinished(ctx, ann.ID))
		expect("overdue", 2)(s.Overdue(ctx, "test", noon))
		expect("in the slot", 1)(one(s.InSlot(ctx, hall.ID, "solo")))
		expect("in another place's slot")(one(s.InSlot(ctx, "test:yard", "solo")))
		expect("last finished", 5)(one(s.LastFinished(ctx, ann.ID, hall.ID, "")))
		expect("last finished of a kind", 6)(one(s.LastFinished(ctx, ann.ID, hall.ID, "lol")))
		expect("last finished elsewhere")(one(s.LastFinished(ctx, ann.ID, "test:yard", "")))
		if n, err := s.Running(ctx); n != 4 || err != nil {
			t.Errorf("%d running, %v", n, err)
		}
	})
}
