package chat

import (
	"context"
	"errors"

	"lolbot/adapters/internal/text"
	"lolbot/game"
	"lolbot/game/match"
)

func (x *exchange) hint(ctx context.Context, c call) (result, error) {
	m, err := x.lastTouched(ctx, c.game)
	if err != nil {
		return nil, err
	}
	return x.giveHint(ctx, m)
}

func (x *exchange) giveHint(ctx context.Context, m match.Match) (result, error) {
	g, err := x.games.of(m.Kind)
	if err != nil {
		return nil, err
	}
	action := x.Action
	action.Event = ""   // a hint that is asked for twice does no harm
	action.Pressed = "" // which may be outdated, and is not drawn again
	if x.Data == "" {
		if err := x.admitChatter(); err != nil {
			return nil, err
		}
	}
	view, err := x.matches.NoteHint(ctx, action, m)
	if err != nil {
		return nil, err
	}
	hint, err := g.Presenter.Hint(ctx, view)
	return answer{Notice: hint}, err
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

func (x *exchange) review(ctx context.Context, c call) (result, error) {
	m, err := x.lastFinished(ctx, c.game)
	if err != nil {
		return nil, err
	}
	return x.giveReview(ctx, m)
}

func (x *exchange) giveReview(ctx context.Context, m match.Match) (result, error) {
	g, scene, err := x.painter.scene(m)
	switch {
	case err != nil:
		return nil, err
	case m.Phase != match.Finished:
		return nil, match.ErrNotOver
	case len(m.Moves) == 0:
		return nil, sayNoMoves.Refuse()
	}
	scene.InWords = x.people.preferences(ctx, x.Who.ID).InWords
	review, err := g.Presenter.Review(ctx, scene)
	if err != nil {
		return nil, err
	}
	message := Message{Text: text.Lines(titleOf(g, m, scene), review)}
	if x.Traits.EditsOnly { // it takes the board's place
		message.Pads = []Pad{padOf(Button{labelRematch, actionRematch, Success}, Button{labelBoard, actionBoard, Usual})}
		message.subject = boardSubject(m)
		return answer{Replies: []Reply{{Message: message, Place: x.Where.ID, Over: x.Pressed, shows: showingOf(m)}}}, nil
	}
	if illustrator, ok := g.Presenter.(reviewIllustrator); ok {
		message.Image, err = illustrator.ReviewImage(ctx, scene)
	}
	x.Pressed = "" // the board stays
	return x.aside(message), err
}

// A reviewIllustrator is a [Presenter] that draws its reviews too.
type reviewIllustrator interface {
	ReviewImage(context.Context, Scene) (Image, error)
}
