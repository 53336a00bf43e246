package chat

import (
	"context"
	"slices"

	"lolbot/adapters/chat/internal/button"
	"lolbot/adapters/internal/text"
	"lolbot/game/match"
	"lolbot/game/record"
)

const (
	maxPlaces = 25

	actionAllow    Action = "allow"
	actionDisallow Action = "disallow"
	actionAnywhere Action = "anywhere"
	actionNudge    Action = "nudges-on"
	actionNoNudge  Action = "nudges-off"
)

// checkPlace refuses a place where the administrators allow no new games.
func (x *exchange) checkPlace(ctx context.Context) error {
	if x.Traits.Alone || x.Traits.EditsOnly {
		return nil
	}
	settings, err := x.config.Store.Settings(ctx, x.Where.Community)
	if err != nil || settings.Allows(x.Where.ID, x.Parent) {
		return err
	}
	const fitsToast = 3
	return sayWrongPlace.Refuse(listPlaces(settings.Places[:min(len(settings.Places), fitsToast)]))
}

func listPlaces(places []match.PlaceID) text.Text {
	var names []text.Text
	for _, place := range places {
		names = append(names, text.PlaceOf(place))
	}
	return text.Join(", ", names...)
}

// settingsForAdmin returns the community's settings, if the sender may change them.
func (x *exchange) settingsForAdmin(ctx context.Context) (record.Settings, error) {
	if x.Traits.Alone || x.IsAdmin == nil {
		return record.Settings{}, sayNoSettings.Refuse()
	}
	if err := x.checkAdmin(ctx, sayNotAdmin); err != nil {
		return record.Settings{}, err
	}
	return x.config.Store.Settings(ctx, x.Where.Community)
}

func (x *exchange) checkAdmin(ctx context.Context, refusal text.Phrase) error {
	if x.IsAdmin == nil {
		return refusal.Refuse()
	}
	admin, err := x.IsAdmin(ctx)
	if err != nil {
		x.config.Log.Warn("could not ask whether a user is an administrator", "error", err)
		return sayAdminUnknown.Refuse()
	} else if !admin {
		return refusal.Refuse()
	}
	return nil
}

func (x *exchange) settings(ctx context.Context, _ call) (result, error) {
	settings, err := x.settingsForAdmin(ctx)
	if err != nil {
		return nil, err
	}
	m := drawSettings(settings, x.Where.ID)
	err = x.addDailyPost(ctx, &m)
	return x.whisper(m), err
}

func (x *exchange) pressSettings(ctx context.Context, action Action) (result, error) {
	if action != actionNewSeason && action != actionDailyHere && action != actionLanguage {
		return x.changeSettings(ctx, func(s *record.Settings) error { return x.applySetting(ctx, s, action) })
	}
	switch settings, err := x.settingsForAdmin(ctx); {
	case err != nil:
		return nil, err
	case action == actionNewSeason:
		return x.askAboutSeason(ctx)
	case action == actionLanguage:
		return x.reply(x.listLanguages("", settings.Language)), nil
	}
	return x.reply(askForHour(x.config.Now())), nil
}

func (x *exchange) applySetting(ctx context.Context, settings *record.Settings, action Action) error {
	others := slices.DeleteFunc(slices.Clone(settings.Places), func(place match.PlaceID) bool { return place == x.Where.ID })
	switch action {
	case actionAllow:
		if len(others) == maxPlaces {
			return sayTooManyPlaces.Refuse(text.Int(maxPlaces))
		}
		settings.Places = slices.Concat(others, []match.PlaceID{x.Where.ID})
	case actionDisallow:
		settings.Places = others
	case actionAnywhere:
		settings.Places = nil
	case actionNudge, actionNoNudge:
		settings.NoNudges = action == actionNoNudge
	case actionShow:
	default:
		return x.changeDailyPost(ctx, action)
	}
	return nil
}

// changeSettings saves what change makes of the settings, and shows them.
func (x *exchange) changeSettings(ctx context.Context, change func(*record.Settings) error) (result, error) {
	settings, err := x.settingsForAdmin(ctx)
	if err == nil {
		err = change(&settings)
	}
	if err == nil {
		err = x.config.Store.SaveSettings(ctx, x.Where.Community, settings)
	}
	if err != nil {
		return nil, err
	}
	x.languages.chats.set(x.Where.Community, settings.Language)
	m := drawSettings(settings, x.Where.ID)
	err = x.addDailyPost(ctx, &m)
	saved := x.reply(m)
	saved.Toast = saySaved.With()
	return saved, err
}

func drawSettings(s record.Settings, here match.PlaceID) Message {
	places, placeButtons := sayAnywhere.With(), []Button{{labelOnlyHere, actionAllow, Usual}}
	if len(s.Places) > 0 {
		places, placeButtons = sayOnlyIn.With(listPlaces(s.Places)), []Button{{labelAnywhere, actionAnywhere, Usual}}
		if !slices.Contains(s.Places, here) {
			placeButtons = append(placeButtons, Button{labelHereToo, actionAllow, Usual})
		} else if len(s.Places) > 1 {
			placeButtons = append(placeButtons, Button{labelNotHere, actionDisallow, Usual})
		}
	}
	nudges, nudgeButton := sayNudgesOn, Button{labelNudgesOff, actionNoNudge, Usual}
	if s.NoNudges {
		nudges, nudgeButton = sayNudgesOff, Button{labelNudgesOn, actionNudge, Usual}
	}
	return Message{
		Text:    text.Lines(saySettings.With(), places, nudges.With(), sayLanguageIs.With(nameOfLanguage(s.Language))),
		Pads:    []Pad{padOf(placeButtons...), padOf(nudgeButton), padOf(Button{labelLanguage, actionLanguage, Usual}, Button{labelNewSeason, actionNewSeason, Usual})},
		subject: button.Write(&button.Settings{}),
	}
}
