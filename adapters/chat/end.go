package chat

import (
	"context"

	"lolbot/adapters/chat/internal/button"
	"lolbot/adapters/internal/text"
	"lolbot/game/match"
)

func (x *exchange) resign(ctx context.Context, c call) (result, error) {
	m, err := x.target(ctx, c.game)
	if err != nil {
		return nil, err
	}
	if x.namesSomeone() && !isAgainst(m, x.Who, x.Mentioned) { // too grave to guess at
		return nil, sayNoGameWith.Refuse(text.NameOf(x.Mentioned))
	}
	return x.giveUp(ctx, m)
}

// giveUp resigns, but asks first if that would lose both games of a duel.
func (x *exchange) giveUp(ctx context.Context, m match.Match) (result, error) {
	if !m.Duel || m.Phase != match.Running {
		return resultOf(x.matches.Resign(ctx, x.Action, m))
	}
	seat, _ := m.SeatOf(x.Who)
	question := Message{
		Text:    sayResignDuel.With(text.NameOf(x.Who), text.PlayerName(m.Seats[seat.Other()].Person)),
		Pads:    []Pad{padOf(Button{labelKeep, actionNo, Primary}, Button{labelResignDuel, actionYes, Danger})},
		subject: button.Write(&button.Resign{Match: m.ID, Owner: button.OwnerOf(x.Who)}),
	}
	if x.Traits.EditsOnly {
		return x.overBoard(ctx, m, question), nil
	}
	x.Pressed = "" // the board stays
	return x.aside(question), nil
}

// overBoard puts a message in a board's place, where no other can be posted.
func (x *exchange) overBoard(ctx context.Context, m match.Match, message Message) answer {
	board, _ := m.BoardIn(x.Where.ID)
	message.language = x.languages.of(ctx, board)
	return answer{Replies: []Reply{{Message: message, Place: x.Where.ID, Over: x.Pressed, shows: showingOf(m)}}}
}

func (x *exchange) pressResign(ctx context.Context, b *button.Resign, action Action) (result, error) {
	m, err := x.load(ctx, b.Match)
	_, plays := m.SeatOf(x.Who)
	switch {
	case err != nil:
		return nil, err
	case x.Traits.EditsOnly && plays && action == actionNo: // either player may want their board back
		return current{match: m}, nil
	case b.Owner != button.OwnerOf(x.Who):
		return nil, sayNotYours.Refuse()
	case action != actionYes && action != actionNo:
		return nil, errOldButton
	case x.Traits.EditsOnly:
		return resultOf(x.matches.Resign(ctx, x.Action, m))
	}
	x.leave()
	if action == actionNo || m.Phase == match.Finished {
		return answer{Toast: sayNothingChanged.With()}, nil
	}
	change, err := x.matches.Resign(ctx, x.Action, m)
	return changed{Change: change, inPlace: true}, err
}

func (x *exchange) rematch(ctx context.Context, c call) (result, error) {
	m, err := x.rematchTarget(ctx, c.game)
	if err != nil {
		return nil, err
	}
	return x.askForRematch(ctx, m)
}

func (x *exchange) askForRematch(ctx context.Context, m match.Match) (result, error) {
	if err := x.checkPlace(ctx); err != nil {
		return nil, err
	}
	return resultOf(x.matches.Rematch(ctx, x.Action, m))
}
