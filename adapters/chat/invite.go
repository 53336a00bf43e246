package chat

import (
	"context"
	"errors"
	"strings"
	"time"

	"lolbot/adapters/chat/internal/limit"
	"lolbot/adapters/internal/text"
	"lolbot/game/match"
)

// linkLife is how long a start link is offered after its platform was last served.
const linkLife = 3 * time.Hour

// A codeStore finds invitations by their codes, and knows the link that carries one.
type codeStore interface {
	WithCode(context.Context, match.Code) (match.ID, error)
	SaveStartLink(ctx context.Context, platform match.Platform, link string, now time.Time) error
	StartLink(ctx context.Context, since time.Time) (string, error)
}

// AnnounceLink says that link, followed by a code, starts the bot on a platform
// with that code. Every process then offers it. Call it again every hour.
func (b *Bot) AnnounceLink(ctx context.Context, platform match.Platform, link string) error {
	if store, ok := b.config.Store.(codeStore); ok {
		return store.SaveStartLink(ctx, platform, link, b.config.Now())
	}
	return nil
}

func (x *exchange) challenge(ctx context.Context, c call) (result, error) {
	card, terms, err := c.game.readTerms(challengeOptions(c.game), c.words, false)
	if err != nil {
		return nil, err
	}
	return x.invite(ctx, card, terms, x.Mentioned)
}

func (x *exchange) inviteByCode(ctx context.Context, c call) (result, error) {
	card, terms, err := c.game.readTerms(challengeOptions(c.game), c.words, true)
	if err != nil {
		return nil, err
	}
	terms.withCode, x.MentionedBot = true, false
	return x.invite(ctx, card, terms, match.Person{})
}

// invite offers a game to guest, or to anyone if guest is zero. Where nobody else is, that takes a code.
func (x *exchange) invite(ctx context.Context, c card, t terms, guest match.Person) (result, error) {
	_, hasCodes := x.config.Store.(codeStore)
	switch {
	case x.MentionedBot:
		return nil, sayBotOpponent.Refuse(text.Of(string(c.game.Rules.Kind)))
	case guest.Is(x.Who):
		return nil, match.ErrSelf
	case x.Traits.Muted:
		return nil, sayMuted.Refuse()
	case x.Traits.Alone && !hasCodes:
		return nil, sayNobodyHere.Refuse()
	case x.Traits.Alone:
		t.withCode, guest = true, match.Person{}
	case x.people.preferencesOf(ctx, x.Where.Platform(), guest).NoChallenges:
		return nil, sayNoChallenges.Refuse(text.NameOf(guest))
	}
	if err := x.checkPlace(ctx); err != nil {
		return nil, err
	}
	x.people.rememberSetup(ctx, x.Who.ID, c.game.Rules.Kind, c.words())
	x.leavePrivate()
	plan := c.plan()
	plan.Duel, plan.Clock, plan.WithCode = t.duel, t.clock, t.withCode && hasCodes
	return resultOf(x.matches.Invite(ctx, x.Action, plan, guest))
}

// join takes the seat that a code stands for.
func (x *exchange) join(ctx context.Context, c call) (result, error) {
	code := strings.Join(withoutLabels(c.words, []Option{codeOption}), "")
	switch {
	case code == "":
		return nil, sayWhichCode.Refuse()
	case x.Traits.Muted:
		return nil, sayMuted.Refuse()
	case !x.limits.Has(x.Who.ID, limit.WrongCodes, x.config.Now()):
		return nil, sayTooManyCodes.Refuse()
	}
	m, err := x.withCode(ctx, code)
	_, seated := m.SeatOf(x.Who)
	if errors.Is(err, match.ErrNotFound) || err == nil && m.Phase != match.Invited && !seated {
		x.limits.Spend(x.Who.ID, limit.WrongCodes, x.config.Now())
		return nil, sayWrongCode.Refuse()
	} else if err != nil {
		return nil, err
	}
	if err := x.checkPlace(ctx); err != nil {
		return nil, err
	}
	if m.Phase == match.Running {
		return resultOf(x.matches.OpenHere(ctx, x.Action, m))
	}
	change, err := x.matches.Join(ctx, x.Action, m, m.Version)
	if errors.Is(err, match.ErrStale) { // withdrawn or changed just now, and not yet theirs to see
		return nil, sayWrongCode.Refuse()
	}
	return changed{Change: change}, err
}

func (x *exchange) withCode(ctx context.Context, word string) (match.Match, error) {
	code, possible := match.ParseCode(word)
	store, ok := x.config.Store.(codeStore)
	if !ok || !possible {
		return match.Match{}, match.ErrNotFound
	}
	id, err := store.WithCode(ctx, code)
	if err != nil {
		return match.Match{}, err
	}
	return x.matches.Match(ctx, id)
}
