// Package subscriptions sends a message each day to those who have asked for one:
// a community's daily post, and a person's reminder.
package subscriptions

import (
	"cmp"
	"context"
	"time"

	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/courier"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game/match"
	"lolbot/game/record"
)

// A Store keeps who has asked for a message each day.
type Store interface {
	Subscription(context.Context, match.CommunityID, match.UserID) (sub record.Subscription, on bool, err error)
	Subscribe(ctx context.Context, sub record.Subscription, now time.Time) error
	Unsubscribe(context.Context, record.Subscription) error
	EndSubscription(context.Context, record.Subscription) error
	EndedSubscriptions(context.Context, match.CommunityID, match.UserID) ([]record.Subscription, error)
	Settle(ctx context.Context, p record.Parcel, delivered match.MessageID) (match.MessageID, error)
}

type subscriptions struct {
	*core.Kit
	store Store
}

// New returns the feature.
func New(kit *core.Kit, store Store) core.Feature {
	s := subscriptions{kit, store}
	return core.Feature{
		Sections: []core.Section{
			{Panel: core.SettingsPanel, Draw: s.drawPostSetting, Press: s.changePost},
			{Panel: core.PreferencesPanel, Draw: s.drawReminderSetting, Press: s.changeReminder},
		},
		Topics: []courier.Topic{{Name: record.DailyMessages, PerRound: core.BacklogPerRound, Pace: courier.Patient, Draw: s.draw, Refused: s.refused}},
		News:   s.tellOfEnds,
	}
}

func (s subscriptions) draw(ctx context.Context, p record.Parcel) (view.View, error) {
	sub, on, err := s.store.Subscription(ctx, p.Place.Community, p.User)
	if err != nil {
		return view.View{}, err
	} else if !on || !sub.DueAt(s.Now(), record.Day(p.Version)) {
		return view.View{}, courier.ErrObsolete
	}
	m, err := s.content(ctx, sub)
	if err != nil || m.Text == nil {
		return view.View{}, cmp.Or(err, courier.ErrObsolete)
	} else if sub.User != "" {
		m.Text = text.Lines(m.Text, sayHowToStop.With())
	}
	m.Language = s.Languages.Of(ctx, match.Board{Place: sub.Where, Owner: sub.User, Language: sub.Language})
	return view.At(sub.Where.ID, "", m), nil
}

// content returns what another feature has to say today, to a community or to a person. It may be zero.
func (s subscriptions) content(ctx context.Context, sub record.Subscription) (view.Message, error) {
	panel := core.DailyReminder
	if sub.User == "" {
		panel = core.DailyPost
	}
	if s.Sections(panel) == nil {
		return view.Message{}, nil
	}
	reader := core.Request{Action: match.Action{Who: match.Person{ID: sub.User}, Where: sub.Where}, Anonymous: sub.User == ""}
	return s.Sections(panel)[0].Draw(ctx, core.Ask{Request: reader})
}
