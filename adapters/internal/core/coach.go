package core

import (
	"context"

	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game"
	"lolbot/game/match"
)

// A coach gives hints and reviews.
type coach struct{ *Kit }

func (c coach) hint(ctx context.Context, ask Ask, m match.Match) (Answer, error) {
	g, err := c.Games.Of(m.Kind)
	if err == nil && ask.Data == "" {
		err = ask.AdmitChatter()
	}
	if err != nil {
		return Answer{}, err
	}
	action := ask.Beside().Action // the pressed board may be outdated, and is not drawn again
	action.Event = ""             // a hint that is asked for twice does no harm
	seen, err := c.Matches.NoteHint(ctx, action, m)
	if err != nil {
		return Answer{}, err
	}
	hint, err := g.Presenter.Hint(ctx, seen)
	return Tell(hint), err
}

// review goes over a finished match: a message for each of its games.
func (c coach) review(ctx context.Context, ask Ask, m match.Match) (Answer, error) {
	games := []match.Match{m}
	switch first, isDuel := m.FirstGame(); {
	case m.Next != 0 && ask.Traits.EditsOnly:
		return c.Boards.stale(ctx, ask, m) // it would cover the rematch
	case m.Phase != match.Finished:
		return Answer{}, match.ErrNotOver
	case isDuel:
		games = []match.Match{first, m}
	case len(m.Moves) == m.Opening:
		return Answer{}, sayNoMoves.Refuse()
	}
	var reviews Answer
	var whole text.Text // for where only the board can be edited
	for _, played := range games {
		review, err := c.drawReview(ctx, ask, played)
		if err != nil {
			return Answer{}, err
		}
		whole, reviews = text.Paragraphs(whole, review.Text), reviews.with(view.ToAsker(view.Beside, review))
	}
	if !ask.Traits.EditsOnly {
		return reviews, nil
	}
	back := view.PadOf(view.Key(labelRematch, present.Rematch).In(view.Success), view.Key(labelBoard, view.Redraw))
	return c.Boards.cover(ctx, ask, m, view.Message{Text: whole, Pads: []view.Pad{back}, Subject: present.SubjectOf(m)}), nil
}

// A reviewIllustrator is a [present.Presenter] that draws its reviews too.
type reviewIllustrator interface {
	ReviewImage(context.Context, present.Scene) (view.Image, error)
}

func (c coach) drawReview(ctx context.Context, ask Ask, m match.Match) (review view.Message, err error) {
	g, scene, err := c.Painter.Scene(m)
	if err != nil {
		return review, err
	}
	scene.InWords = c.InWords(ctx, ask)
	if review.Text, err = g.Presenter.Review(ctx, scene); err != nil {
		return review, err
	}
	review.Text = text.Lines(sayReviewOf.With(g.Title(), scene.Names[game.First], scene.Names[game.Second]), review.Text)
	if illustrator, ok := g.Presenter.(reviewIllustrator); ok && len(m.Moves) > m.Opening {
		if review.Image, err = illustrator.ReviewImage(ctx, scene); err != nil {
			return review, err
		}
	}
	if c.registry.reviewButtons != nil {
		var more view.Message
		more, err = c.registry.reviewButtons(ctx, ask, m)
		review.Pads, review.Subject = more.Pads, more.Subject
	}
	return review, err
}
