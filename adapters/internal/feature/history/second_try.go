package history

import (
	"context"
	"math"
	"math/rand/v2"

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
		return present.Frame{Title: saySecondTry.With(g.Title(), s.Names[m.Host]), Buttons: []view.Button{tryAgainKey()}}
	},
}

func tryAgainKey() view.Button { return view.Key(labelTryAgain, actionTryAgain).In(view.Success) }

// canTryAgain leaves out the daily code, whose clues a second try would show to a whole chat.
func canTryAgain(m match.Match) bool { return m.Purpose != match.Daily }

// offerSecondTry leads from a review to the mistake that it tells of.
func offerSecondTry(_ context.Context, _ match.Person, played match.Match, retry int) ([]view.Button, error) {
	if retry == 0 || !canTryAgain(played) {
		return nil, nil
	}
	at := len(present.StepsOf(played)) - 1 - (len(played.Moves) - retry)
	return []view.Button{view.OwnKey(labelTryAgain.With(), button.Write(&onStep{played.ID, at}), actionTryAgain).In(view.Success)}, nil
}

// tryAgain plays on from before a mistake.
func (h history) tryAgain(ctx context.Context, ask core.Ask, after present.Step) (core.Answer, error) {
	m := after.Game
	if verdicts, err := h.Painter.Verdicts(ctx, m); err != nil || !verdicts[after.Played-m.Opening].Mistake || !canTryAgain(m) {
		return core.Answer{}, core.ErrOldButton
	}
	return h.playOn(ctx, ask.Beside(), m, after.Played-1) // the replay or the review stays
}

// tryOnceMore follows a second try with another from the same position.
func (h history) tryOnceMore(ctx context.Context, ask core.Ask, m match.Match) (core.Answer, error) {
	if m.Purpose != match.SecondTry || m.Phase != match.Finished {
		return core.Answer{}, core.ErrOldButton
	}
	return h.playOn(ctx, ask, m, m.Opening)
}

// A reopener is a [present.Presenter] whose game hides something that its end has given away.
type reopener interface {
	Reopen(ended present.Scene, opening []game.Move, rng *rand.Rand) []game.Move
}

// playOn starts a game against the strongest level, from the first few moves of a finished one.
func (h history) playOn(ctx context.Context, ask core.Ask, m match.Match, played int) (core.Answer, error) {
	g, scene, err := h.Painter.Scene(m)
	if err == nil {
		err = h.CheckPlace(ctx, ask)
	}
	if err != nil {
		return core.Answer{}, err
	}
	opening := m.Moves[:played]
	if r, ok := g.Presenter.(reopener); ok {
		// The draw follows the last game to end, so a double tap finds the same game and a later try a new one.
		newest, err := h.store.History(ctx, ask.Who.ID, math.MaxInt64, 1)
		if err != nil {
			return core.Answer{}, err
		}
		opening = r.Reopen(scene, opening, rand.New(rand.NewPCG(uint64(m.ID), uint64(append(newest, m)[0].ID))))
	}
	state, _ := g.Rules.Replay(m.Setup, opening) // the whole game has replayed
	plan := match.Plan{Kind: m.Kind, Setup: m.Setup, Level: g.Guide.Strongest, Seat: state.SeenBy(game.Onlooker).Turn()}
	return h.Boards.After(ctx, ask)(h.Matches.StartAside(ctx, ask.Action, plan, match.SecondTry, 0, opening))
}
