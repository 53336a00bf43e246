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
	m, err := x.drawPreferences(ctx)
	return x.aside(m), err
}

func (x *exchange) pressPreferences(ctx context.Context, b *button.Preferences, action Action) (result, error) {
	i := slices.IndexFunc(preferences, func(p preference) bool { return action == p.on() || action == p.off() })
	err := errOldButton
	switch {
	case b.Owner != button.OwnerOf(x.Who):
		err = sayNotYourPreferences.Refuse()
	case action == actionLanguage:
		return x.reply(x.listLanguages(b.Owner, x.chosenLanguage(ctx))), nil
	case action == actionReminderOn || action == actionReminderOff:
		err = x.switchReminder(ctx, action == actionReminderOn)
	case i >= 0:
		p := preferences[i]
		err = x.people.changePreferences(ctx, x.Who, func(chosen *record.Preferences) { *p.field(chosen) = action == p.on() })
	}
	if err != nil {
		return nil, err
	}
	m, err := x.drawPreferences(ctx)
	saved := x.reply(m)
	saved.Toast = saySaved.With()
	return saved, err
}

func (x *exchange) drawPreferences(ctx context.Context) (Message, error) {
	chosen := x.people.preferences(ctx, x.Who.ID)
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
	err := x.addReminder(ctx, &m)
	m.Text = text.Lines(m.Text, sayLanguageIs.With(nameOfLanguage(x.chosenLanguage(ctx))))
	m.Pads = append(m.Pads, padOf(Button{labelLanguage, actionLanguage, Usual}))
	return m, err
}
