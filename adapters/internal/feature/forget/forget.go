// Package forget is /forget, which erases a person after one question.
package forget

import (
	"context"
	"slices"

	"lolbot/adapters/internal/button"
	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game/match"
)

const name = "forget"

// New returns the feature.
func New(kit *core.Kit) core.Feature {
	return core.Feature{
		Commands:  []core.Command{{Name: name, About: aboutForget, Run: confirm}},
		Buttons:   []core.Format{core.On(eraser{kit}.press)},
		Sections:  []core.Section{{Panel: core.PreferencesPanel, Draw: offer}},
		OpenToAll: true,
	}
}

func offer(context.Context, core.Ask) (view.Message, error) {
	return view.Message{Pads: []view.Pad{view.PadOf(view.Shortcut(labelForget, name))}}, nil
}

// onQuestion is on the question whether to erase someone's data.
type onQuestion struct{ Owner button.Owner }

func (b *onQuestion) Layout() (string, []button.Field) {
	return "1f", []button.Field{button.Word(&b.Owner)}
}

// ownData are the words that may follow the command. Any other may be a name.
var ownData = []string{"me", "myself", "my", "data", "all", "everything", "please", "yes", "now"}

func confirm(_ context.Context, ask core.Ask) (core.Answer, error) {
	namesAnother := ask.Mentioned != match.Person{} && !ask.MentionedBot && !ask.Mentioned.Is(ask.Who)
	if namesAnother || slices.ContainsFunc(ask.Words, func(word string) bool { return !slices.Contains(ownData, word) }) {
		return core.Answer{}, sayOnlyOwn.Refuse()
	}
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
		return core.Show(view.Update(present.Done(sayKept.With()))), nil
	case action != view.Yes:
		return core.Answer{}, core.ErrOldButton
	}
	ended, err := e.Matches.Forget(ctx, ask.Who)
	if err != nil {
		return core.Answer{}, err
	}
	e.People.Forget(ask.Who.ID)
	views := []view.View{view.Update(present.Done(sayForgotten.With()))}
	for _, m := range ended {
		for _, board := range m.Boards() {
			if board.Place.Platform() == ask.Where.Platform() { // the others are left to the courier
				views = append(views, e.Boards.Refresh(ctx, m, board.Place.ID)...)
			}
		}
	}
	return core.Show(views...), nil
}
