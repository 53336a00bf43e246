package chat

import (
	"context"
	"slices"

	"lolbot/adapters/chat/internal/button"
	"lolbot/adapters/internal/text"
	"lolbot/game/record"
)

// A preference is a switch. Its buttons' actions are its name with "-on" or "-off".
type preference struct {
	name            string
	field           func(*record.Preferences) *bool
	isOn, isOff     text.Phrase
	turnOn, turnOff string
}

var preferences = []preference{
	{"words", func(p *record.Preferences) *bool { return &p.InWords }, sayWordsOn, sayWordsOff, labelWordsOn, labelWordsOff},
	{"no-pings", func(p *record.Preferences) *bool { return &p.NoPings }, sayPingsOff, sayPingsOn, labelPingsOff, labelPingsOn},
	{"no-challenges", func(p *record.Preferences) *bool { return &p.NoChallenges }, sayChallengesOff, sayChallengesOn, labelChallengesOff, labelChallengesOn},
}

func (p preference) on() Action  { return Action(p.name + "-on") }
func (p preference) off() Action { return Action(p.name + "-off") }

func (x *exchange) showPreferences(ctx context.Context, _ call) (result, error) {
	return x.aside(x.drawPreferences(x.people.preferences(ctx, x.Who.ID))), nil
}

func (x *exchange) pressPreferences(ctx context.Context, b *button.Preferences, action Action) (result, error) {
	i := slices.IndexFunc(preferences, func(p preference) bool { return action == p.on() || action == p.off() })
	switch {
	case b.Owner != button.OwnerOf(x.Who):
		return nil, sayNotYourPreferences.Refuse()
	case i < 0:
		return nil, errOldButton
	}
	p := preferences[i]
	chosen, err := x.people.changePreferences(ctx, x.Who, func(chosen *record.Preferences) { *p.field(chosen) = action == p.on() })
	saved := x.reply(x.drawPreferences(chosen))
	saved.Toast = saySaved.With()
	return saved, err
}

func (x *exchange) drawPreferences(chosen record.Preferences) Message {
	m := Message{subject: button.Write(&button.Preferences{Owner: button.OwnerOf(x.Who)})}
	lines := []text.Text{sayPreferences.With(text.NameOf(x.Who))}
	for _, p := range preferences {
		state, flip := p.isOff, Button{p.turnOn, p.on(), Usual}
		if *p.field(&chosen) {
			state, flip = p.isOn, Button{p.turnOff, p.off(), Usual}
		}
		lines, m.Pads = append(lines, state.With()), append(m.Pads, padOf(flip))
	}
	m.Text = text.Lines(lines...)
	return m
}
