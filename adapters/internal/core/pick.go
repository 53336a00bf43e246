package core

import (
	"context"
	"strings"

	"lolbot/adapters/internal/button"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game"
	"lolbot/game/match"
)

// A move of a [present.Picker] takes two presses. The first is stored, so the second needs no redrawn board.

var errPickFirst = sayPickFirst.Refuse()

// readHalf returns the press that words stand for, if they are half a move of a game.
func readHalf(g *present.Game, words []string) (view.Action, bool) {
	if picker, ok := g.Presenter.(present.Picker); ok {
		return picker.ReadHalf(words)
	}
	return "", false
}

func isSecondHalf(g *present.Game, words []string) bool {
	action, ok := readHalf(g, words)
	_, first := pickedBy(action)
	return ok && !first
}

func pickedBy(action view.Action) (game.Move, bool) {
	picked, ok := strings.CutPrefix(string(action), present.AppendPrefix)
	return game.Move(picked), ok
}

// confirmPick asks for the rest of a move: on the board if redraw is not nil, and else in a word to the sender.
func confirmPick(ask Ask, question text.Text, redraw func() []view.View) Answer {
	switch {
	case ask.Data == "" || ask.Traits.OneKeyboard:
		return Tell(question)
	case ask.Pressed == "" || ask.Traits.Paced && !ask.Traits.Alone || redraw == nil:
		return Answer{Toast: question}
	}
	return Answer{Toast: question, Views: redraw()}
}

func (v moves) isHalf(m match.Match, action view.Action) bool {
	g, _ := v.Games.Of(m.Kind) // it has replayed
	picker, ok := g.Presenter.(present.Picker)
	_, first := pickedBy(action)
	return ok && (first || picker.Finishes(action))
}

// pressHalf takes either half of a move in a match.
func (v moves) pressHalf(ctx context.Context, ask Ask, m match.Match, seen game.View, action view.Action) (Answer, error) {
	picked, first := pickedBy(action)
	if !first {
		if picked = m.Seats[seen.Turn()].Draft; picked == "" {
			return Answer{}, errPickFirst
		}
		return v.Boards.After(ctx, ask)(v.play(ctx, ask, m, seen, picked+game.Move(action)))
	}
	g, _ := v.Games.Of(m.Kind) // it has replayed
	question, err := g.Presenter.(present.Picker).AskRest(seen, picked)
	if err != nil {
		return Answer{}, err
	}
	change, err := v.Matches.Draft(ctx, ask.Action, m, m.Version, func(game.View, game.Move) (game.Move, error) { return picked, nil })
	if err != nil {
		return v.Boards.After(ctx, ask)(change, err)
	}
	return confirmPick(ask, question, func() []view.View {
		board, _ := v.Boards.show(ctx, ask, change.After, present.Drawing{Picking: true})
		return board.Views
	}).with(retired(change)...), nil
}

// A Puzzle is a position on which each person tries their own moves.
type Puzzle struct {
	Subject button.Prefix
	Shared  bool // others see its message, which must not show what one of them has picked
	Pose    func(present.Scene) present.Picture
	Frame   func(present.Picture) view.Message
	Try     func(game.Move) (Answer, error)
}

// Press takes a move on a puzzle, or either half of one, and gives that puzzle the sender's focus.
func (f *Focus) Press(ctx context.Context, ask Ask, p Puzzle, action view.Action) (Answer, error) {
	picker, picks := f.kit.Puzzler.(present.Picker)
	switch picked, first := pickedBy(action); {
	case action == view.Taken:
		return Answer{}, errTaken
	case picks && first:
		return f.pick(ctx, ask, p, picker, picked)
	case picks && picker.Finishes(action):
		picked, err := f.store.Pick(ctx, ask.Who.ID, ask.Where.ID, string(p.Subject))
		if err != nil {
			return Answer{}, err
		} else if picked == "" {
			return Answer{}, errPickFirst
		}
		return p.Try(picked + game.Move(action))
	}
	if err := f.On(ctx, ask, p.Subject); err != nil {
		return Answer{}, err
	}
	return p.Try(game.Move(action))
}

func (f *Focus) pick(ctx context.Context, ask Ask, p Puzzle, picker present.Picker, picked game.Move) (Answer, error) {
	how := f.kit.SceneFor(ctx, ask)
	how.Picked = picked
	picture := p.Pose(how)
	question, err := picker.AskRest(picture.Posed, picked)
	if err == nil {
		err = f.store.SavePick(ctx, ask.Who.ID, ask.Where.ID, string(p.Subject), picked, f.kit.Now())
	}
	if err != nil || p.Shared {
		return confirmPick(ask, question, nil), err
	}
	return confirmPick(ask, question, func() []view.View {
		picture.Text = text.Lines(picture.Text, question)
		return []view.View{view.ToAsker(view.InPlace, p.Frame(picture))}
	}), nil
}
