// Package record holds what outlasts a match: results, ratings, tournaments,
// settings, preferences, subscriptions and progress in the puzzles.
package record

import (
	"math"
	"slices"
	"time"

	"lolbot/game"
	"lolbot/game/match"
)

// A Tally counts one person's results.
type Tally struct {
	Wins, Draws, Losses int
	HelpedWins          int // won with a hint or a hand-over, and not among Wins
}

// Results are a person's tally in one game against one kind of opponent.
type Results struct {
	Kind  game.Kind
	Level game.Level // empty against people
	Tally
}

// A Standing is a person's line on a community's leaderboard.
type Standing struct {
	Person match.Person
	Rating float64
	Tally
}

// FirstRating is a newcomer's Elo rating.
const FirstRating = 1000

// RatingShift returns the Elo points that the first seat takes from the second.
func RatingShift(first, second float64, outcome game.Outcome) float64 {
	const (
		maxShift = 32
		tenfold  = 400 // the lead at which the odds are ten to one
	)
	scored := map[game.Outcome]float64{game.FirstWins: 1, game.Draw: 0.5}[outcome]
	expected := 1 / (1 + math.Pow(10, (second-first)/tenfold))
	return maxShift * (scored - expected)
}

// RivalryTime is how long a result against someone counts towards [Dampening].
const RivalryTime = 30 * 24 * time.Hour

// Dampening returns the share of its points that a win earns, for someone who
// leads that opponent by so many recent wins already.
func Dampening(lead int) float64 { return math.Pow(0.7, float64(max(lead, 0))) }

// A RatingAt is one point in the history of a rating.
type RatingAt struct {
	Time   time.Time
	Rating float64
}

// Preferences are what a person has chosen for themselves.
type Preferences struct {
	InWords      bool // boards are described for a screen reader
	NoPings      bool
	NoChallenges bool

	Language    match.Language // empty follows their app
	AppLanguage match.Language // as last seen, for messages that answer nothing
}

// Settings are what a community's administrators have chosen.
type Settings struct {
	NoNudges bool
	Places   []match.PlaceID // where games may start; empty means everywhere
	Language match.Language  // of shared messages; empty follows whoever starts each
}

// Allows reports whether a game may start in any one of places.
func (s Settings) Allows(places ...match.PlaceID) bool {
	return len(s.Places) == 0 || slices.ContainsFunc(places, func(p match.PlaceID) bool {
		return slices.Contains(s.Places, p)
	})
}

// A Day is a date in UTC, counted from 1 January 1970.
type Day int

const secondsInDay = 24 * 60 * 60

// DayOf returns the day on which t falls.
func DayOf(t time.Time) Day { return Day(t.Unix() / secondsInDay) }

// Time returns the start of the day.
func (d Day) Time() time.Time { return time.Unix(int64(d)*secondsInDay, 0).UTC() }

// An Attempt is how a person is doing at one day's puzzle.
type Attempt struct {
	Tries  int
	Solved bool
	Streak int // days solved in a row, up to this day if it is solved, else the day before
}
