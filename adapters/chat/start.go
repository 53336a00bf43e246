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
	card, err := c.game.readCard(c.game.options, c.words)
	switch {
	case err != nil:
		return nil, err
	case x.namesSomeone():
		return x.invite(ctx, card, x.Mentioned)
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
	pressed := x.Pressed
	x.leavePrivate()
	started, err := x.matches.Start(ctx, x.Action, c.plan(), replace)
	if errors.Is(err, match.ErrBusy) {
		ask := x.aside
		if x.Pressed, x.left = pressed, nil; pressed != "" {
			ask = x.reply
		}
		return ask(Message{
			Text:    sayReplace.With(text.NameOf(x.Who), text.Of(c.game.guide.Title)),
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
	return resultOf(x.matches.SetBoard(ctx, running.ID, x.Pressed))
}

func (x *exchange) challenge(ctx context.Context, c call) (result, error) {
	card, err := c.game.readCard(challengeOptions(c.game), c.words)
	if err != nil {
		return nil, err
	}
	return x.invite(ctx, card, x.Mentioned)
}

func (x *exchange) invite(ctx context.Context, c card, guest match.Person) (result, error) {
	switch {
	case x.MentionedBot:
		return nil, sayBotOpponent.Refuse(text.Of(string(c.game.Rules.Kind)))
	case guest.Is(x.Who):
		return nil, match.ErrSelf
	case x.Traits.Alone:
		return nil, sayNobodyHere.Refuse()
	case x.Traits.Muted:
		return nil, sayMuted.Refuse()
	}
	if err := x.checkPlace(ctx); err != nil {
		return nil, err
	}
	x.people.rememberSetup(ctx, x.Who.ID, c.game.Rules.Kind, c.words())
	x.leavePrivate()
	return resultOf(x.matches.Invite(ctx, x.Action, c.plan(), guest))
}

// An Offer is an invitation that can be posted in any chat, even one without the bot.
type Offer struct {
	Title, About string
	Message      Message
}

// Offers returns the games that a query such as "lol 9" asks for.
func (b *Bot) Offers(query string) []Offer {
	words := splitWords(query)
	var offers []Offer
	for _, command := range b.commands {
		g, rest := command.game, words
		if g == nil {
			continue
		}
		if len(words) > 0 && command.suggestedBy(words[0]) {
			rest = words[1:]
		}
		c, err := g.readCard(g.options, rest)
		if err != nil {
			continue
		}
		heading := g.Presenter.Heading(c.setup)
		offers = append(offers, Offer{heading.String(), string(g.guide.About), Message{
			Text:    text.Lines(heading, g.guide.Goal.With(), sayTwoSeats.With()),
			Pads:    []Pad{padOf(Button{labelJoin, Join, Success})},
			subject: button.Write(&button.Seat{Kind: g.Rules.Kind, Setup: c.setup}),
		}})
	}
	if offers == nil && len(words) > 0 {
		return b.Offers("")
	}
	return offers
}

func (x *exchange) pressSeat(ctx context.Context, b *button.Seat, action Action) (result, error) {
	c, err := x.decodeSetup(b.Kind, b.Setup)
	if err != nil {
		return nil, err
	}
	if action != Join || !x.Traits.EditsOnly {
		return nil, errOldButton
	}
	return resultOf(x.matches.Sit(ctx, x.Action, c.plan()))
}
