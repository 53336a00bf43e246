package history

import (
	"context"
	"math"
	"slices"

	"lolbot/adapters/internal/button"
	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game"
	"lolbot/game/match"
)

const (
	actionReplay   view.Action = "replay"
	actionNext     view.Action = "next"
	actionPrevious view.Action = "previous"
	actionTryAgain view.Action = "retry"
)

// onStep is on one step of a finished match.
type onStep struct {
	Match match.ID
	Step  int
}

func (b *onStep) Layout() (string, []button.Field) {
	return "2y", []button.Field{button.ID(&b.Match), button.Number(&b.Step)}
}

func (h history) pressStep(ctx context.Context, ask core.Ask, b onStep, action view.Action) (core.Answer, error) {
	m, err := h.Matches.Match(ctx, b.Match)
	if err != nil {
		return core.Answer{}, err
	}
	if _, plays := m.SeatOf(ask.Who); !plays {
		return core.Answer{}, match.ErrNotPlayer
	} else if m.Phase != match.Finished {
		return core.Answer{}, match.ErrNotOver
	}
	steps := present.StepsOf(m)
	at := min(max(b.Step, 0), len(steps)-1)
	switch action {
	case actionTryAgain:
		return h.tryAgain(ctx, ask, steps[at])
	case actionNewest:
		return h.page(ctx, ask, math.MaxInt64)
	case actionNext:
		at = min(at+1, len(steps)-1)
	case actionPrevious:
		at = max(at-1, 0)
	case actionReplay, view.Taken:
	default:
		return core.Answer{}, core.ErrOldButton
	}
	message, err := h.drawStep(ctx, steps, at, h.InWords(ctx, ask))
	return core.Show(confided(message)), err
}

func (h history) drawStep(ctx context.Context, steps []present.Step, at int, inWords bool) (view.Message, error) {
	m, played := steps[at].Game, steps[at].Played
	g, scene, err := h.Painter.SceneAt(steps[at], nil)
	if err != nil {
		return view.Message{}, err
	}
	verdicts, err := h.Painter.Verdicts(ctx, m)
	verdict := verdicts[played-m.Opening]
	scene.InWords = inWords
	picture := g.Presenter.Draw(scene)
	var end text.Text
	if scene.View.Outcome() != game.Undecided {
		end = scene.Result()
	} else if at == len(steps)-1 {
		end = h.Painter.Status(g, m, scene)
	}
	turns := []view.Button{view.Key(labelPrevious, actionPrevious), view.Key(labelNext, actionNext).In(view.Primary)}
	if at == 0 {
		turns[0].Look = view.Inert
	}
	if at == len(steps)-1 {
		turns = turns[:1]
	}
	last := []view.Button{view.Key(labelHistory, actionNewest)}
	if verdict.Mistake && canTryAgain(m) {
		last = slices.Insert(last, 0, tryAgainKey())
	} else if len(steps) > 1 {
		last = slices.Insert(last, 0, core.ReviewKey(labelReview.With(), m))
	}
	heading := sayReplayOf.With(g.Title(), scene.Names[game.First], scene.Names[game.Second], text.Int(played-m.Opening), text.Int(len(m.Moves)-m.Opening))
	return view.Message{
		Text: text.Lines(heading, picture.Text, verdict.Text, end), Accent: view.Over, Image: picture.Image, Board: picture.Board, Editable: true,
		Pads:    append(picture.Pads, view.PadOf(turns...), view.PadOf(last...)),
		Subject: button.Write(&onStep{m.ID, at}),
	}, err
}
