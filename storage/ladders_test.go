package storage

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
)

func expectStandings(t *testing.T, what any, got, want []record.Standing) {
	t.Helper()
	if want == nil || !slices.EqualFunc(got, want, func(a, b record.Standing) bool {
		off := math.Abs(a.Rating - b.Rating)
		a.Rating = b.Rating
		return a == b && off < 1e-6
	}) {
		t.Errorf("%v:\n got %v\nwant %v", what, got, want)
	}
}

func topOf(t *testing.T, s *Store, kind game.Kind, month time.Time) []record.Standing {
	return must(s.Leaderboard(t.Context(), hall.Community, kind, month, "", 10))(t).Top
}

// playMonths has three people play every other day, so that old wins stop dampening. It returns the last day.
func playMonths(t *testing.T, s *Store, from time.Time, kinds ...game.Kind) time.Time {
	rng, people := rand.New(rand.NewPCG(1, 2)), []match.Person{ann, bob, cat}
	for i := range 65 {
		order := rng.Perm(len(people))
		from = from.Add(48 * time.Hour)
		m := between(match.ID(from.Unix()), people[order[0]], people[order[1]])
		m.Kind, m.MovedAt, m.Friendly = kinds[rng.IntN(len(kinds))], from, i%7 == 0
		insert(t, s, finished(m, []game.Outcome{game.FirstWins, game.SecondWins, game.Draw}[rng.IntN(3)]))
	}
	return from
}

// migrateLadders fills them as the migration would have.
func migrateLadders(t *testing.T, s *Store) {
	check(t, s.writeSteps(t.Context(), []step{{query: `DELETE FROM ladders`}}))
	check(t, s.write(t.Context(), func(tx querier) error { return fillLadders(tx.unbound()) }))
}

func TestEveryLadderIsAsIfNothingElseHadBeenPlayed(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		last := playMonths(t, s, noon, "lol", "tictactoe")
		season := must(readSeason(s.read(t.Context()), hall.Community, "moved_at"))(t)
		for _, stage := range []string{"as played", "after a migration"} {
			for _, l := range append(laddersOf("lol", last), laddersOf("tictactoe", last)...) {
				expectStandings(t, []any{stage, l}, topOf(t, s, l.kind, fromMicros(l.month)), season.replay(l.kind, fromMicros(l.month)))
			}
			migrateLadders(t, s)
		}
		replayed := record.Ladder(season.results)
		for i, st := range season.ratings {
			replayed[i].Person.Name = st.Person.Name
		}
		expectStandings(t, "the ratings", season.ratings, replayed)
	})
}

func TestTheLadderOfTheOnlyGameIsTheRatings(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		last := playMonths(t, s, noon, "lol")
		check(t, s.EndSeason(t.Context(), hall.Community, 1, last))
		playMonths(t, s, last, "lol")
		check(t, s.Erase(t.Context(), cat))
		expectStandings(t, "as played", topOf(t, s, "lol", time.Time{}), topOf(t, s, "", time.Time{}))
		migrateLadders(t, s)
		expectStandings(t, "after a migration", topOf(t, s, "lol", time.Time{}), topOf(t, s, "", time.Time{}))
	})
}

func TestAMigrationCountsOldResultsAsTheyWereRated(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		check(t, s.EndSeason(t.Context(), hall.Community, 1, noon.Add(time.Minute)))
		resigned, expired := finished(between(1, ann, bob), game.FirstWins), finished(between(2, ann, bob), game.FirstWins)
		resigned.Ending, resigned.Seats[game.Second].Touched = match.Resigned, noon.Add(time.Hour)
		expired.Ending, expired.Clock = match.TimedOut, 10*time.Minute
		other := finished(between(3, cat, bea), game.Draw)
		other.Kind, other.MovedAt = "tictactoe", noon.Add(time.Hour)
		unclocked := finished(posted(4), game.Draw)
		unclocked.Ending, unclocked.Seats = match.TimedOut, other.Seats
		insert(t, s, resigned, expired, other, unclocked)
		show(t, s, unclocked, hall.ID, 1, noon.Add(24*time.Hour))
		check(t, s.writeSteps(t.Context(), []step{{query: `UPDATE matches SET first_rating = 0`}})) // as in format 1, which had no dampening
		migrateLadders(t, s)
		top, want := topOf(t, s, "lol", time.Time{}), 1016+record.RatingShift(1016, 984, game.FirstWins)
		if len(top) != 4 || top[0].Wins != 2 || math.Abs(top[0].Rating-want) > 1e-6 {
			t.Errorf("got %v, want a rating of %v", top, want)
		}
	})
}
