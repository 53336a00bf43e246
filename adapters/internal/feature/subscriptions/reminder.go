package subscriptions

import (
	"context"

	"lolbot/adapters/internal/button"
	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/view"
	"lolbot/game/record"
)

const (
	actionReminderOn  view.Action = "reminder-on"
	actionReminderOff view.Action = "reminder-off"
)

func reminder() view.Message {
	return view.Message{Text: sayReminder.With(), Pads: []view.Pad{view.PadOf(view.Shortcut(labelPuzzle, "puzzle").In(view.Success))}}
}

func (s subscriptions) drawReminderSetting(ctx context.Context, ask core.Ask) (view.Message, error) {
	if ask.Traits.OnlyPlace {
		return view.Message{}, nil
	}
	sub, on, err := s.store.Subscription(ctx, "", ask.Who.ID)
	line, flip := sayReminderOff.With(), view.Key(labelReminderOn, actionReminderOn)
	if on {
		line, flip = sayReminderOn.With(hourOf(sub)), view.Key(labelReminderOff, actionReminderOff)
	}
	return view.Message{Text: line, Pads: []view.Pad{view.PadOf(flip)}}, err
}

// switchReminder has it come at the hour at which it was asked for, when the sender is likely awake.
func (s subscriptions) switchReminder(ctx context.Context, ask core.Ask, _ button.Prefix, action view.Action) (view.Message, error) {
	if ask.Traits.OnlyPlace || action != actionReminderOn && action != actionReminderOff {
		return view.Message{}, core.ErrOldButton
	}
	sub, on, err := s.store.Subscription(ctx, "", ask.Who.ID)
	if err != nil || on == (action == actionReminderOn) {
		return view.Message{}, err
	} else if on {
		return view.Message{}, s.store.Unsubscribe(ctx, sub)
	}
	there, err := ask.InPrivateChat(ctx)
	sub = record.Subscription{Where: there.Where, User: ask.Who.ID, Hour: s.Now().UTC().Hour()}
	if err == nil {
		err = there.CheckMayPost(ctx, s.Languages.Own(ctx, there.Where.Community, ask.Language).Say(sayReminderOn.With(hourOf(sub))))
	}
	if err != nil {
		return view.Message{}, err
	}
	return view.Message{}, s.store.Subscribe(ctx, sub, s.Now())
}
