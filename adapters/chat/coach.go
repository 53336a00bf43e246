package chat

import (
	"context"
	"errors"

	"lolbot/adapters/internal/text"
	"lolbot/game"
	"lolbot/game/match"
)

func (x *exchange) hint(ctx context.Context, c call) error {
	m, err := x.current(ctx, c.game)
	if err != nil {
		return err
	}
	return x.giveHint(ctx, m)
}

func (x *exchange) giveHint(ctx context.Context, m match.Match) error {
	g, err := x.offering(m.Kind)
	if err != nil {
		return err
	}
	action := x.Action
	action.Event = "" // a hint that is asked for twice does no harm
	view, err := x.matches.NoteHint(ctx, action, m)
	if err != nil {
		return err
	}
	x.response.Notice, err = g.Presenter.Hint(ctx, view)
	return err
}

func (x *exchange) lastFinished(ctx context.Context, g *offering) (match.Match, error) {
	var kind game.Kind
	if g != nil {
		kind = g.Rules.Kind
	}
	m, err := x.matches.LastFinished(ctx, x.Action, kind)
	if errors.Is(err, match.ErrNotFound) {
		err = sayNothingToReview.Refuse()
	}
	return m, err
}

func (x *exchange) review(ctx context.Context, c call) error {
	m, err := x.lastFinished(ctx, c.game)
	if err != nil {
		return err
	}
	return x.giveReview(ctx, m)
}

func (x *exchange) giveReview(ctx context.Context, m match.Match) error {
	g, scene, err := x.scene(m)
	switch {
	case err != nil:
		return err
	case m.Phase != match.Finished:
		return match.ErrNotOver
	case len(m.Moves) == 0:
		return sayNoMoves.Refuse()
	}
	review, err := g.Presenter.Review(ctx, scene)
	if err != nil {
		return err
	}
	message := Message{Text: text.Paragraphs(text.Lines(g.Presenter.Heading(m.Setup), versus(g, m, scene)), review)}
	if x.Pressed != "" && !x.Traits.Whispers { // it takes the board's place
		message.Pads = []Pad{padOf(Button{labelRematch, actionRematch, Primary}, Button{labelBoard, actionBoard, Usual})}
		message.subject = matchSubject(m)
	}
	x.whisper(message)
	return nil
}
