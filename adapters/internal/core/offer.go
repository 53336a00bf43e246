package core

import (
	"cmp"
	"context"
	"strings"

	"lolbot/adapters/internal/button"
	"lolbot/adapters/internal/locale"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/typed"
	"lolbot/adapters/internal/view"
)

// An Offer is an invitation that can be posted in any chat, even one without the bot.
type Offer struct {
	Title, About string
	Message      view.Message
}

// Offers returns the games that a request's Text, such as "lol 9", asks for, in its sender's language.
func (b *Bot) Offers(ctx context.Context, r Request) []Offer {
	l := cmp.Or(locale.Find(b.askOf(ctx, r).Language), b.kit.Languages.Fallback)
	if offers := b.offers(typed.Words(r.Text), l); offers != nil {
		return offers
	}
	return b.offers(nil, l)
}

func (b *Bot) offers(words []string, l *locale.Language) (offers []Offer) {
	for _, c := range b.registry.commands {
		g, rest := c.game, words
		if g == nil {
			continue
		}
		if len(words) > 0 && c.suggestedBy(words[0]) {
			rest = words[1:]
		}
		card, err := readCard(g, rest)
		if err != nil {
			continue
		}
		heading := g.Presenter.Heading(card.setup)
		posted, _ := view.Post(view.Message{
			Text:    text.Lines(heading, g.Guide.Goal.With(), sayTwoSeats.With()),
			Pads:    []view.Pad{view.PadOf(view.Key(labelJoin, view.Join).In(view.Success))},
			Subject: button.Write(&onSpokenSeat{onSeat{g.Rules.Kind, card.setup}, l.Tag}), Language: l,
		}).On(view.Stage{})
		offers = append(offers, Offer{l.Say(heading).String(), l.Plain(g.Guide.About), posted.Message})
	}
	return offers
}

// suggestedBy reports whether word is one of the command's names, or the start of one.
func (c Command) suggestedBy(word string) bool {
	word = strings.TrimPrefix(word, "/")
	return c.answersTo(word) || strings.HasPrefix(c.Name, word)
}

func (v invitations) pressSeat(ctx context.Context, ask Ask, b onSeat, action view.Action) (Answer, error) {
	return v.pressSpokenSeat(ctx, ask, onSpokenSeat{onSeat: b}, action)
}

func (v invitations) pressSpokenSeat(ctx context.Context, ask Ask, b onSpokenSeat, action view.Action) (Answer, error) {
	c, err := cardWith(v.Games, b.Kind, b.Setup)
	if err != nil || action != view.Join || !ask.Traits.EditsOnly {
		return Answer{}, ErrOldButton
	}
	sitting := ask.Action
	sitting.Language = b.Language
	return v.Boards.After(ctx, ask)(v.Matches.Sit(ctx, sitting, c.plan()))
}
