// Package history is /history: a person's finished games, their replays, and second tries at their mistakes.
package history

import (
	"context"
	"math"

	"lolbot/adapters/internal/button"
	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game/match"
	"lolbot/game/record"
)

const (
	pageSize = 6
	name     = "history" // of the command and its link

	actionOlder  view.Action = "older"
	actionNewest view.Action = "newest"
)

// A Store finds a person's finished matches.
type Store interface {
	History(ctx context.Context, user match.UserID, below match.ID, n int) ([]match.Match, error)
}

type history struct {
	*core.Kit
	store Store
}

// New returns the feature.
func New(kit *core.Kit, store Store) core.Feature {
	h := history{kit, store}
	return core.Feature{
		Commands:     []core.Command{{Name: name, About: aboutHistory, Label: labelHistory, Tab: true, Run: h.show}},
		Buttons:      []core.Format{core.On(h.pressPage), core.On(h.pressStep)},
		Links:        []core.Link{{Word: name, Follow: func(ctx context.Context, ask core.Ask, _ int64) (core.Answer, error) { return h.show(ctx, ask) }}},
		Occasions:    []present.Occasion{secondTry},
		BoardButtons: map[view.Action]core.MatchHandler{actionTryAgain: h.tryOnceMore},
		Sequel:       offerSecondTry,
	}
}

// onPage is on a page of someone's finished matches, whose last is Below.
type onPage struct {
	Owner button.Owner
	Below match.ID
}

func (b *onPage) Layout() (string, []button.Field) {
	return "2h", []button.Field{button.Word(&b.Owner), button.ID(&b.Below)}
}

// confided returns a view for its owner's eyes only.
func confided(m view.Message) view.View {
	return view.View{Message: m, Audience: view.AskerOnly, Placing: view.Instead}
}

func (h history) show(ctx context.Context, ask core.Ask) (core.Answer, error) {
	return ask.Confide(ctx, name, func(ctx context.Context, ask core.Ask) (core.Answer, error) { return h.page(ctx, ask, math.MaxInt64) })
}

func (h history) pressPage(ctx context.Context, ask core.Ask, b onPage, action view.Action) (core.Answer, error) {
	switch {
	case b.Owner != ask.Owner():
		return core.Answer{}, core.ErrNotYours
	case action == actionOlder:
		return h.page(ctx, ask, b.Below)
	case action == actionNewest:
		return h.page(ctx, ask, math.MaxInt64)
	}
	return core.Answer{}, core.ErrOldButton
}

func (h history) page(ctx context.Context, ask core.Ask, below match.ID) (core.Answer, error) {
	found, err := h.store.History(ctx, ask.Who.ID, below, pageSize+1)
	if err != nil {
		return core.Answer{}, err
	} else if len(found) == 0 {
		return core.Show(confided(view.Message{Text: sayNoStats.With(), Pads: []view.Pad{h.Tabs(name)}})), nil
	}
	page := found[:min(len(found), pageSize)]
	lines := []text.Text{sayHistory.With()}
	var replays, turns []view.Button
	for i, m := range page {
		if i == 0 || record.DayOf(m.MovedAt) != record.DayOf(page[i-1].MovedAt) {
			lines = append(lines, text.Date(m.MovedAt))
		}
		number := text.Int(i + 1)
		lines = append(lines, h.describe(ask.Who, number, m))
		replays = append(replays, view.OwnKey(labelReplay.With(number), button.Write(&onStep{Match: m.ID}), actionReplay))
	}
	if present.CanReview(page[0]) {
		turns = append(turns, core.ReviewKey(labelReviewOf.With(text.Int(1)), page[0]))
	}
	subject := button.Write(&onPage{ask.Owner(), page[len(page)-1].ID})
	if below != math.MaxInt64 {
		turns = append(turns, view.OwnKey(labelNewest.With(), subject, actionNewest))
	}
	if len(found) > len(page) {
		turns = append(turns, view.OwnKey(labelOlder.With(), subject, actionOlder))
	}
	pads := []view.Pad{view.ListOf(replays...), view.PadOf(turns...), h.Tabs(name)}
	return core.Show(confided(view.Message{Text: text.Lines(lines...), Pads: pads})), nil
}

func (h history) describe(who match.Person, number text.Text, m match.Match) text.Text {
	seat, _ := m.SeatOf(who)
	opponent, phrase := present.Computer.With(), sayListedDraw
	if !m.Solo() {
		opponent = text.PlayerName(m.Seats[seat.Other()].Person)
	}
	if winner, won := m.Outcome.Winner(); m.Proxy != "" {
		return sayListedProxy.With(number, h.Painter.ListedTitle(m))
	} else if won && winner == seat {
		phrase = sayListedWin
	} else if won {
		phrase = sayListedLoss
	}
	return phrase.With(number, h.Painter.ListedTitle(m), opponent)
}
