package chat

import (
	"context"
	"errors"

	"lolbot/adapters/internal/text"
	"lolbot/game/match"
)

func (x *exchange) newGame(ctx context.Context, c call) error {
	card, err := c.game.readCard(c.game.options, c.words)
	switch {
	case err != nil:
		return err
	case x.namesSomeone():
		return x.invite(ctx, card, x.Mentioned)
	case len(c.words) > 0:
		return x.start(ctx, card, 0)
	}
	return x.offerCard(ctx, c.game)
}

func (x *exchange) offerCard(ctx context.Context, g *offering) error {
	if err := x.checkPlace(ctx); err != nil {
		return err
	}
	c, err := g.readCard(g.options, nil)
	if err == nil {
		x.post(x.drawCard(c))
	}
	return err
}

// start begins a game against the computer, or asks before giving one up.
func (x *exchange) start(ctx context.Context, c card, replace match.ID) error {
	if err := x.checkPlace(ctx); err != nil {
		return err
	}
	started, err := x.matches.Start(ctx, x.Action, c.plan(), replace)
	if errors.Is(err, match.ErrBusy) {
		x.answer(Message{
			Text:    sayReplace.With(text.NameOf(x.Who), text.Of(c.game.guide.Title)),
			Pads:    []Pad{padOf(Button{labelKeep, actionNo, Primary}, Button{labelReplace, actionYes, Danger})},
			subject: formatReplace.subject(append(c.fields(x.Who), formatID(started.Match.ID))...),
		})
		return nil
	}
	if err := x.show(match.Change{After: started.Match}, err); err != nil {
		return err
	}
	x.add(x.refresh(started.Replaced)...)
	return nil
}

func (x *exchange) pressReplace(ctx context.Context, p press) error {
	c, err := x.decodeCard(p.fields)
	if err != nil {
		return err
	}
	if shown, err := x.showGameUnderPress(ctx); shown || err != nil {
		return err
	}
	running, err := x.load(ctx, p.fields[len(p.fields)-1])
	if err != nil {
		return err
	}
	if _, ok := running.SeatOf(x.Who); !ok {
		return match.ErrNotPlayer
	}
	if p.action == actionYes {
		return x.start(ctx, c, running.ID)
	} else if p.action != actionNo {
		return sayOldButton.Refuse()
	}
	// The question becomes the board, since it is at the foot of the chat.
	if running, err = x.matches.Latest(ctx, running); err != nil {
		return err
	}
	moved, err := x.matches.SetBoard(ctx, running.ID, x.Pressed)
	if err := x.show(moved, err); err != nil {
		return err
	}
	x.add(retire(moved, sayMovedAway)...)
	return nil
}

func (x *exchange) challenge(ctx context.Context, c call) error {
	card, err := c.game.readCard(challengeOptions(c.game), c.words)
	if err != nil {
		return err
	}
	return x.invite(ctx, card, x.Mentioned)
}

func (x *exchange) invite(ctx context.Context, c card, guest match.Person) error {
	switch {
	case x.MentionedBot:
		return sayBotOpponent.Refuse(text.Of(string(c.game.Rules.Kind)))
	case guest.Is(x.Who):
		return match.ErrSelf
	case x.Traits.Alone:
		return sayNobodyHere.Refuse()
	}
	if err := x.checkPlace(ctx); err != nil {
		return err
	}
	change, err := x.matches.Invite(ctx, x.Action, c.plan(), guest)
	if err != nil {
		return err
	}
	// A repeated invitation is shown again, but pings nobody.
	x.addBoard(change.After, drawing{ping: change.Before.ID == 0})
	if x.Pressed != "" {
		x.add(retire(change, sayMovedAway)...)
	}
	return nil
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
			Text:    text.Lines(heading, g.guide.About.With(), sayTwoSeats.With()),
			Pads:    []Pad{padOf(Button{labelJoin, Join, Primary})},
			subject: formatSeat.subject(command.Name, c.setup.String()),
		}})
	}
	if offers == nil && len(words) > 0 {
		return b.Offers("")
	}
	return offers
}

func (x *exchange) pressSeat(ctx context.Context, p press) error {
	c, err := x.decodeSetup(p.fields[0], p.fields[1])
	if err != nil {
		return err
	}
	if p.action != Join || !x.Traits.EditsOnly {
		return sayOldButton.Refuse()
	}
	change, err := x.matches.Sit(ctx, x.Action, c.plan())
	return x.showLatest(ctx, change, err)
}
