package subscriptions

import (
	"context"

	"lolbot/adapters/internal/button"
	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/view"
	"lolbot/game/record"
)

const (
	actionReminderOn   view.Action = "reminder-on"
	actionReminderOff  view.Action = "reminder-off"
	actionReminderHour view.Action = "reminder-hour"
)

func (s subscriptions) drawReminderSetting(ctx context.Context, ask core.Ask) (view.Message, error) {
	if ask.Traits.OnlyPlace {
		return view.Message{}, nil
	}
	sub, on, err := s.store.Subscription(ctx, "", ask.Who.ID)
	line, pad := sayReminderOff.With(), view.PadOf(view.Key(labelReminderOn, actionReminderOn))
	if on {
		line, pad = sayReminderOn.With(hourOf(sub)), view.PadOf(view.Key(labelDailyHour, actionReminderHour), view.Key(labelReminderOff, actionReminderOff))
	}
	return view.Message{Text: line, Pads: []view.Pad{pad}}, err
}

// changeReminder turns it on at the present hour, when the sender is likely awake, until they choose another.
func (s subscriptions) changeReminder(ctx context.Context, ask core.Ask, panel button.Prefix, action view.Action) (view.Message, error) {
	hour, chosen := chosenHour(action)
	switch sub, on, err := s.store.Subscription(ctx, "", ask.Who.ID); {
	case err != nil:
		return view.Message{}, err
	case ask.Traits.OnlyPlace:
	case action == actionReminderHour:
		return askForHour(sayWhichOwnHour, panel, s.Now()), nil
	case action == actionReminderOff && on:
		return view.Message{}, s.store.Unsubscribe(ctx, sub)
	case action == actionReminderOff, action == actionReminderOn && on:
		return view.Message{}, nil
	case action == actionReminderOn:
		return view.Message{}, s.beginReminder(ctx, ask, s.Now().UTC().Hour())
	case chosen && on:
		sub.Hour = hour
		return view.Message{}, s.store.Subscribe(ctx, sub, s.Now())
	case chosen:
		return view.Message{}, s.beginReminder(ctx, ask, hour)
	}
	return view.Message{}, core.ErrOldButton
}

func (s subscriptions) beginReminder(ctx context.Context, ask core.Ask, hour int) error {
	there, err := ask.InPrivateChat(ctx)
	sub := record.Subscription{Where: there.Where, User: ask.Who.ID, Hour: hour}
	if err == nil {
		err = there.CheckMayPost(ctx, s.Languages.Own(ctx, there.Where.Community, ask.Language).Say(sayReminderOn.With(hourOf(sub))))
	}
	if err != nil {
		return err
	}
	return s.store.Subscribe(ctx, sub, s.Now())
}
