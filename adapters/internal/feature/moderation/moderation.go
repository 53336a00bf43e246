// Package moderation is /moderate, by which an administrator bans a person from a community's games.
package moderation

import (
	"context"
	"slices"

	"lolbot/adapters/internal/button"
	"lolbot/adapters/internal/command"
	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game/match"
)

const (
	name = "moderate"

	actionBan   view.Action = "ban"
	actionUnban view.Action = "unban"
)

// A Store keeps bans. Its methods are described in package storage.
type Store interface {
	Banned(context.Context, match.CommunityID, match.UserID) (bool, error)
	SetBanned(ctx context.Context, community match.CommunityID, user match.UserID, banned bool) error
	MemberByHandle(ctx context.Context, community match.CommunityID, handle string) (match.Person, error)
	Unfinished(context.Context, match.UserID) ([]match.Match, error)
}

type moderator struct {
	*core.Kit
	store Store
}

// New returns the feature.
func New(kit *core.Kit, store Store) core.Feature {
	m, player := moderator{kit, store}, command.Option{Name: "player", About: aboutPlayer, Type: command.PersonOption}
	return core.Feature{
		Commands:  []core.Command{{Name: name, About: aboutModerate, Options: []command.Option{player}, Communal: true, Anonymous: true, Run: m.command}},
		Buttons:   []core.Format{core.On(m.press)},
		Sections:  []core.Section{{Panel: core.SettingsPanel, Draw: offer}},
		Bans:      store.Banned,
		OpenToAll: true, // or else one administrator could lock out the others
	}
}

func offer(_ context.Context, ask core.Ask) (view.Message, error) {
	if ask.Traits.OnlyPlace {
		return view.Message{}, nil
	}
	return view.Message{Pads: []view.Pad{view.PadOf(view.Shortcut(labelBans, name))}}, nil
}

// onPerson is on a message about someone's ban.
type onPerson struct{ User match.UserID }

func (b *onPerson) Layout() (string, []button.Field) {
	return "4m", []button.Field{button.User(&b.User)}
}

func about(user match.UserID, words text.Text, buttons ...view.Button) view.Message {
	return view.Message{Text: words, Pads: []view.Pad{view.PadOf(buttons...)}, Subject: button.Write(&onPerson{user})}
}

func checkModerates(ctx context.Context, ask core.Ask) error {
	if ask.IsPrivate() || ask.IsAdmin == nil {
		return sayNeedsMembers.Refuse()
	}
	return ask.CheckAdmin(ctx, sayNotAdmin)
}

func (m moderator) command(ctx context.Context, ask core.Ask) (core.Answer, error) {
	if err := checkModerates(ctx, ask); err != nil {
		return core.Answer{}, err
	}
	if ask.Mentioned == (match.Person{}) {
		how := sayWhom.With()
		if !ask.Traits.Discreet { // commands are messages
			how = text.Sentences(how, sayOrReply.With())
		}
		return core.Show(view.ToAsker(view.Beside, present.Done(how))), nil
	}
	who, err := m.identify(ctx, ask)
	if err != nil {
		return core.Answer{}, err
	}
	switch banned, err := m.store.Banned(ctx, ask.Where.Community, who.ID); {
	case err != nil:
		return core.Answer{}, err
	case !banned:
		return m.offerBan(ctx, ask, who)
	}
	boards, err := m.enforce(ctx, ask, who)
	question := about(who.ID, sayUnban.With(text.NameOf(who)), view.Key(labelKeep, view.No), view.Key(labelUnban, actionUnban).In(view.Primary))
	return core.Show(append([]view.View{view.ToAsker(view.Beside, question)}, boards...)...), err
}

// identify returns whom a command names. No platform turns a user name into an ID.
func (m moderator) identify(ctx context.Context, ask core.Ask) (who match.Person, err error) {
	if who = ask.Mentioned; who.Is(ask.Who) {
		return ask.Who, nil
	} else if ask.MentionedBot && (who.ID != "" || who.Handle == "") {
		return who, sayNotYourself.Refuse()
	} else if who.ID == "" {
		who, err = m.store.MemberByHandle(ctx, ask.Where.Community, who.Handle)
	}
	if who.ID == "" && err == nil {
		err = sayUnknown.Refuse(text.Quote("@" + ask.Mentioned.Handle))
	}
	return who, err
}

func (m moderator) offerBan(ctx context.Context, ask core.Ask, who match.Person) (core.Answer, error) {
	if who.ID == ask.Who.ID {
		return core.Answer{}, sayNotYourself.Refuse()
	}
	words := sayBan.With(text.NameOf(who))
	games, err := m.gamesHere(ctx, ask, who.ID)
	if slices.ContainsFunc(games, func(g match.Match) bool { return isPlaying(g, ask.Who) }) {
		words = text.Lines(words, sayOwnOpponent.With())
	}
	question := about(who.ID, words, view.Key(labelKeep, view.No), view.Key(labelBan, actionBan).In(view.Danger))
	return core.Show(view.ToAsker(view.Beside, question)), err
}

func (m moderator) press(ctx context.Context, ask core.Ask, b onPerson, action view.Action) (core.Answer, error) {
	switch err := checkModerates(ctx, ask); {
	case err != nil:
		return core.Answer{}, err
	case action == view.No:
		return core.Unchanged(), nil
	case action == actionUnban:
		return core.Show(view.Update(present.Done(sayUnbanned.With()))), m.store.SetBanned(ctx, ask.Where.Community, b.User, false)
	case action != actionBan:
		return core.Answer{}, core.ErrOldButton
	case b.User == ask.Who.ID:
		return core.Answer{}, sayNotYourself.Refuse()
	}
	if err := m.store.SetBanned(ctx, ask.Where.Community, b.User, true); err != nil {
		return core.Answer{}, err
	}
	boards, err := m.enforce(ctx, ask, match.Person{ID: b.User})
	done := about(b.User, sayBanned.With(), view.Key(labelUnban, actionUnban), present.MenuKey())
	return core.Show(append([]view.View{view.Update(done)}, boards...)...), err
}
