package subscriptions

import (
	"context"

	"lolbot/adapters/internal/button"
	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game/record"
)

const (
	actionPostHere view.Action = "daily"
	actionNoPost   view.Action = "daily-off"
)

func (s subscriptions) drawPostSetting(ctx context.Context, ask core.Ask) (view.Message, error) {
	if ask.Traits.OnlyPlace || ask.Traits.AnswersOnly {
		return view.Message{}, nil
	}
	sub, on, err := s.store.Subscription(ctx, ask.Where.Community, "")
	if !on {
		return view.Message{Text: sayDailyPostOff.With(), Pads: []view.Pad{view.PadOf(view.Key(labelDailyHere, actionPostHere))}}, err
	}
	change := labelDailyChange
	if sub.Where.ID == ask.Where.ID {
		change = labelDailyHour
	}
	return view.Message{
		Text: sayDailyPostOn.With(text.PlaceOf(sub.Where.ID), hourOf(sub)),
		Pads: []view.Pad{view.PadOf(view.Key(change, actionPostHere), view.Key(labelDailyOff, actionNoPost))},
	}, err
}

func (s subscriptions) changePost(ctx context.Context, ask core.Ask, panel button.Prefix, action view.Action) (view.Message, error) {
	hour, chosen := chosenHour(action)
	switch sub := (record.Subscription{Where: ask.Where, Owner: ask.Who.ID, Hour: hour, Language: ask.Language}); {
	case ask.Traits.OnlyPlace:
	case action == actionPostHere:
		return askForHour(sayWhichHour, panel, s.Now()), ask.CheckMayPost(ctx, nil)
	case action == actionNoPost:
		return view.Message{}, s.store.Unsubscribe(ctx, sub)
	case chosen:
		if err := ask.CheckMayPost(ctx, nil); err != nil {
			return view.Message{}, err
		}
		return view.Message{}, s.store.Subscribe(ctx, sub, s.Now())
	}
	return view.Message{}, core.ErrOldButton
}
