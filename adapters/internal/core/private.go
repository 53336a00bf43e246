package core

import (
	"cmp"
	"context"
	"errors"

	"lolbot/adapters/internal/remote"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game/match"
)

var errNoPrivateChat = sayNoPrivateChat.Refuse()

// IsPrivate reports whether the sender is in their private chat, or has no other.
func (a Ask) IsPrivate() bool { return a.Traits.Alone || a.Traits.OnlyPlace }

// InPrivateChat returns the request as if it had been typed in the sender's private chat, or else a refusal.
func (a Ask) InPrivateChat(ctx context.Context) (Ask, error) {
	if a.IsPrivate() {
		return a.Beside(), nil
	}
	private, err := a.PrivateChat(ctx)
	return a.movedTo(private), whyUnreachable(err, errNoPrivateChat)
}

func (a Ask) movedTo(private match.Place) Ask {
	t := a.Traits
	a.Where, a.Parent, a.Pressed, a.Private, a.admitChatter = private, "", "", true, nil
	a.Traits = view.Traits{PopUps: t.PopUps, FixedPhotos: t.FixedPhotos, Whispers: true, Discreet: true, Alone: true}
	return a
}

// CheckMayPost refuses unless the bot may post here unasked. The platform may post some words to find out.
func (a Ask) CheckMayPost(ctx context.Context, words text.Text) error {
	closed := a.NoPosts(sayCannotPost)
	switch t := a.Traits; {
	case t.Alone:
		closed = errNoPrivateChat
	case !t.PostsUnasked():
		return closed
	}
	if a.Knock == nil {
		return nil
	}
	return whyUnreachable(a.Knock(ctx, a.Where.ID, words), closed)
}

// NoPosts returns a refusal for where the bot may not post, or the platform's own if it knows the cure.
func (a Ask) NoPosts(refusal text.Phrase) error { return cmp.Or(a.WhyNoPosts, refusal).Refuse() }

// whyUnreachable words a platform's failure to reach a place.
func whyUnreachable(err, closed error) error {
	if _, explained := errors.AsType[text.Refusal](err); explained || err == nil {
		return err
	} else if remote.Temporary(err) {
		return sayPlatformBusy.Refuse()
	}
	return closed
}

// LeadToPrivate answers a refusal of [Ask.InPrivateChat]. Someone who has yet to
// start the bot gets a link to their private chat, which sends /start and a word.
func LeadToPrivate(word string, refusal error) (Answer, error) {
	if errors.Is(refusal, errNoPrivateChat) {
		return Answer{Notice: sayNoPrivateChat.With(), Start: word}, nil
	}
	return Answer{}, refusal
}

// InPrivate runs a handler in the sender's private chat, or else is [LeadToPrivate].
func (a Ask) InPrivate(ctx context.Context, word string, handle Handler) (Answer, error) {
	if a.IsPrivate() {
		return handle(ctx, a)
	}
	there, err := a.InPrivateChat(ctx)
	if err != nil {
		return LeadToPrivate(word, err)
	}
	answer, err := handle(ctx, there)
	return Answer{Notice: saySentInPrivate.With(), Views: answer.Views, Confidential: true}.For(there), err
}

// Confide runs a handler whose views are [view.AskerOnly]: here if they can be shown here, and else [Ask.InPrivate].
func (a Ask) Confide(ctx context.Context, word string, handle Handler) (Answer, error) {
	if a.Traits.Whispers {
		return handle(ctx, a)
	}
	return a.InPrivate(ctx, word, handle)
}
