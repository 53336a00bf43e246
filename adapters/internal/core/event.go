package core

import (
	"context"
	"errors"

	"lolbot/adapters/internal/remote"
	"lolbot/game/match"
)

// An Event is a change in who is in a community. It may be heard more than once.
type Event struct {
	Kind EventKind
	// Where has the community, and a place for a word to all of it if it has one.
	Where  match.Place
	Who    match.Person // the member
	By     match.Person // who has banned them
	Locale string       // of whoever has added the bot
	// Listed has all the communities that the bot is in, of those that Covers holds of.
	Listed []match.CommunityID
	Covers func(match.CommunityID) bool
}

// An EventKind says what has happened.
type EventKind int

// The kinds of event.
const (
	BotAdded EventKind = iota + 1
	BotRemoved
	BotListed // Where then names only the platform
	MemberJoined
	MemberLeft
	MemberBanned
)

// Hear tells the features of an event. Whatever that changes is on disk when it returns.
func (b *Bot) Hear(ctx context.Context, e Event) error {
	if err := b.kit.Announce(ctx, e); !errors.Is(err, errors.ErrUnsupported) { // by a store that keeps no such thing
		return err
	}
	return nil
}

// Announce tells every feature of an event, in their order, up to the first that fails.
func (k *Kit) Announce(ctx context.Context, e Event) error {
	for _, hear := range k.registry.listeners {
		if err := hear(ctx, e); err != nil {
			return err
		}
	}
	return nil
}

// A Directory asks a platform about people and communities, with no request from them. Any part may be nil.
type Directory struct {
	HasBot    func(context.Context, match.CommunityID) (bool, error)
	HasMember func(context.Context, match.Place, match.UserID) (bool, error)
	// PrivateChat returns a person's private chat, which may turn out to be closed.
	PrivateChat func(context.Context, match.UserID) (match.Place, error)
}

// Connect gives the bot a platform's directory.
func (b *Bot) Connect(platform match.Platform, d Directory) { b.kit.directories.Store(platform, d) }

// Directory returns that of a community's platform, or else the zero one.
func (k *Kit) Directory(community match.CommunityID) Directory {
	stored, _ := k.directories.Load(match.Place{ID: match.PlaceID(community)}.Platform())
	d, _ := stored.(Directory)
	return d
}

// PrivateChatOf returns the private chat of someone in a community. It is zero if the
// platform refuses to name one, and an error says that asking again may help.
func (k *Kit) PrivateChatOf(ctx context.Context, community match.CommunityID, user match.UserID) (match.Place, error) {
	find := k.Directory(community).PrivateChat
	if find == nil {
		return match.Place{}, nil
	}
	place, err := find(ctx, user)
	if remote.Is(err, remote.Refused) {
		return match.Place{}, nil
	}
	return place, err
}
