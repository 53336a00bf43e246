package chat

import (
	"context"
	"errors"
	"strings"

	"lolbot/adapters/chat/internal/button"
	"lolbot/adapters/internal/text"
	"lolbot/game/match"
)

func (x *exchange) newGame(ctx context.Context, c call) (result, error) {
	card, t, err := c.game.readTerms(c.game.options, c.words, false)
	switch {
	case err != nil:
		return nil, err
	case x.namesSomeone():
		return x.invite(ctx, card, t, x.Mentioned)
	case t != terms{}:
		return nil, sayTermsNeedPeople.Refuse(text.Of(string(c.game.Rules.Kind)))
	case len(c.words) > 0:
		return x.start(ctx, card, 0)
	}
	return x.offerCard(ctx, c.game)
}

func (x *exchange) offerCard(ctx context.Context, g *offering) (result, error) {
	if err := x.checkPlace(ctx); err != nil {
		return nil, err
	}
	c, err := g.readCard(g.options, strings.Fields(x.people.lastSetup(ctx, x.Who.ID, g.Rules.Kind)))
	if err != nil { // the game no longer takes that set-up
		c, _ = g.readCard(g.options, nil)
	}
	return x.aside(x.drawCard(c)), nil
}

// start begins a game against the computer, or asks before giving one up.
func (x *exchange) start(ctx context.Context, c card, replace match.ID) (result, error) {
	if err := x.checkPlace(ctx); err != nil {
		return nil, err
	}
	x.people.rememberSetup(ctx, x.Who.ID, c.game.Rules.Kind, c.words())
	plan, pressed := c.plan(), x.Pressed
	level, err := x.levelFor(ctx, c.game, plan.Level)
	if plan.Level = level; err != nil {
		return nil, err
	}
	x.leavePrivate()
	started, err := x.matches.Start(ctx, x.Action, plan, replace)
	if errors.Is(err, match.ErrBusy) {
		ask := x.aside
		if x.Pressed, x.left = pressed, nil; pressed != "" {
			ask = x.reply
		}
		return ask(Message{
			Text:    sayReplace.With(text.NameOf(x.Who), c.game.title()),
			Pads:    []Pad{padOf(Button{labelKeep, actionNo, Primary}, Button{labelReplace, actionYes, Danger})},
			subject: button.Write(&button.Replace{Plan: c.forButtons(x.Who), Running: started.Match.ID}),
		}), nil
	}
	if errors.Is(err, match.ErrStale) {
		return stale{started.Match}, nil
	}
	return changed{Change: match.Change{After: started.Match}, replaced: started.Replaced}, err
}

func (x *exchange) pressReplace(ctx context.Context, b *button.Replace, action Action) (result, error) {
	c, err := x.decodeCard(b.Plan)
	if err != nil {
		return nil, err
	}
	if game, err := x.gameUnderPress(ctx); game != nil || err != nil {
		return game, err
	}
	running, err := x.load(ctx, b.Running)
	if err != nil {
		return nil, err
	}
	if _, ok := running.SeatOf(x.Who); !ok {
		return nil, match.ErrNotPlayer
	}
	if action == actionYes {
		return x.start(ctx, c, running.ID)
	} else if action != actionNo {
		return nil, errOldButton
	}
	// The question becomes the board, since it is at the foot of the chat.
	if running, err = x.matches.Latest(ctx, running); err != nil {
		return nil, err
	}
	if x.leavePrivate(); x.Pressed == "" {
		return current{match: running}, nil
	}
	return resultOf(x.matches.SetBoardIn(ctx, match.BoardID{Match: running.ID, Place: x.Where.ID}, x.Pressed))
}
