package text

import (
	"math"
	"strconv"
	"time"

	"lolbot/game/match"
)

// Rounded returns the whole number nearest to x.
func Rounded(x float64) Text { return Int(int(math.Round(x))) }

// Score writes "3–0–1".
func Score(parts ...int) Text {
	numbers := make([]Text, len(parts))
	for i, n := range parts {
		numbers[i] = Int(n)
	}
	return Notation(Join("–", numbers...))
}

// Date returns the day of t in UTC.
func Date(t time.Time) Text { return Notation(Of(t.UTC().Format(time.DateOnly))) }

// Duration rounds down to one unit.
func Duration(d time.Duration) Text {
	const day = 24 * time.Hour
	switch {
	case d >= 2*day:
		return sayDays.With(Int(int(d / day)))
	case d >= 2*time.Hour:
		return sayHours.With(Int(int(d / time.Hour)))
	case d >= 2*time.Minute:
		return sayMinutes.With(Int(int(d / time.Minute)))
	}
	return saySeconds.With(Int(int(max(d, 0) / time.Second)))
}

// Names lists at most so many people, and then counts the rest: "Ann, Bob, +3".
func Names(people []match.Person, most int) Text {
	var listed []Text
	for _, p := range people[:min(len(people), most)] {
		listed = append(listed, PlayerName(p))
	}
	if more := len(people) - most; more > 0 {
		listed = append(listed, Of("+"+strconv.Itoa(more)))
	}
	return Join(", ", listed...)
}
