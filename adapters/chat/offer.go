package chat

import (
	"cmp"
	"context"

	"lolbot/adapters/chat/internal/button"
	"lolbot/adapters/chat/internal/typed"
	"lolbot/adapters/internal/locale"
	"lolbot/adapters/internal/text"
	"lolbot/game/match"
)

// An Offer is an invitation that can be posted in any chat, even one without the bot.
type Offer struct {
	Title, About string
	Message      Message
}

// Offers returns the games that a query such as "lol 9" asks for.
func (b *Bot) Offers(query string) []Offer { return b.offers(query, b.languages.fallback) }

// OffersTo is [Bot.Offers] in the language of a request's sender, for its Text.
func (b *Bot) OffersTo(ctx context.Context, r Request) []Offer {
	x := &exchange{Bot: b, Request: r}
	x.learnLanguage(ctx)
	return b.offers(r.Text, cmp.Or(locale.Find(x.Language), b.languages.fallback))
}

func (b *Bot) offers(query string, l *locale.Language) []Offer {
	words := typed.Words(query)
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
		offers = append(offers, Offer{l.Say(heading).String(), l.Label(string(g.guide.About)), Message{
			Text:    text.Lines(heading, g.guide.Goal.With(), sayTwoSeats.With()),
			Pads:    []Pad{padOf(Button{labelJoin, Join, Success})},
			subject: button.Write(&button.SpokenSeat{Seat: button.Seat{Kind: g.Rules.Kind, Setup: c.setup}, Language: l.Tag}), language: l,
		}.translated()})
	}
	if offers == nil && len(words) > 0 {
		return b.offers("", l)
	}
	return offers
}

func (x *exchange) pressSeat(ctx context.Context, b *button.Seat, posted match.Language, action Action) (result, error) {
	c, err := x.decodeSetup(b.Kind, b.Setup)
	if err != nil {
		return nil, err
	}
	if action != Join || !x.Traits.EditsOnly {
		return nil, errOldButton
	}
	sitting := x.Action
	sitting.Language = posted
	return resultOf(x.matches.Sit(ctx, sitting, c.plan()))
}
