package settings

import (
	"context"
	"slices"

	"lolbot/adapters/internal/button"
	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game/match"
	"lolbot/game/record"
)

const (
	maxPlaces = 25

	actionAllow    view.Action = "allow"
	actionDisallow view.Action = "disallow"
	actionAnywhere view.Action = "anywhere"
	actionNudge    view.Action = "nudges-on"
	actionNoNudge  view.Action = "nudges-off"
)

// onSettings is on a community's settings.
type onSettings struct{}

func (*onSettings) Layout() (string, []button.Field) { return "1s", nil }

func (p panels) showSettings(ctx context.Context, ask core.Ask) (core.Answer, error) {
	if err := ask.CheckMayConfigure(ctx); err != nil {
		return core.Answer{}, err
	}
	m, err := p.drawSettings(ctx, ask)
	return core.Show(view.ToAsker(view.Passing, m)), err
}

func (p panels) savedSettings(ctx context.Context, ask core.Ask) (core.Answer, error) {
	m, err := p.drawSettings(ctx, ask)
	return core.Saved(view.Update(m)), err
}

func (p panels) pressSettings(ctx context.Context, ask core.Ask, b onSettings, action view.Action) (core.Answer, error) {
	s, err := p.settingsForAdmin(ctx, ask)
	if err != nil {
		return core.Answer{}, err
	}
	others := slices.DeleteFunc(slices.Clone(s.Places), func(place match.PlaceID) bool { return place == ask.Where.ID })
	switch action {
	case actionLanguage:
		return core.Show(view.Update(listLanguages(sayWhichChatLanguage.With(), "", s.Language))), nil
	case core.ShowPanel:
		return p.savedSettings(ctx, ask)
	case actionAllow:
		if len(others) == maxPlaces {
			return core.Answer{}, sayTooManyPlaces.Refuse(text.Int(maxPlaces))
		}
		s.Places = slices.Concat(others, []match.PlaceID{ask.Where.ID})
	case actionDisallow:
		s.Places = others
	case actionAnywhere:
		s.Places = nil
	case actionNudge, actionNoNudge:
		s.NoNudges = action == actionNoNudge
	default:
		return p.pressSection(ctx, ask, core.SettingsPanel, &b, action, p.savedSettings)
	}
	if err := p.store.SaveSettings(ctx, ask.Where.Community, s); err != nil {
		return core.Answer{}, err
	}
	return p.savedSettings(ctx, ask)
}

// settingsForAdmin returns the community's settings, if the sender may change them.
func (p panels) settingsForAdmin(ctx context.Context, ask core.Ask) (record.Settings, error) {
	if err := ask.CheckMayConfigure(ctx); err != nil {
		return record.Settings{}, err
	}
	return p.store.Settings(ctx, ask.Where.Community)
}

func (p panels) drawSettings(ctx context.Context, ask core.Ask) (view.Message, error) {
	s, err := p.store.Settings(ctx, ask.Where.Community)
	if err != nil {
		return view.Message{}, err
	}
	places, placeButtons := sayAnywhere.With(), []view.Button{view.Key(labelOnlyHere, actionAllow)}
	if len(s.Places) > 0 {
		places, placeButtons = sayOnlyIn.With(text.Places(s.Places)), []view.Button{view.Key(labelAnywhere, actionAnywhere)}
		if !slices.Contains(s.Places, ask.Where.ID) {
			placeButtons = append(placeButtons, view.Key(labelHereToo, actionAllow))
		} else if len(s.Places) > 1 {
			placeButtons = append(placeButtons, view.Key(labelNotHere, actionDisallow))
		}
	}
	nudges, nudgeButton := sayNudgesOn, view.Key(labelNudgesOff, actionNoNudge)
	if s.NoNudges {
		nudges, nudgeButton = sayNudgesOff, view.Key(labelNudgesOn, actionNudge)
	}
	m := view.Message{
		Text:    text.Lines(saySettings.With(), lacking(ctx, ask), places, nudges.With()),
		Pads:    []view.Pad{view.PadOf(placeButtons...), view.PadOf(nudgeButton)},
		Subject: button.Write(&onSettings{}),
	}
	err = p.addSections(ctx, ask, core.SettingsPanel, &m, s.Language)
	return m, err
}

// lacking names the permissions that the bot needs here and does not have, if there are any.
func lacking(ctx context.Context, ask core.Ask) text.Text {
	if ask.Lacks == nil {
		return nil
	}
	var names []text.Text
	for _, permission := range ask.Lacks(ctx) {
		names = append(names, permission.With())
	}
	if names == nil {
		return nil
	}
	return sayLacking.With(text.Join(", ", names...))
}
