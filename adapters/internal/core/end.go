package core

import (
	"cmp"
	"context"

	"lolbot/adapters/internal/button"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/site"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game/match"
)

// endings takes resignations and wishes for a rematch.
type endings struct {
	*Kit
}

// resign asks first if that would lose both games of a duel.
func (e endings) resign(ctx context.Context, ask Ask, m match.Match) (Answer, error) {
	if !isAgainstNamed(ask, m) { // too grave to guess at
		return Answer{}, sayNoGameWith.Refuse(text.NameOf(ask.Mentioned))
	}
	if !m.Duel || m.Phase != match.Running {
		return e.Boards.After(ctx, ask)(e.Matches.Resign(ctx, ask.Action, m))
	}
	seat, _ := m.SeatOf(ask.Who)
	question := view.Message{
		Text:    sayResignDuel.With(text.NameOf(ask.Who), text.PlayerName(m.Seats[seat.Other()].Person)),
		Pads:    Confirm(view.Key(labelResignDuel, view.Yes)),
		Subject: button.Write(&onResign{m.ID, ask.Owner()}),
	}
	if ask.Traits.EditsOnly {
		return e.Boards.cover(ctx, ask, m, question), nil
	}
	return Show(view.ToAsker(view.Beside, question)), nil
}

func (e endings) pressResign(ctx context.Context, ask Ask, b onResign, action view.Action, m match.Match) (Answer, error) {
	switch _, plays := m.SeatOf(ask.Who); {
	case ask.Traits.EditsOnly && plays && action == view.No: // either player may want their board back
		return e.Boards.current(ctx, ask, m, present.Drawing{})
	case b.Owner != ask.Owner():
		return Answer{}, ErrNotYours
	case action != view.Yes && action != view.No:
		return Answer{}, ErrOldButton
	case ask.Traits.EditsOnly:
		return e.Boards.After(ctx, ask)(e.Matches.Resign(ctx, ask.Action, m))
	case action == view.No || m.Phase == match.Finished:
		return Unchanged(), nil
	}
	change, err := e.Matches.Resign(ctx, ask.Beside().Action, m)
	if err != nil {
		return Answer{}, err
	}
	return Answer{Dismiss: true, Views: e.Boards.changedInPlace(ctx, ask, change)}, nil
}

func (e endings) rematch(ctx context.Context, ask Ask, m match.Match) (Answer, error) {
	if err := cmp.Or(e.CheckPlace(ctx, ask), e.checkHome(ctx, ask, m), e.checkPlayers(ctx, ask, m)); err != nil {
		return Answer{}, err
	}
	return e.Boards.After(ctx, ask)(e.Matches.Rematch(ctx, ask.Action, m))
}

// checkHome sends a player from a page to their chat, if that may no longer allow a rematch.
// Only a press there can tell, since a thread is allowed along with its channel.
func (e endings) checkHome(ctx context.Context, ask Ask, m match.Match) error {
	if !ask.Traits.Pages || m.Owner != "" || site.IsGuest(ask.Who.ID) {
		return nil
	}
	settings, err := e.settings.Settings(ctx, m.Place.Community)
	if err != nil || settings.Allows(m.Place.ID) {
		return err
	}
	return sayRematchInChat.Refuse()
}

func (e endings) dropRematch(ctx context.Context, ask Ask, m match.Match) (Answer, error) {
	change, err := e.Matches.DropRematch(ctx, ask.Action, m)
	answer, failure := e.Boards.After(ctx, ask)(change, err)
	if err == nil {
		answer.Toast = sayNoRematch.With()
	}
	return answer, failure
}
