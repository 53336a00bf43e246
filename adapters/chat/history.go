package chat

import (
	"context"
	"math"
	"slices"

	"lolbot/adapters/chat/internal/button"
	"lolbot/adapters/internal/text"
	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
)

const (
	historyPage = 6

	actionReplay Action = "replay"
	actionOlder  Action = "older"
	actionNewest Action = "newest"
)

// A historyStore finds a person's finished matches.
type historyStore interface {
	History(ctx context.Context, user match.UserID, below match.ID, n int) ([]match.Match, error)
	LastAt(context.Context, match.UserID, game.Kind, game.Level) (match.Match, error)
}

// history is for its owner's eyes only.
func (x *exchange) history(ctx context.Context, _ call) (result, error) {
	list := func(x *exchange, ctx context.Context) (result, error) { return x.listHistory(ctx, math.MaxInt64) }
	if x.Traits.Whispers {
		return list(x, ctx)
	}
	return x.inPrivate(ctx, startHistory, list)
}

func (x *exchange) pressHistory(ctx context.Context, b *button.History, action Action) (result, error) {
	switch {
	case !x.Traits.Whispers || b.Owner != button.OwnerOf(x.Who):
		return nil, sayNotYours.Refuse()
	case action == actionOlder:
		return x.listHistory(ctx, b.Below)
	case action == actionNewest:
		return x.listHistory(ctx, math.MaxInt64)
	}
	return nil, errOldButton
}

func (x *exchange) listHistory(ctx context.Context, below match.ID) (result, error) {
	store, ok := x.config.Store.(historyStore)
	if !ok {
		return nil, sayUnsupported.Refuse()
	}
	found, err := store.History(ctx, x.Who.ID, below, historyPage+1)
	if err != nil {
		return nil, err
	} else if len(found) == 0 {
		return nil, sayNoStats.Refuse()
	}
	page := found[:min(len(found), historyPage)]
	lines, replays := []text.Text{sayHistory.With()}, []Button{}
	for i, m := range page {
		if day := record.DayOf(m.MovedAt); i == 0 || day != record.DayOf(page[i-1].MovedAt) {
			lines = append(lines, dateOf(day))
		}
		number := text.Int(i + 1)
		lines = append(lines, x.describeResult(number, m))
		replays = append(replays, ownButton(labelReplay.With(number).String(), &button.Replay{Match: m.ID}, actionReplay))
	}
	list, turns := Message{Text: text.Lines(lines...)}, []Button{}
	for row := range slices.Chunk(replays, historyPage/2) {
		list.Pads = append(list.Pads, padOf(row...))
	}
	subject := &button.History{Owner: button.OwnerOf(x.Who), Below: page[len(page)-1].ID}
	if below != math.MaxInt64 {
		turns = append(turns, ownButton(labelNewest, subject, actionNewest))
	}
	if len(found) > len(page) {
		turns = append(turns, ownButton(labelOlder, subject, actionOlder))
	}
	list.Pads = append(list.Pads, padOf(turns...))
	return x.aside(list), nil
}

// ownButton returns a button with a subject of its own, for a message that has none.
func ownButton(label string, subject button.Subject, action Action) Button {
	return Button{label, Action(button.Write(subject).Data(string(action))), Usual}
}

func (x *exchange) describeResult(number text.Text, m match.Match) text.Text {
	seat, _ := m.SeatOf(x.Who)
	opponent, phrase := sayComputer.With(), sayListedDraw
	if !m.Solo() {
		opponent = text.PlayerName(m.Seats[seat.Other()].Person)
	}
	if winner, won := m.Outcome.Winner(); won && winner == seat {
		phrase = sayListedWin
	} else if won {
		phrase = sayListedLoss
	}
	return phrase.With(number, x.listedTitle(m), opponent)
}

// listedTitle tells a daily code or a second try from an ordinary game.
func (x *exchange) listedTitle(m match.Match) text.Text {
	switch title := x.games.titleOf(m.Kind); m.Purpose {
	case match.Daily:
		return sayListedDaily.With(title)
	case match.SecondTry:
		return sayListedSecondTry.With(title)
	default:
		return title
	}
}
