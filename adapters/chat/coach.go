package chat

import (
	"context"

	"lolbot/adapters/internal/text"
	"lolbot/game"
	"lolbot/game/match"
)

func (x *exchange) hint(ctx context.Context, c call) (result, error) {
	m, err := x.target(ctx, c.game)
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

func (x *exchange) review(ctx context.Context, c call) (result, error) {
	m, err := x.finishedTarget(ctx, c.game)
	if err != nil {
		return nil, err
	}
	return x.giveReview(ctx, m)
}

// giveReview goes over a finished match: a message for each of its games.
func (x *exchange) giveReview(ctx context.Context, m match.Match) (result, error) {
	if m.Phase != match.Finished {
		return nil, match.ErrNotOver
	}
	games := []match.Match{m}
	if first, ok := m.FirstGame(); ok {
		games = []match.Match{first, m}
	} else if len(m.Moves) == m.Opening {
		return nil, sayNoMoves.Refuse()
	}
	var whole Message // for where only the board can be edited
	var reviews answer
	pressed := x.Pressed
	x.Pressed = "" // the board stays
	for _, played := range games {
		review, err := x.drawReview(ctx, played)
		if err != nil {
			return nil, err
		}
		if err := x.offerSecondTry(ctx, &review, m, played); err != nil {
			return nil, err
		}
		whole.Text, reviews.Replies = text.Paragraphs(whole.Text, review.Text), append(reviews.Replies, x.aside(review).Replies...)
	}
	if !x.Traits.EditsOnly {
		return reviews, nil
	}
	whole.Pads = []Pad{padOf(Button{labelRematch, actionRematch, Success}, Button{labelBoard, actionBoard, Usual})}
	whole.subject, x.Pressed = boardSubject(m), pressed
	return x.overBoard(ctx, m, whole), nil
}

func (x *exchange) drawReview(ctx context.Context, m match.Match) (review Message, err error) {
	g, scene, err := x.painter.scene(m)
	if err != nil {
		return review, err
	}
	scene.InWords = x.people.preferences(ctx, x.Who.ID).InWords
	if review.Text, err = g.Presenter.Review(ctx, scene); err != nil {
		return review, err
	}
	review.Text = text.Lines(sayReviewOf.With(g.title(), scene.Names[game.First], scene.Names[game.Second]), review.Text)
	if illustrator, ok := g.Presenter.(reviewIllustrator); ok && len(m.Moves) > m.Opening {
		review.Image, err = illustrator.ReviewImage(ctx, scene)
	}
	return review, err
}

// A reviewIllustrator is a [Presenter] that draws its reviews too.
type reviewIllustrator interface {
	ReviewImage(context.Context, Scene) (Image, error)
}
