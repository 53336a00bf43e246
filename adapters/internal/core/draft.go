package core

import (
	"context"
	"slices"
	"strings"

	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game"
	"lolbot/game/match"
)

func isDrafting(action view.Action) bool {
	return slices.Contains([]view.Action{present.Submit, present.Undo, view.Fill, view.Peek}, action) || strings.HasPrefix(string(action), present.AppendPrefix)
}

// pressDraft handles the buttons that build a move, show it or send it.
func (v moves) pressDraft(ctx context.Context, ask Ask, m match.Match, seen game.View, action view.Action) (Answer, error) {
	g, scene, err := v.Painter.Scene(m)
	if err != nil {
		return Answer{}, err
	}
	drafter, ok := g.Presenter.(present.Drafter)
	if !ok {
		return Answer{}, ErrOldButton
	}
	hidden := drafter.IsSecret(seen) && !m.Solo() && !ask.Traits.Alone
	public, draft := ask.inPublic(), m.Seats[seen.Turn()].Draft // the keypad of a secret must not become the board
	switch {
	case action == view.Fill && ask.Text == "":
		return askForMove(g, m), nil
	case action == view.Fill:
		if draft, err = g.Presenter.ReadMove(v.wordsOf(ctx, ask), seen); err != nil {
			return Answer{}, err
		}
		fallthrough
	case action == present.Submit:
		change, err := v.play(ctx, public, m, seen, draft)
		if err == nil && public.Pressed != ask.Pressed {
			return Show(view.Update(present.Done(saySecretSet.With()))).with(v.Boards.changedInPlace(ctx, public, change)...), nil
		}
		return v.Boards.After(ctx, public)(change, err)
	case action != view.Peek:
		change, err := v.editDraft(ctx, public, m, drafter, action)
		if err != nil {
			return v.Boards.After(ctx, public)(change, err)
		}
		if draft = change.After.Seats[seen.Turn()].Draft; !hidden {
			return v.drafted(ctx, public, change), nil
		}
	}
	scene.InWords = v.People.WantWords(ctx, m)
	switch shown := present.ShowDraft(drafter, scene, draft); {
	case hidden && ask.Traits.Whispers:
		keypad := view.Message{Text: shown, Pads: g.Presenter.Draw(scene).Pads, Subject: present.SubjectOf(m)}
		return Show(view.View{Message: keypad, Audience: view.AskerOnly, Placing: view.Instead}), nil
	case action == view.Peek:
		return Tell(shown), nil
	default:
		return Answer{Toast: shown}, nil
	}
}

// editDraft applies [present.Append] or [present.Undo].
func (v moves) editDraft(ctx context.Context, ask Ask, m match.Match, drafter present.Drafter, action view.Action) (match.Change, error) {
	return v.Matches.Draft(ctx, ask.Action, m, m.Version, func(seen game.View, draft game.Move) (game.Move, error) {
		if piece, ok := strings.CutPrefix(string(action), present.AppendPrefix); ok {
			draft += game.Move(piece)
		} else {
			draft = draft[:max(len(draft)-1, 0)]
		}
		_, _, err := drafter.ShowDraft(seen, draft)
		return draft, err
	})
}

// drafted answers a move that has grown or shrunk in the open. Its toast says so, so in a shared place its edit can wait.
func (v moves) drafted(ctx context.Context, ask Ask, c match.Change) Answer {
	answer, painting := v.Boards.show(ctx, ask, c.After, present.Drawing{})
	for i := range answer.Views {
		answer.Views[i].Tracking.Patient, answer.Toast = !ask.Traits.Alone, painting.Draft
	}
	return answer.with(retired(c)...)
}

// askForMove opens a form. Its notice is for a platform that cannot.
func askForMove(g *present.Game, m match.Match) Answer {
	return Answer{
		Form:   &view.Form{Title: g.Title(), Label: labelYourMove.With(), Hint: g.Guide.Moves[0].Options[0].About.With(), Data: present.SubjectOf(m).Data(string(view.Fill))},
		Notice: sayTypeInstead.With(text.Of(string(m.Kind))),
	}
}
