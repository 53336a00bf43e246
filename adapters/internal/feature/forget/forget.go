// Package forget is /forget, which erases a person after one question.
package forget

import (
	"context"

	"lolbot/adapters/internal/button"
	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
)

// New returns the feature.
func New(kit *core.Kit) core.Feature {
	return core.Feature{
		Commands: []core.Command{{Name: "forget", About: aboutForget, Run: confirm}},
		Buttons:  []core.Format{core.On(eraser{kit}.press)},
	}
}

// onQuestion is on the question whether to erase someone's data.
type onQuestion struct{ Owner button.Owner }

func (b *onQuestion) Layout() (string, []button.Field) {
	return "1f", []button.Field{button.Word(&b.Owner)}
}

func confirm(_ context.Context, ask core.Ask) (core.Answer, error) {
	return core.Show(view.ToAsker(view.Passing, view.Message{
		Text:    sayForget.With(text.NameOf(ask.Who)),
		Pads:    []view.Pad{view.PadOf(view.Key(labelKeepData, view.No), view.Key(labelErase, view.Yes).In(view.Danger))},
		Subject: button.Write(&onQuestion{ask.Owner()}),
	})), nil
}

type eraser struct{ *core.Kit }

func (e eraser) press(ctx context.Context, ask core.Ask, b onQuestion, action view.Action) (core.Answer, error) {
	switch {
	case b.Owner != ask.Owner():
		return core.Answer{}, sayNotYourQuestion.Refuse()
	case action == view.No:
		return core.Show(view.Update(view.Message{Text: sayKept.With()})), nil
	case action != view.Yes:
		return core.Answer{}, core.ErrOldButton
	}
	ended, err := e.Matches.Forget(ctx, ask.Who)
	if err != nil {
		return core.Answer{}, err
	}
	e.People.Forget(ask.Who.ID)
	views := []view.View{view.Update(view.Message{Text: sayForgotten.With()})}
	for _, m := range ended {
		for _, board := range m.Boards() {
			if board.Place.Platform() == ask.Where.Platform() { // the others are left to the courier
				views = append(views, e.Boards.Refresh(ctx, m, board.Place.ID)...)
			}
		}
	}
	return core.Show(views...), nil
}
