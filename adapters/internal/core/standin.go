package core

import (
	"cmp"
	"context"

	"lolbot/adapters/internal/present"
	"lolbot/game/match"
)

// standingIn returns the request as if it had been made in a private chat that is being played here.
func (a Ask) standingIn(private match.Place) Ask {
	there := a.movedTo(private)
	there.Pressed, there.Traits.StandIn, there.Traits.AnswersOnly = a.Pressed, true, true
	a.Pressed, a.Traits.StandIn = "", false
	there.outside = &a
	return there
}

func (a Ask) atStandIn(ctx context.Context, private match.Place, handle Handler) (Answer, error) {
	there := a.standingIn(private)
	answer, err := handle(ctx, there)
	return answer.For(there), err
}

// Outside returns the request as if it had been typed in the chat around a stand-in. Any other stays as it is.
func (a Ask) Outside() Ask { return *cmp.Or(a.outside, &a) }

// onStandIn has a press on a message that stands in for the private chat count as made there.
func onStandIn(press Handler) Handler {
	return func(ctx context.Context, ask Ask) (Answer, error) {
		there, err := ask.InPrivateChat(ctx)
		if err != nil {
			return Answer{}, err
		}
		return ask.atStandIn(ctx, there.Where, press)
	}
}

// standIn returns the open match that the sender last touched here, and its private chat, if it is here only by a stand-in.
func (t targets) standIn(ctx context.Context, ask Ask, g *present.Game) (_ match.Match, private match.Place, ok bool) {
	if ask.StandsIn == nil || ask.namesSomeone() {
		return match.Match{}, private, false
	}
	open, _ := t.Matches.Open(ctx, ask.Who) // whatever comes next meets any fault again
	for _, m := range open {
		if !isOf(g, m) {
			continue
		} else if hasBoardIn(m, ask.Where.ID) {
			break
		}
		for _, board := range m.Boards() {
			if board.Owner == ask.Who.ID && ask.StandsIn(board.Message) {
				return m, board.Place, true
			}
		}
	}
	return match.Match{}, private, false
}

// orStandIn lets a command about the sender's open game reach a private board that stands in here.
func (t targets) orStandIn(handle Handler) Handler {
	return func(ctx context.Context, ask Ask) (Answer, error) {
		if _, private, ok := t.standIn(ctx, ask, ask.game); ok {
			return ask.atStandIn(ctx, private, handle)
		}
		return handle(ctx, ask)
	}
}
