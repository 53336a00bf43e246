package record

import (
	"cmp"
	"slices"
	"time"

	"lolbot/game"
	"lolbot/game/match"
)

// A Result is a rated match, as far as a rating needs it.
type Result struct {
	Players [2]match.UserID
	Outcome game.Outcome
	At      time.Time
	// Undampened says that it was rated before there was [Dampening].
	Undampened bool
}

// A Ranking names one of a community's leaderboards. With nothing else set, it is that of the present season.
type Ranking struct {
	Community match.CommunityID
	Kind      game.Kind // of the games that count
	Month     time.Time // in which they ended
	Season    int       // that has ended
	// Puzzles ranks by the daily puzzles of the month. A rating is then the number solved.
	Puzzles bool
	// ActiveSince leaves out whoever has had no game there since.
	ActiveSince time.Time
}

// A Leaderboard is the top of a ranking, and one person's place in it.
type Leaderboard struct {
	Top  []Standing
	Rank int // from 1, or 0 if they have none; ratings that round to the same number share one
	Own  Standing
}

// Ladder ranks people as if some results, oldest first, were all that they had
// played. It gives them no names.
func Ladder(results []Result) []Standing {
	standings := map[match.UserID]*Standing{}
	wins := map[[2]match.UserID][]time.Time{} // of the first against the second
	recent := func(pair [2]match.UserID, now time.Time) int {
		old, _ := slices.BinarySearchFunc(wins[pair], now.Add(time.Nanosecond-RivalryTime), time.Time.Compare)
		return len(wins[pair]) - old
	}
	for _, r := range results {
		var seats [2]*Standing
		for seat, user := range r.Players {
			standings[user] = cmp.Or(standings[user], &Standing{Person: match.Person{ID: user}, Rating: FirstRating})
			seats[seat] = standings[user]
		}
		shift := RatingShift(seats[game.First].Rating, seats[game.Second].Rating, r.Outcome)
		if winner, won := r.Outcome.Winner(); won {
			pair := [2]match.UserID{r.Players[winner], r.Players[winner.Other()]}
			if !r.Undampened {
				shift *= Dampening(recent(pair, r.At) - recent([2]match.UserID{pair[1], pair[0]}, r.At))
			}
			wins[pair] = append(wins[pair], r.At)
			seats[winner].Wins++
			seats[winner.Other()].Losses++
		} else {
			seats[game.First].Draws++
			seats[game.Second].Draws++
		}
		seats[game.First].Rating += shift
		seats[game.Second].Rating -= shift
	}
	var ladder []Standing
	for _, s := range standings {
		ladder = append(ladder, *s)
	}
	slices.SortFunc(ladder, func(a, b Standing) int {
		return cmp.Or(cmp.Compare(b.Rating, a.Rating), cmp.Compare(b.Person.ID, a.Person.ID))
	})
	return ladder
}
