package tournaments

import (
	"slices"
	"time"

	"lolbot/adapters/internal/command"
	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/courier"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game/match"
	"lolbot/game/record"
	"lolbot/game/tournament"
)

const optionStarts = "starts"

// A delay is a time after which a tournament can start by itself.
type delay struct {
	name  string
	label text.Phrase
	time  time.Duration
}

var delays = []delay{{"15m", labelInQuarter, 15 * time.Minute}, {"1h", labelInHour, time.Hour}, {"1d", labelInDay, 24 * time.Hour}}

func startsOption() command.Option {
	o := command.Option{Name: optionStarts, Aliases: []string{"start", "in"}, About: aboutStarts, Type: command.ChoiceOption, Optional: true}
	for _, d := range delays {
		o.Choices = append(o.Choices, command.Choice{Name: d.name, About: d.label})
	}
	return o
}

// delayNamed returns 0 for any other name.
func delayNamed(name string) time.Duration {
	if i := slices.IndexFunc(delays, func(d delay) bool { return d.name == name }); i >= 0 {
		return delays[i].time
	}
	return 0
}

func askWhen(ask core.Ask, t record.Tournament) view.Message {
	var buttons []view.Button
	for _, d := range delays {
		buttons = append(buttons, view.Key(d.label, withValue(prefixDelay, d.name)))
	}
	return question(ask, t, sayStartWhen, view.PadOf(buttons...), view.PadOf(view.Key(labelByHand, withValue(prefixDelay, "hand")), view.Key(labelCancel, view.No)))
}

// schedule has a tournament start by itself after a delay, or with none wait for its host.
func (d desk) schedule(t *record.Tournament, delay time.Duration) {
	if t.Schedule, t.Deadline = record.Scheduled, d.Now().Add(delay); delay == 0 {
		t.Schedule, t.Deadline = record.Unscheduled, d.Now().Add(d.TurnTimeout)
	}
}

// keepTime announces, starts or cancels a gathering tournament. After an outage the
// start waits for an announcement, or all who had given up on it would lose on time.
func (o organiser) keepTime(duty courier.Duty, t *record.Tournament) ([]match.Change, error) {
	switch left := t.Deadline.Sub(o.now()); {
	case t.Schedule == record.Scheduled && left <= record.AnnounceAhead:
		if t.Schedule = record.Announced; left < record.AnnounceAhead/2 {
			t.Deadline = o.now().Add(record.AnnounceAhead)
		}
	case left > 0 || !duty.Passed(t.Deadline):
		return nil, errUnchanged
	case t.Schedule == record.Unscheduled || len(t.Entrants) < tournament.MinPlayers:
		t.Stage = record.Cancelled
	case left < -record.AnnounceAhead:
		t.Schedule = record.Scheduled
	default:
		return o.begin(t)
	}
	return nil, nil
}
