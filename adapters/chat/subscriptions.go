package chat

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"lolbot/adapters/chat/internal/button"
	"lolbot/adapters/internal/text"
	"lolbot/game/match"
	"lolbot/game/record"
)

const (
	// subscriptionsPerRound keeps the daily messages to about half of what a platform takes.
	subscriptionsPerRound = 3
	mostSolversNamed      = 10

	actionDailyHere   Action = "daily"
	actionDailyOff    Action = "daily-off"
	actionReminderOn  Action = "reminder-on"
	actionReminderOff Action = "reminder-off"
	prefixHour               = "hour-"
)

// A subscriptionStore keeps who has asked for a message each day.
type subscriptionStore interface {
	Subscription(context.Context, match.CommunityID, match.UserID) (sub record.Subscription, on bool, err error)
	Subscribe(ctx context.Context, sub record.Subscription, now time.Time) error
	Unsubscribe(context.Context, record.Subscription) error
	TakeSubscriptions(ctx context.Context, platform match.Platform, now time.Time, n int) ([]record.Subscription, error)
}

// subscriptions returns nil where nothing can arrive unasked.
func (x *exchange) subscriptions() subscriptionStore {
	store, _ := x.config.Store.(subscriptionStore)
	if x.PrivateChat == nil {
		return nil
	}
	return store
}

func hourOf(hour int) string { return fmt.Sprintf("%02d:00", hour) }

// addDailyPost adds the daily post's line and buttons to the settings.
func (x *exchange) addDailyPost(ctx context.Context, m *Message) error {
	store := x.subscriptions()
	if store == nil || x.Traits.AnswersOnly {
		return nil
	}
	sub, on, err := store.Subscription(ctx, x.Where.Community, "")
	line, buttons := sayDailyPostOff.With(), []Button{{labelDailyHere, actionDailyHere, Usual}}
	if on {
		line = sayDailyPostOn.With(text.PlaceOf(sub.Where.ID), text.Of(hourOf(sub.Hour)))
		buttons = []Button{{labelDailyChange, actionDailyHere, Usual}, {labelDailyOff, actionDailyOff, Usual}}
		if sub.Where.ID == x.Where.ID {
			buttons[0].Label = labelDailyHour
		}
	}
	m.Text, m.Pads = text.Lines(m.Text, line), append(m.Pads, padOf(buttons...))
	return err
}

func askForHour(now time.Time) Message {
	var hours []Button
	for hour := range 24 {
		hours = append(hours, Button{fmt.Sprintf("%02d", hour), Action(prefixHour + strconv.Itoa(hour)), Usual})
	}
	return Message{Text: sayWhichHour.With(text.Of(now.UTC().Format("15:04"))), Pads: []Pad{padOf(hours...)}, subject: button.Write(&button.Settings{})}
}

// changeDailyPost applies an action that chooses an hour or ends the post.
func (x *exchange) changeDailyPost(ctx context.Context, action Action) error {
	digits, chosen := strings.CutPrefix(string(action), prefixHour)
	hour, err := strconv.ParseUint(digits, 10, 8)
	switch store, sub := x.subscriptions(), (record.Subscription{Where: x.Where, Hour: int(hour), Language: x.Language}); {
	case store != nil && action == actionDailyOff:
		return store.Unsubscribe(ctx, sub)
	case store != nil && chosen && err == nil && hour < 24:
		return store.Subscribe(ctx, sub, x.config.Now())
	}
	return errOldButton
}

// addReminder adds the daily reminder's line and button to the preferences.
func (x *exchange) addReminder(ctx context.Context, m *Message) error {
	store := x.subscriptions()
	if store == nil {
		return nil
	}
	sub, on, err := store.Subscription(ctx, "", x.Who.ID)
	line, flip := sayReminderOff.With(), Button{labelReminderOn, actionReminderOn, Usual}
	if on {
		line, flip = sayReminderOn.With(text.Of(hourOf(sub.Hour))), Button{labelReminderOff, actionReminderOff, Usual}
	}
	m.Text, m.Pads = text.Lines(m.Text, line), append(m.Pads, padOf(flip))
	return err
}

// switchReminder has it come at the hour at which it was asked for, when the sender is likely awake.
func (x *exchange) switchReminder(ctx context.Context, on bool) error {
	store := x.subscriptions()
	if store == nil {
		return errOldButton
	}
	sub, was, err := store.Subscription(ctx, "", x.Who.ID)
	if err != nil || was == on {
		return err
	} else if !on {
		return store.Unsubscribe(ctx, sub)
	}
	sub = record.Subscription{Where: x.Where, User: x.Who.ID, Hour: x.config.Now().UTC().Hour()}
	if !x.Traits.Alone {
		if sub.Where, err = x.PrivateChat(ctx); err != nil {
			return sayNoPrivateChat.Refuse()
		}
	}
	return store.Subscribe(ctx, sub, x.config.Now())
}

// dailyMessages returns a few of the posts and reminders that are due. One that is refused ends its subscription.
func (b *Bot) dailyMessages(ctx context.Context, platform match.Platform) (replies []Reply, err error) {
	store, ok := b.config.Store.(subscriptionStore)
	if !ok {
		return nil, nil
	}
	due, err := store.TakeSubscriptions(ctx, platform, b.config.Now(), subscriptionsPerRound)
	for _, sub := range due {
		r := Reply{Place: sub.Where.ID, undo: func(ctx context.Context) error { return store.Unsubscribe(ctx, sub) }}
		if r.shows.minor = true; sub.User != "" {
			r.Message = Message{Text: sayReminder.With(), Pads: []Pad{padOf(Button{labelPuzzle, "puzzle", Success})}, subject: button.Write(&button.Menu{})}
		} else {
			solvers, failure := b.yesterdaysSolvers(ctx, sub.Where.Community)
			r.Message, err = b.drawPuzzle(b.today(), false), errors.Join(err, failure)
			r.Text = text.Lines(r.Text, solvers)
		}
		r.language = b.languages.of(ctx, match.Board{Place: sub.Where, Owner: sub.User, Language: sub.Language})
		replies = append(replies, r)
	}
	return replies, err
}

func (b *Bot) yesterdaysSolvers(ctx context.Context, community match.CommunityID) (text.Text, error) {
	store, ok := b.config.Store.(dailyStore)
	if !ok {
		return nil, nil
	}
	var lines []text.Text
	for _, g := range b.games {
		solvers, err := store.Solvers(ctx, community, b.today()-1, g.Rules.Kind)
		if err != nil {
			return nil, err
		}
		var names []text.Text
		for _, p := range solvers[:min(len(solvers), mostSolversNamed)] {
			names = append(names, text.NameOf(p))
		}
		if more := len(solvers) - len(names); more > 0 {
			names = append(names, text.Of("+"+strconv.Itoa(more)))
		}
		if names != nil {
			lines = append(lines, saySolvedYesterday.With(g.title(), text.Join(", ", names...)))
		}
	}
	return text.Lines(lines...), nil
}
