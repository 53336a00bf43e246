package subscriptions

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"lolbot/adapters/internal/button"
	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game/match"
	"lolbot/game/record"
)

const (
	actionPostHere view.Action = "daily"
	actionNoPost   view.Action = "daily-off"
	prefixHour                 = "hour-"
)

// post returns what another feature has to say to a community each day.
func (s subscriptions) post(ctx context.Context, where match.Place) (view.Message, error) {
	return s.Sections(core.DailyPost)[0].Draw(ctx, core.Ask{Request: core.Request{Action: match.Action{Where: where}, Anonymous: true}})
}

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
	digits, chosen := strings.CutPrefix(string(action), prefixHour)
	hour, err := strconv.ParseUint(digits, 10, 8)
	switch sub := (record.Subscription{Where: ask.Where, Owner: ask.Who.ID, Hour: int(hour), Language: ask.Language}); {
	case ask.Traits.OnlyPlace:
	case action == actionPostHere:
		return askForHour(panel, s.Now()), ask.CheckMayPost(ctx, nil)
	case action == actionNoPost:
		return view.Message{}, s.store.Unsubscribe(ctx, sub)
	case chosen && err == nil && hour < 24:
		if err := ask.CheckMayPost(ctx, nil); err != nil {
			return view.Message{}, err
		}
		return view.Message{}, s.store.Subscribe(ctx, sub, s.Now())
	}
	return view.Message{}, core.ErrOldButton
}

func askForHour(panel button.Prefix, now time.Time) view.Message {
	var hours []view.Button
	for hour := range 24 {
		hours = append(hours, view.Button{Label: text.Of(fmt.Sprintf("%02d", hour)), Action: view.Action(prefixHour + strconv.Itoa(hour))})
	}
	return view.Message{Text: sayWhichHour.With(text.Of(now.UTC().Format("15:04"))), Pads: []view.Pad{view.PadOf(hours...)}, Subject: panel}
}
