package present

import (
	"slices"
	"time"

	"lolbot/adapters/internal/command"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
)

const day = 24 * time.Hour

// A clock is a time for each move that people may choose. Its name is also its button's action.
type clock struct {
	command.Choice
	label text.Phrase
	time  time.Duration
}

var clocks = []clock{
	{command.Choice{Name: "2m"}, labelTwoMinutes, 2 * time.Minute},
	{command.Choice{Name: "10m"}, labelTenMinutes, 10 * time.Minute},
	{command.Choice{Name: "1d", Aliases: []string{"24h"}}, labelOneDay, day},
	{command.Choice{Name: "3d"}, labelThreeDays, 3 * day},
}

// ClockOption returns the option that chooses how long each move may take.
func ClockOption() command.Option {
	o := command.Option{Name: "clock", About: aboutClock, Type: command.ChoiceOption, Optional: true}
	for _, c := range clocks {
		o.Choices = append(o.Choices, c.Choice)
	}
	return o
}

// ClockNamed returns the clock of a choice of [ClockOption] or a button of [ClockPad], or 0.
func ClockNamed[Name ~string](name Name) time.Duration {
	if i := slices.IndexFunc(clocks, func(c clock) bool { return c.Name == string(name) }); i >= 0 {
		return clocks[i].time
	}
	return 0
}

// ClockPad has a button for each clock.
func ClockPad(chosen time.Duration) view.Pad {
	var buttons []view.Button
	for _, c := range clocks {
		buttons = append(buttons, view.Key(c.label, view.Action(c.Name)).TickedIf(c.time == chosen))
	}
	return view.PadOf(buttons...)
}

// TermLabel names a format or a clock, given as its choice of an option.
func TermLabel(choice string) text.Phrase {
	if i := slices.IndexFunc(clocks, func(c clock) bool { return c.Name == choice }); i >= 0 {
		return clocks[i].label
	}
	return map[view.Action]text.Phrase{MakeSingle: labelSingle, MakeDuel: labelDuel}[view.Action(choice)]
}

// Clock says how long each move may take.
func Clock(d time.Duration) text.Text { return sayClock.With(text.Duration(d)) }
