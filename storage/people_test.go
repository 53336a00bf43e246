package storage

import (
	"math"
	"slices"
	"testing"
	"time"

	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
)

// pingOf returns a ping for match 1.
func pingOf(message match.MessageID) match.Delivery {
	return match.Delivery{BoardID: match.BoardID{Match: 1, Place: hall.ID}, Message: message, At: noon}
}

func expectSpent(t *testing.T, s *Store, want ...match.MessageID) {
	t.Helper()
	pings, err := s.TakeSpentPings(t.Context(), "test")
	check(t, err)
	var got []match.MessageID
	for _, ping := range pings {
		if got = append(got, ping.Message); ping.Place != hall.ID {
			t.Errorf("%s is in %q", ping.Message, ping.Place)
		}
	}
	if slices.Sort(got); !slices.Equal(got, want) {
		t.Errorf("the spent pings are %v, not %v", got, want)
	}
}

func TestAPingIsSpentOnceItHasDoneItsJob(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		ctx, m := t.Context(), between(1, ann, bob)
		insert(t, s, m)
		check(t, s.NotePing(ctx, pingOf("ann"), ann.ID))
		check(t, s.NotePing(ctx, pingOf("bob"), bob.ID))
		expectSpent(t, s)

		check(t, s.NotePing(ctx, pingOf("bob again"), bob.ID))
		expectSpent(t, s, "bob")

		move := moved(m, "1O")
		move.After.Seats[game.First].Touched = noon.Add(time.Second)
		check(t, s.Save(ctx, "", move))
		if other, err := s.TakeSpentPings(ctx, "other"); err != nil || other != nil {
			t.Errorf("another platform got %v, %v", other, err)
		}
		expectSpent(t, s, "ann")

		check(t, s.NotePing(ctx, pingOf("delivered late"), ann.ID))
		expectSpent(t, s, "delivered late")

		end := moved(move.After, "2O")
		end.After.Phase, end.After.Ending, end.After.Outcome = match.Finished, match.PlayedOut, game.Draw
		check(t, s.Save(ctx, "", end))
		expectSpent(t, s, "bob again")

		result := pingOf("the result")
		result.Version = end.After.Version
		check(t, s.NotePing(ctx, result, bob.ID))
		expectSpent(t, s)
	})
}

func TestPreferencesAndSetupsAreKeptUntilErased(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		ctx := t.Context()
		expect := func(who match.Person, inWords bool, kind game.Kind, words string) {
			t.Helper()
			chosen, err := s.Preferences(t.Context(), "test", who)
			check(t, err)
			if last, err := s.LastSetup(ctx, who.ID, kind); err != nil || last != words || chosen.InWords != inWords {
				t.Errorf("%s has %+v and %q, %v", who.ID, chosen, last, err)
			}
		}
		expect(ann, false, "lol", "")
		insert(t, s, finished(between(1, ann, bob), game.Draw))
		for _, who := range []match.Person{ann, bob} {
			check(t, s.SavePreferences(ctx, who, record.Preferences{}))
			check(t, s.SavePreferences(ctx, who, record.Preferences{InWords: true}))
			check(t, s.SaveSetup(ctx, who.ID, "lol", "5 easy"))
			check(t, s.SaveSetup(ctx, who.ID, "lol", "9 hard"))
			check(t, s.NotePing(ctx, pingOf(match.MessageID(who.Handle)), who.ID))
		}
		expect(ann, true, "lol", "9 hard")
		expect(ann, true, "tictactoe", "")

		check(t, s.Erase(ctx, ann))
		expect(ann, false, "lol", "")
		expect(bob, true, "lol", "9 hard")
		if n := count(t, s, "pings WHERE user_id = 'test:ann'"); n != 0 {
			t.Errorf("%d pings name her", n)
		}
		expectSpent(t, s, "ann")
	})
}

func TestRankAgreesWithTheLeaderboard(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		dan := match.Person{ID: "test:dan", Name: "Dan"}
		insert(t, s, finished(between(1, ann, bob), game.FirstWins), finished(between(2, cat, dan), game.FirstWins)) // two ties
		top, err := s.Top(t.Context(), hall.Community, 10)
		if check(t, err); len(top) != 4 {
			t.Fatalf("got %v", top)
		}
		for i, want := range top {
			if rank, got, err := s.Rank(t.Context(), hall.Community, want.Person.ID); err != nil || rank != 1+i/2*2 || got != want {
				t.Errorf("row %d, %v, has rank %d as %v, %v", i+1, want, rank, got, err)
			}
		}
		if rank, _, err := s.Rank(t.Context(), "test:elsewhere", ann.ID); err != nil || rank != 0 {
			t.Errorf("elsewhere the rank is %d, %v", rank, err)
		}
	})
}

func TestRatingHistory(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		away := between(3, ann, cat)
		away.Place = match.Place{ID: "test:yard", Community: "test:away"}
		for i, m := range []match.Match{between(1, ann, bob), between(2, bob, ann), away, between(4, ann, match.Person{})} {
			m.MovedAt = noon.Add(time.Duration(i) * time.Hour)
			insert(t, s, finished(m, game.FirstWins))
		}
		for _, c := range []struct {
			where match.CommunityID
			who   match.UserID
			n     int
			want  []float64
		}{
			{hall.Community, ann.ID, 9, []float64{1000, 1016, 999}},
			{hall.Community, bob.ID, 9, []float64{1000, 984, 1001}},
			{hall.Community, ann.ID, 1, []float64{1016, 999}},
			{"test:private", ann.ID, 9, []float64{1000, 1016}},
			{hall.Community, "test:nobody", 9, nil},
		} {
			history, err := s.RatingHistory(t.Context(), c.where, c.who, c.n)
			check(t, err)
			if !slices.EqualFunc(history, c.want, func(r record.RatingAt, want float64) bool { return math.Round(r.Rating) == want }) {
				t.Errorf("%v: got %v", c, history)
			}
		}
	})
}
