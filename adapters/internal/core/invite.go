package core

import (
	"cmp"
	"context"
	"errors"
	"regexp"
	"strings"
	"time"

	"lolbot/adapters/internal/command"
	"lolbot/adapters/internal/limit"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/game/match"
)

// A codeStore finds invitations by their codes, and keeps the link that carries one.
type codeStore interface {
	WithCode(context.Context, match.Code) (match.ID, error)
	SaveStartLink(ctx context.Context, platform match.Platform, link string, now time.Time) error
}

// invitations offers games to people, and seats those who accept.
type invitations struct {
	*Kit
	store  codeStore
	limits *limit.People
}

var codeOption = command.Option{Name: "code", About: aboutCode, Type: command.WordsOption}

func (v invitations) challenge(ctx context.Context, ask Ask) (Answer, error) {
	c, t, err := readTerms(ask.game, challengeOptions(ask.game), ask.Words, false)
	if err != nil {
		return Answer{}, err
	}
	return v.invite(ctx, ask, c, t, ask.Mentioned)
}

func (v invitations) inviteByCode(ctx context.Context, ask Ask) (Answer, error) {
	c, t, err := readTerms(ask.game, challengeOptions(ask.game), ask.Words, true)
	if err != nil {
		return Answer{}, err
	}
	t.withCode = true
	return v.invite(ctx, ask, c, t, match.Person{})
}

// invite offers a game to guest, or to anyone if guest is zero. Where nobody else is, that takes a code.
func (v invitations) invite(ctx context.Context, ask Ask, c card, t terms, guest match.Person) (Answer, error) {
	switch {
	case ask.MentionedBot && !t.withCode:
		return Answer{}, sayBotOpponent.Refuse(text.Of(string(c.game.Rules.Kind)))
	case guest.Is(ask.Who):
		return Answer{}, match.ErrSelf
	case ask.Traits.Muted:
		return Answer{}, sayMuted.Refuse()
	case ask.Traits.Alone:
		t.withCode, guest = true, match.Person{}
	case v.People.PreferencesOf(ctx, ask.Where.Platform(), guest).NoChallenges:
		return Answer{}, sayNoChallenges.Refuse(text.NameOf(guest))
	}
	if err := cmp.Or(v.CheckPlace(ctx, ask), v.checkOpponent(ctx, ask.Where.Community, guest)); err != nil {
		return Answer{}, err
	}
	v.rememberCard(ctx, ask, c)
	plan, public := c.plan(), ask.inPublic()
	plan.Duel, plan.Clock, plan.WithCode = t.duel, t.clock, t.withCode
	invited, err := v.Matches.Invite(ctx, public.Action, plan, guest)
	if err != nil {
		return Answer{}, err
	}
	answer := v.Boards.changed(ctx, public, invited, present.Drawing{NoCode: ask.Traits.OneKeyboard && ask.Data != ""})
	answer.Dismiss = ask.Traits.PrivateMessage
	return answer, nil
}

func (v invitations) join(ctx context.Context, ask Ask) (Answer, error) {
	return v.joinWith(ctx, ask, cmp.Or(codeIn(ask.Text), strings.Join(command.WithoutNames(ask.Words, codeOption), "")))
}

// passedOn matches a code as an invitation shows it: in either link, in the link that shares one, or in its command.
var passedOn = regexp.MustCompile(`(?i)(?:start(?:=|%3D)|(?:^|/)join(?:@\w+)?\s+|(?:/|%2F)join(?:/|%2F))([a-z0-9]+)`)

// codeIn returns the code in a text that is, or holds, a part of an invitation.
func codeIn(s string) string {
	for _, found := range passedOn.FindAllStringSubmatch(s, -1) {
		if _, ok := match.ParseCode(found[1]); ok {
			return found[1]
		}
	}
	return ""
}

// codeSent returns the code that someone has sent with no command, alone or in its invitation.
func (v invitations) codeSent(ctx context.Context, ask Ask, words []string) string {
	if len(words) > 0 && strings.HasPrefix(words[0], "/") {
		return ""
	} else if len(words) != 1 {
		return codeIn(ask.Text + ask.Forwarded)
	}
	word := words[0]
	if _, possible := match.ParseCode(word); !possible {
		return codeIn(ask.Text)
	}
	// Without both letters and digits it is more likely a word or a move, unless it is in use.
	if !strings.ContainsAny(word, digits) || strings.Trim(word, digits) == "" {
		if _, err := v.withCode(ctx, word); err != nil {
			return ""
		}
	}
	return word
}

// joinWith takes the seat that a code stands for.
func (v invitations) joinWith(ctx context.Context, ask Ask, code string) (Answer, error) {
	switch {
	case code == "":
		return Answer{}, sayWhichCode.Refuse()
	case ask.Traits.Muted:
		return Answer{}, sayMuted.Refuse()
	case !v.limits.Has(ask.Who.ID, limit.WrongCodes, v.Now()):
		return Answer{}, sayTooManyCodes.Refuse()
	}
	m, err := v.withCode(ctx, code)
	_, seated := m.SeatOf(ask.Who)
	if errors.Is(err, match.ErrNotFound) || err == nil && m.Phase != match.Invited && !seated {
		v.limits.Spend(ask.Who.ID, limit.WrongCodes, v.Now())
		return Answer{}, sayWrongCode.Refuse()
	} else if err == nil {
		err = cmp.Or(v.CheckPlace(ctx, ask), v.checkPlayers(ctx, ask, m))
	}
	if err != nil {
		return Answer{}, err
	}
	if m.Phase == match.Running {
		return v.Boards.After(ctx, ask)(v.Matches.OpenHere(ctx, ask.Action, m))
	}
	change, err := v.Matches.Join(ctx, ask.Action, m, m.Version)
	if errors.Is(err, match.ErrStale) { // withdrawn or changed just now, and not yet theirs to see
		return Answer{}, sayWrongCode.Refuse()
	}
	return v.Boards.After(ctx, ask)(change, err)
}

func (v invitations) withCode(ctx context.Context, word string) (match.Match, error) {
	code, possible := match.ParseCode(word)
	if !possible {
		return match.Match{}, match.ErrNotFound
	}
	id, err := v.store.WithCode(ctx, code)
	if err != nil {
		return match.Match{}, err
	}
	return v.Matches.Match(ctx, id)
}
