package history

import (
	"context"

	"lolbot/adapters/internal/button"
	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/view"
	"lolbot/game"
	"lolbot/game/match"
)

var secondTry = present.Occasion{
	Covers: func(m match.Match) bool { return m.Purpose == match.SecondTry },
	Listed: sayListedSecondTry,
	Frame: func(g *present.Game, m match.Match, s present.Scene) present.Frame {
		return present.Frame{Title: saySecondTry.With(g.Title(), s.Names[m.Host])}
	},
}

func tryAgainKey() view.Button { return view.Key(labelTryAgain, actionTryAgain).In(view.Success) }

// offerSecondTry gives the review of a game a button for the sender's first mistake in it.
func (h history) offerSecondTry(ctx context.Context, ask core.Ask, played match.Match) (view.Message, error) {
	verdicts, err := h.verdicts(ctx, played)
	seat, _ := played.SeatOf(ask.Who)
	for at, s := range stepsOf(played) {
		// Only games in which the players take turns have mistakes to try again.
		if i := s.played - 1; s.game.Host == played.Host && i >= played.Opening && i < len(verdicts) && verdicts[i].Mistake && game.Seat(i%2) == seat {
			return view.Message{Pads: []view.Pad{view.PadOf(tryAgainKey())}, Subject: button.Write(&onStep{played.ID, at})}, err
		}
	}
	return view.Message{}, err
}

// tryAgain plays on from before a mistake, against the strongest level.
func (h history) tryAgain(ctx context.Context, ask core.Ask, after step) (core.Answer, error) {
	m := after.game
	verdicts, err := h.verdicts(ctx, m)
	if i := after.played - 1; err != nil || i < 0 || i >= len(verdicts) || !verdicts[i].Mistake {
		return core.Answer{}, core.ErrOldButton
	}
	if err := h.CheckPlace(ctx, ask); err != nil {
		return core.Answer{}, err
	}
	g, _ := h.Games.Of(m.Kind) // it has been judged
	opening := m.Moves[:after.played-1]
	plan := match.Plan{Kind: m.Kind, Setup: m.Setup, Level: g.Guide.Strongest, Seat: game.Seat(len(opening) % 2)}
	beside := ask.Beside() // the replay stays
	return h.Boards.After(ctx, beside)(h.Matches.StartAside(ctx, beside.Action, plan, match.SecondTry, 0, opening))
}
