package core

import (
	"context"

	"lolbot/adapters/internal/button"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game"
	"lolbot/game/match"
)

// A coach gives hints and reviews.
type coach struct {
	*Kit
	endings endings
}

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

// ReviewKey returns a button that reviews a match, wherever its player presses it.
func ReviewKey(label text.Text, m match.Match) view.Button {
	return view.OwnKey(label, button.Write(&onReview{m.ID}), present.Review)
}

// review tells of the move that turned each game of a finished match.
func (c coach) review(ctx context.Context, ask Ask, m match.Match) (Answer, error) {
	return c.goOver(ctx, ask, m, present.Review)
}

func (c coach) press(ctx context.Context, ask Ask, b onReview, action view.Action) (Answer, error) {
	m, err := c.Matches.Match(ctx, b.Match)
	switch _, plays := m.SeatOf(ask.Who); {
	case err != nil:
		return Answer{}, err
	case !plays:
		return Answer{}, match.ErrNotPlayer
	case (action == present.Rematch || ask.Traits.EditsOnly) && !hasBoardIn(m, ask.Where.ID):
		return Answer{}, ErrElsewhere
	case action == present.Rematch && !ask.Traits.EditsOnly: // where the review is not the board
		return c.endings.rematch(ctx, ask.Beside(), m)
	case action == present.Rematch:
		return c.endings.rematch(ctx, ask, m)
	case action == present.Review || action == actionAll:
		return c.goOver(ctx, ask, m, action)
	}
	return Answer{}, ErrOldButton
}

// goOver shows a message for each game of a match: its lead, or with [actionAll] the rest.
func (c coach) goOver(ctx context.Context, ask Ask, m match.Match, part view.Action) (Answer, error) {
	games := []match.Match{m}
	switch first, isDuel := m.FirstGame(); {
	case m.Next != 0 && ask.Traits.EditsOnly:
		return c.Boards.stale(ctx, ask, m) // it would cover the rematch
	case m.Phase != match.Finished:
		return Answer{}, match.ErrNotOver
	case !present.CanReview(m):
		return Answer{}, sayNoMoves.Refuse()
	case isDuel:
		games = []match.Match{first, m}
	}
	var reviews Answer
	var whole text.Text // for where only the board can be edited
	onward := c.onward(ask, m, part)
	for i, played := range games {
		lead, err := c.reviewOne(ctx, ask, played, part)
		if err != nil {
			return Answer{}, err
		}
		if len(games) > 1 {
			lead.Text = gamesOfDuel[i].With(lead.Text)
		}
		pads := []view.Pad{view.PadOf(append(c.Sequels(ctx, ask.Who, played, lead.Retry), onward...)...)}
		review := view.Message{Text: lead.Text, Image: lead.Image, Pads: pads, Subject: button.Write(&onReview{m.ID})}
		whole, reviews = text.Paragraphs(whole, lead.Text), reviews.with(view.ToAsker(view.Beside, review))
	}
	if ask.Traits.EditsOnly {
		return c.Boards.cover(ctx, ask, m, view.Message{Text: whole, Pads: []view.Pad{view.PadOf(onward...)}, Subject: button.Write(&onReview{m.ID})}), nil
	}
	return reviews, nil
}

// onward returns the ways on from a part of a review.
func (c coach) onward(ask Ask, m match.Match, part view.Action) (buttons []view.Button) {
	if part != actionAll {
		buttons = append(buttons, view.Key(labelFullReview, actionAll))
	}
	if hasBoardIn(m, ask.Where.ID) && m.Next == 0 && !c.Painter.IsSpecial(m) {
		buttons = append(buttons, view.Key(labelRematch, present.Rematch))
	}
	if ask.Traits.EditsOnly {
		return append(buttons, view.OwnKey(labelBoard.With(), present.SubjectOf(m), view.Redraw))
	}
	return append(buttons, present.MenuKey())
}

func (c coach) reviewOne(ctx context.Context, ask Ask, played match.Match, part view.Action) (lead present.Lead, err error) {
	g, scene, err := c.Painter.Scene(played)
	if err != nil {
		return lead, err
	}
	scene.InWords = c.InWords(ctx, ask)
	reader, _ := played.SeatOf(ask.Who)
	if winner, won := scene.View.Outcome().Winner(); won && ask.Traits.OneKeyboard && !played.Solo() {
		reader = winner.Other() // both read it, and the loser has more to learn
	}
	reviewer, leads := g.Presenter.(present.Reviewer)
	if leads {
		lead, err = reviewer.Lead(ctx, scene, reader)
	}
	if err == nil && (!leads || part == actionAll) {
		lead.Image = view.Image{}
		lead.Text, err = g.Presenter.Review(ctx, scene)
	}
	lead.Text = text.Lines(sayReviewOf.With(g.Title(), scene.Names[game.First], scene.Names[game.Second]), lead.Text)
	return lead, err
}
