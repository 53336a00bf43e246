package storage

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"sync"
	"testing"
	"time"

	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
)

var today = record.DayOf(noon)

// dailyCode returns Ann's attempt, as the second seat, some days from today.
func dailyCode(days record.Day, outcome game.Outcome) match.Match {
	m := between(match.ID(100+days), match.Person{}, ann)
	m.Level, m.Host, m.Purpose, m.Day, m.MovedAt = "knuth", game.Second, match.Daily, int(today+days), (today + days).Time()
	return finished(m, outcome)
}

func TestReplicasMakeOneDailySecret(t *testing.T) {
	onEachSource(t, func(t *testing.T, source string) {
		secrets := make([]string, 4)
		var all sync.WaitGroup
		for i, s := range slices.Repeat([]*Store{open(t, source), open(t, source)}, 2) {
			all.Go(func() { secrets[i], _ = s.DailySecret(t.Context()) })
		}
		all.Wait()
		if len(slices.Compact(slices.Clone(secrets))) != 1 || len(secrets[0]) < 20 {
			t.Errorf("got %q", secrets)
		}
	})
}

func TestADailyStreakNeedsEachCodeBrokenInTime(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		late := dailyCode(-6, game.SecondWins)
		late.MovedAt = noon
		insert(t, s, dailyCode(-7, game.SecondWins), late, dailyCode(-5, game.SecondWins), dailyCode(-4, game.FirstWins),
			dailyCode(-3, game.SecondWins), dailyCode(-2, game.SecondWins))
		for days, want := range map[record.Day]int{-5: 1, -3: 1, -2: 2, -1: 2, 0: 0} {
			if got, err := s.DailyStreak(t.Context(), ann.ID, today+days); got != want || err != nil {
				t.Errorf("day %d: got %d, %v, want %d", days, got, err, want)
			}
		}
		if id, err := s.DailyMatch(t.Context(), ann.ID, today-4); id != 96 || err != nil {
			t.Errorf("found match %d, %v", id, err)
		}
	})
}

func TestHelpOnlyRisesAndAShareIsNewsOncePerPlace(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		ctx := t.Context()
		for _, help := range []record.Help{record.Hinted, record.GaveUp, record.Hinted} {
			check(t, s.NotePuzzleHelp(ctx, ann.ID, today, help))
		}
		if help, err := s.PuzzleHelp(ctx, ann.ID, today); help != record.GaveUp || err != nil {
			t.Errorf("got %d, %v", help, err)
		}
		note := func(place match.PlaceID, shared, want bool) record.Outing {
			t.Helper()
			o := record.Outing{Who: ann, Day: today, Kind: "lol", Where: match.Place{ID: place, Community: hall.Community}, Solved: true}
			if news, err := s.NoteOuting(ctx, o, shared); news != want || err != nil {
				t.Errorf("got %v, %v", news, err)
			}
			return o
		}
		note(hall.ID, false, true)
		note(hall.ID, true, true)
		note(hall.ID, false, false)
		check(t, s.Unshare(ctx, note(hall.ID, true, false)))
		note(hall.ID, true, true)
		note("test:porch", true, true)
		if got, err := s.Solvers(ctx, hall.Community, today, "lol"); !slices.Equal(got, []match.Person{{ID: ann.ID, Name: ann.Name}}) || err != nil {
			t.Errorf("got %v, %v", got, err)
		}
	})
}

func reminderFor(user match.UserID) record.Subscription {
	return record.Subscription{Where: match.Place{ID: match.PlaceID(user), Community: match.CommunityID(user)}, User: user, Hour: 9}
}

