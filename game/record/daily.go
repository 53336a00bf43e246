package record

import (
	"time"

	"lolbot/game"
	"lolbot/game/match"
)

// Help is how much a person was told of a day's puzzle before solving it. The values are stored.
type Help int

// The degrees of help.
const (
	Unaided Help = 0
	Hinted  Help = 1
	GaveUp  Help = 2
)

// A DailyResult is how a person did at one of a day's puzzles.
type DailyResult struct {
	Day    Day
	Tries  int
	Solved bool
	Late   bool // it was solved after the end of the next day, and so lengthens no streak
}

// Streaks takes results, oldest first. It returns the run of solved days that reaches a day or the one before, and the longest until then.
func Streaks(results []DailyResult, day Day) (run, best int) {
	var last Day
	for _, r := range results {
		if !r.Solved || r.Late || r.Day > day {
			continue
		} else if r.Day != last+1 {
			run = 0
		}
		run, last = run+1, r.Day
		best = max(best, run)
	}
	if last < day-1 {
		run = 0
	}
	return run, best
}

// An Outing is one person's result in one of a day's puzzles, as known in one place.
type Outing struct {
	Who    match.Person
	Day    Day
	Kind   game.Kind
	Where  match.Place
	Solved bool
}

// A Subscription asks for a message each day: a community's puzzles, or a person's reminder.
type Subscription struct {
	Where    match.Place
	User     match.UserID   // empty for a community's
	Hour     int            // in UTC
	Language match.Language // of whoever asked for it
	Owner    match.UserID   // who asked for a community's, if that is known
}

// Next returns the first time after now at which the subscription's hour begins.
func (s Subscription) Next(now time.Time) time.Time {
	next := DayOf(now).Time().Add(time.Duration(s.Hour) * time.Hour)
	if !next.After(now) {
		next = next.AddDate(0, 0, 1)
	}
	return next
}

// DueAt reports whether today's hour has come, and nothing has been sent today. Missed days are not made up.
func (s Subscription) DueAt(now time.Time, lastSent Day) bool {
	return DayOf(s.Next(now)) > DayOf(now) && lastSent < DayOf(now)
}

// Practice is how far a person has got with the practice puzzles.
type Practice struct {
	Done   int   // solved or given up
	Skill  int   // one more for each solved at the first try, and one less for each other
	Seed   int64 // of the puzzle in hand
	Missed bool  // a try at it has failed
}
