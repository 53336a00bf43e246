package storage

import (
	"errors"
	"reflect"
	"slices"
	"testing"
	"time"

	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
)

func TestLeaderboardRanksByRatingBetweenPeople(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		dan, eve := match.Person{ID: "test:dan"}, match.Person{ID: "test:eve"}
		id := match.ID(0)
		play := func(times int, winner, loser match.Person) {
			for range times {
				id++
				m := between(id, winner, loser)
				m.MovedAt = noon.Add(time.Duration(id) * record.RivalryTime) // so each earns in full
				insert(t, s, finished(m, game.FirstWins))
			}
		}
		play(18, ann, bob)
		play(2, bob, ann)
		play(1, cat, dan)
		play(50, eve, match.Person{})
		top, err := s.Top(t.Context(), hall.Community, 10)
		check(t, err)
		var order []match.UserID
		for _, standing := range top {
			order = append(order, standing.Person.ID)
		}
		if want := []match.UserID{ann.ID, cat.ID, dan.ID, bob.ID}; !slices.Equal(order, want) {
			t.Fatalf("got %v, want %v", order, want)
		}
		if top[0].Tally != (record.Tally{Wins: 18, Losses: 2}) || top[1].Rating != 1016 {
			t.Errorf("got %+v", top[:2])
		}
		if top, _ := s.Top(t.Context(), "test:elsewhere", 10); top != nil {
			t.Errorf("another community has %v", top)
		}
	})
}

func TestAResultCountsOnceHoweverOftenItIsSaved(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		m := finished(between(1, ann, bob), game.Draw)
		insert(t, s, m)
		again := m
		again.Revision++
		again.Seats[game.First].WantsRematch = true
		check(t, s.Save(t.Context(), "", match.Change{Before: m, After: again}))
		if top, _ := s.Top(t.Context(), hall.Community, 1); top[0].Tally != (record.Tally{Draws: 1}) {
			t.Errorf("got %+v", top[0])
		}
	})
}

func TestResultsByLevelAndByRival(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		hinted := finished(between(2, ann, match.Person{}), game.FirstWins)
		hinted.Hinted = true
		insert(t, s, finished(between(1, ann, match.Person{}), game.FirstWins), hinted,
			finished(between(3, bob, ann), game.FirstWins), finished(between(4, cat, ann), game.Draw),
			finished(between(5, ann, bob), game.Undecided), between(6, ann, bob))
		againstBob := []record.Results{{Kind: "lol", Tally: record.Tally{Losses: 1}}}
		for rival, want := range map[match.Person][]record.Results{
			{}: {
				{Kind: "lol", Tally: record.Tally{Draws: 1, Losses: 1}},
				{Kind: "lol", Level: "hard", Tally: record.Tally{Wins: 1, HelpedWins: 1}},
			},
			{ID: bob.ID, Handle: "renamed"}: againstBob,
			{Handle: "bob"}:                 againstBob,
			{Handle: "nobody"}:              nil,
		} {
			if got, err := s.Results(t.Context(), ann.ID, rival); err != nil || !slices.Equal(got, want) {
				t.Errorf("against %+v: got %+v, %v", rival, got, err)
			}
		}
	})
}

func TestPuzzleStreaks(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		for _, try := range []struct {
			day    record.Day
			move   game.Move
			solves bool
		}{{7, "1L", true}, {8, "1O", false}, {9, "1L", true}, {10, "1O", false}, {10, "1O", false}, {10, "2L", true}, {10, "3O", false}} {
			check(t, s.SaveTry(t.Context(), ann.ID, try.day, try.move, try.solves))
		}
		for day, want := range map[record.Day]record.Attempt{
			8: {Tries: 1, Streak: 1}, 10: {Tries: 2, Solved: true, Streak: 2}, 11: {Streak: 2}, 12: {},
		} {
			if got, err := s.Attempt(t.Context(), ann.ID, day); got != want || err != nil {
				t.Errorf("day %d: got %+v, %v; want %+v", day, got, err, want)
			}
		}
		for i, claim := range []struct {
			day  record.Day
			want bool
		}{{8, false}, {10, true}, {10, false}} {
			if got, err := s.ClaimShare(t.Context(), ann.ID, claim.day); got != claim.want || err != nil {
				t.Errorf("claim %d: got %v, %v", i, got, err)
			}
		}
	})
}

func TestEraseLeavesTheOpponentTheirResult(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		ctx := t.Context()
		invitation := between(3, bob, match.Person{Handle: ann.Handle})
		invitation.Phase, invitation.Deadline = match.Invited, noon
		insert(t, s, finished(between(1, ann, bob), game.SecondWins), finished(between(2, ann, match.Person{}), game.Draw), invitation)
		check(t, s.SaveTry(ctx, ann.ID, 1, "1L", true))
		check(t, s.Erase(ctx, ann))

		if who := load(t, s, 1).Seats[game.First].Person; who != (match.Person{ID: match.Forgotten}) {
			t.Errorf("the old match still has %+v", who)
		}
		if left := []int{count(t, s, "matches"), count(t, s, "ratings"), count(t, s, "puzzle_tries")}; !slices.Equal(left, []int{1, 1, 0}) {
			t.Errorf("matches, ratings and tries left: %v", left)
		}
		if results, _ := s.Results(ctx, bob.ID, match.Person{}); len(results) != 1 || results[0].Wins != 1 {
			t.Errorf("the opponent has %+v", results)
		}
	})
}

func TestMoveCommunityTakesEverythingAlong(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		ctx, to := t.Context(), match.Place{ID: "test:new", Community: "test:new"}
		running, early, clash := between(1, ann, match.Person{}), finished(between(3, ann, bob), game.FirstWins), between(4, ann, match.Person{})
		running.Slot, running.Board = "solo", "test:hall:1"
		early.Place, clash.Place, clash.Slot = to, to, running.Slot
		insert(t, s, running, finished(between(2, ann, bob), game.FirstWins), early, clash)
		check(t, s.SaveSettings(ctx, hall.Community, record.Settings{NoNudges: true, Places: []match.PlaceID{hall.ID}}))
		for range 2 {
			check(t, s.MoveCommunity(ctx, hall, to))
		}
		if m := load(t, s, 1); m.Place != to || m.Board != "" || m.Phase != match.Running {
			t.Errorf("the running match is %+v", m)
		}
		if top, _ := s.Top(ctx, to.Community, 1); top[0].Wins != 2 || top[0].Rating != 1032 || count(t, s, "ratings") != 2 {
			t.Errorf("the leader is %+v", top[0])
		}
		if got, _ := s.Settings(ctx, to.Community); !reflect.DeepEqual(got, record.Settings{NoNudges: true, Places: []match.PlaceID{to.ID}}) {
			t.Errorf("the settings are %+v", got)
		}
		if err := s.Save(ctx, "", moved(running, "1L")); !errors.Is(err, match.ErrConflict) {
			t.Errorf("a move that was read before the change got %v", err)
		}
	})
}