func TestTwoReplicasTakeEachSubscriptionOnce(t *testing.T) {
	const subscribers = 40
	onEachSource(t, func(t *testing.T, source string) {
		ctx, replicas := t.Context(), []*Store{open(t, source), open(t, source)}
		check(t, replicas[0].Subscribe(ctx, reminderFor("far:ann"), today.Time()))
		for i := range subscribers {
			check(t, replicas[0].Subscribe(ctx, reminderFor(match.UserID(fmt.Sprint("test:", i))), today.Time()))
		}
		for _, day := range []record.Day{today, today + 1, today + 5} {
			var taken [2][]record.Subscription
			var all sync.WaitGroup
			for i, s := range replicas {
				all.Go(func() {
					for range 2 {
						some, err := s.TakeSubscriptions(ctx, "test", day.Time().Add(10*time.Hour), subscribers)
						if taken[i] = append(taken[i], some...); err != nil {
							t.Error(err)
						}
					}
				})
			}
			all.Wait()
			both, distinct := slices.Concat(taken[:]...), map[record.Subscription]bool{}
			for _, sub := range both {
				distinct[sub] = true
			}
			if len(both) != subscribers || len(distinct) != subscribers || distinct[reminderFor("far:ann")] {
				t.Errorf("%d were taken, of %d people", len(both), len(distinct))
			}
		}
	})
}

func TestADailyPostMovesWithItsGroup(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		ctx, to := t.Context(), match.Place{ID: "test:new", Community: "test:new"}
		check(t, s.Subscribe(ctx, record.Subscription{Where: hall, Hour: 9}, noon))
		check(t, s.MoveCommunity(ctx, hall, to))
		sub, on, err := s.Subscription(ctx, to.Community, "")
		if !on || sub != (record.Subscription{Where: to, Hour: 9}) || err != nil {
			t.Errorf("got %v, %v", sub, err)
		}
		check(t, s.Unsubscribe(ctx, sub))
		if _, on, err := s.Subscription(ctx, to.Community, ""); on || err != nil {
			t.Errorf("it is still on: %v", err)
		}
	})
}

func TestHistoryMergesBothSeatsInPages(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		adaptive := finished(between(2, ann, match.Person{}), game.Draw)
		adaptive.Level = "adaptive-5"
		insert(t, s, finished(between(1, bob, ann), game.Draw), adaptive, finished(between(3, bob, cat), game.Draw),
			finished(between(4, bob, ann), game.Draw), finished(between(5, ann, match.Person{}), game.Draw),
			finished(between(6, ann, bob), game.Undecided), between(7, ann, bob))
		for below, want := range map[match.ID][]match.ID{math.MaxInt64: {5, 4}, 4: {2, 1}, 1: nil} {
			page, err := s.History(t.Context(), ann.ID, below, 2)
			if !slices.EqualFunc(page, want, func(m match.Match, id match.ID) bool { return m.ID == id }) || err != nil {
				t.Errorf("below %d: got %v, %v", below, page, err)
			}
		}
		if m, err := s.LastAt(t.Context(), ann.ID, "lol", "adaptive"); m.ID != 2 || err != nil {
			t.Errorf("got match %d, %v", m.ID, err)
		}
	})
}

func TestPracticeIsNotSavedOverALaterPuzzle(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		want := record.Practice{Done: 1, Skill: 2, Seed: math.MaxInt64, Missed: true}
		check(t, s.SavePractice(t.Context(), ann.ID, 0, want))
		if err := s.SavePractice(t.Context(), ann.ID, 0, record.Practice{Done: 1}); !errors.Is(err, match.ErrStale) {
			t.Errorf("got %v", err)
		}
		if got, err := s.Practice(t.Context(), ann.ID); got != want || err != nil {
			t.Errorf("got %+v, %v", got, err)
		}
	})
}

func TestEraseTakesOnlyThatPersonsDailyData(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		ctx := t.Context()
		insert(t, s, dailyCode(0, game.SecondWins), between(1, bob, match.Person{}))
		for _, p := range []match.Person{ann, bob} {
			_, err := s.NoteOuting(ctx, record.Outing{Who: p, Day: today, Kind: "lol", Where: hall}, true)
			check(t, errors.Join(err, s.NotePuzzleHelp(ctx, p.ID, today, record.Hinted), s.Subscribe(ctx, reminderFor(p.ID), noon),
				s.SavePractice(ctx, p.ID, 0, record.Practice{Done: 1}), s.SaveFocus(ctx, p.ID, hall.ID, "data", noon)))
		}
		check(t, s.Erase(ctx, ann))
		for _, table := range []string{"matches", "puzzle_places", "puzzle_help", "subscriptions", "practice", "focus"} {
			if n := count(t, s, table); n != 1 {
				t.Errorf("%s has %d rows", table, n)
			}
		}
	})
}
