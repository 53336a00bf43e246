package subscriptions

import (
	"context"

	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game/record"
)

// refused ends a subscription whose place is closed. Any other refusal costs only that day's message.
func (s subscriptions) refused(ctx context.Context, p record.Parcel, placeIsClosed bool) error {
	if placeIsClosed {
		return s.store.EndSubscription(ctx, record.Subscription{Where: p.Place, User: p.User})
	}
	_, err := s.store.Settle(ctx, p, "")
	return err
}

// tellOfEnds says once that a subscription has had to end: to whoever asked for
// it, or if that is not known, to an administrator of its community.
func (s subscriptions) tellOfEnds(ctx context.Context, ask core.Ask) (news core.Answer, err error) {
	ended, err := s.store.EndedSubscriptions(ctx, ask.Where.Community, ask.Who.ID)
	for _, sub := range ended {
		words := sayReminderEnded
		if sub.User == "" {
			if words = sayPostEnded; sub.Owner != ask.Who.ID && ask.CheckMayConfigure(ctx) != nil {
				continue
			}
		}
		if err := s.store.Unsubscribe(ctx, sub); err != nil {
			return news, err
		}
		v := view.ToAsker(view.Beside, present.Done(words.With(text.NameOf(ask.Who))))
		v.Tracking.Undo = func(ctx context.Context) error { return s.store.EndSubscription(ctx, sub) }
		news.Views = append(news.Views, v)
	}
	return news, err
}
