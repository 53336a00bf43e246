package settings

import (
	"context"
	"slices"

	"lolbot/adapters/internal/button"
	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/site"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game/record"
)

// A preference is a switch. Its buttons' actions are its name with "-on" or "-off".
type preference struct {
	name            string
	field           func(*record.Preferences) *bool
	isOn, isOff     text.Phrase
	turnOn, turnOff text.Phrase
}

var preferences = []preference{
	{"words", func(p *record.Preferences) *bool { return &p.InWords }, sayWordsOn, sayWordsOff, labelWordsOn, labelWordsOff},
	{noPings, pingsField, sayPingsOff, sayPingsOn, labelPingsOff, labelPingsOn},
	{"no-challenges", func(p *record.Preferences) *bool { return &p.NoChallenges }, sayChallengesOff, sayChallengesOn, labelChallengesOff, labelChallengesOn},
}

// Reactions are all that pings amount to, for someone who is in no chat.
var guestPreferences = []preference{{noPings, pingsField, sayReactionsOff, sayReactionsOn, labelReactionsOff, labelReactionsOn}}

const noPings = "no-pings"

func pingsField(p *record.Preferences) *bool { return &p.NoPings }

func (p preference) on() view.Action  { return view.Action(p.name + "-on") }
func (p preference) off() view.Action { return view.Action(p.name + "-off") }

// onPreferences is on someone's own preferences.
type onPreferences struct{ Owner button.Owner }

func (b *onPreferences) Layout() (string, []button.Field) {
	return "2u", []button.Field{button.Word(&b.Owner)}
}

func (p panels) showPreferences(ctx context.Context, ask core.Ask) (core.Answer, error) {
	m, err := p.drawPreferences(ctx, ask)
	return core.Show(view.ToAsker(view.Beside, m)), err
}

func (p panels) savedPreferences(ctx context.Context, ask core.Ask) (core.Answer, error) {
	m, err := p.drawPreferences(ctx, ask)
	return core.Saved(view.Update(m)), err
}

func (p panels) pressPreferences(ctx context.Context, ask core.Ask, b onPreferences, action view.Action) (core.Answer, error) {
	i := slices.IndexFunc(preferences, func(p preference) bool { return action == p.on() || action == p.off() })
	switch {
	case b.Owner != ask.Owner():
		return core.Answer{}, sayNotYourPreferences.Refuse()
	case action == actionLanguage:
		return core.Show(view.Update(p.ownLanguages(ctx, ask))), nil
	case i < 0:
		return p.pressSection(ctx, ask, core.PreferencesPanel, &b, action, p.savedPreferences)
	}
	flipped := preferences[i]
	if err := p.People.ChangePreferences(ctx, ask.Who, func(chosen *record.Preferences) { *flipped.field(chosen) = action == flipped.on() }); err != nil {
		return core.Answer{}, err
	}
	return p.savedPreferences(ctx, ask)
}

func (p panels) drawPreferences(ctx context.Context, ask core.Ask) (view.Message, error) {
	chosen := p.People.Preferences(ctx, ask.Who.ID)
	m := view.Message{Text: sayPreferences.With(text.NameOf(ask.Who)), Subject: button.Write(&onPreferences{ask.Owner()})}
	offered := preferences
	if site.IsGuest(ask.Who.ID) {
		offered = guestPreferences
	}
	for _, s := range offered {
		state, flip := s.isOff, view.Key(s.turnOn, s.on())
		if *s.field(&chosen) {
			state, flip = s.isOn, view.Key(s.turnOff, s.off())
		}
		m.Text, m.Pads = text.Lines(m.Text, state.With()), append(m.Pads, view.PadOf(flip))
	}
	err := p.addSections(ctx, ask, core.PreferencesPanel, &m, p.chosenLanguage(ctx, ask))
	return m, err
}
