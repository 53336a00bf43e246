// Package weblinks is /web, and the button that opens a board's game on the web board.
package weblinks

import (
	"context"
	"slices"

	"lolbot/adapters/internal/button"
	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/site"
	"lolbot/adapters/internal/view"
	"lolbot/game/match"
	"lolbot/game/record"
)

const (
	name       = "web" // of the command, its link and its buttons' action
	linkToGame = "web-"
)

// A Store keeps the sign-ins that have been handed out.
type Store interface {
	SavePass(context.Context, record.PassHash, record.Pass) (bool, error)
}

type links struct {
	*core.Kit
	store Store
}

// New returns the feature. Unless the site is public, it only answers the buttons from a time when it was.
func New(kit *core.Kit, store Store) core.Feature {
	l := links{kit, store}
	if !kit.Site.IsPublic() {
		return core.Feature{Buttons: []core.Format{core.On(func(context.Context, core.Ask, onGame, view.Action) (core.Answer, error) {
			return core.Answer{}, sayNoSite.Refuse()
		})}}
	}
	return core.Feature{
		Commands: []core.Command{{Name: name, About: aboutWeb, Label: labelWeb, Run: l.start}},
		Buttons:  []core.Format{core.On(l.press)},
		Links: []core.Link{
			{Word: name, Follow: func(ctx context.Context, ask core.Ask, _ int64) (core.Answer, error) { return l.start(ctx, ask) }},
			{Word: linkToGame, Follow: func(ctx context.Context, ask core.Ask, id int64) (core.Answer, error) {
				return l.press(ctx, ask, onGame{match.ID(id)}, name)
			}},
		},
		OnBoard: l.key,
	}
}

// onGame is on the way to a match's page.
type onGame struct{ Match match.ID }

func (b *onGame) Layout() (string, []button.Field) { return "5w", []button.Field{button.ID(&b.Match)} }

func (l links) key(ctx context.Context, m match.Match) ([]view.Button, error) {
	page, err := l.Site.Game(ctx, m.ID)
	if err != nil {
		return nil, err
	}
	key := view.OwnKey(labelWeb.With(), button.Write(&onGame{m.ID}), name)
	key.Spare, key.Link.App = true, l.Site.URL(page)
	return []view.Button{key}, nil
}

func (l links) start(ctx context.Context, ask core.Ask) (core.Answer, error) {
	return l.handOut(ctx, ask, name, "")
}

// press gives a match's address to its players, and to those who can see a board of it.
func (l links) press(ctx context.Context, ask core.Ask, b onGame, _ view.Action) (core.Answer, error) {
	m, err := l.Matches.Match(ctx, b.Match)
	if err != nil {
		return core.Answer{}, err
	}
	isHere := func(b match.Board) bool { return b.Place.Community == ask.Where.Community }
	if _, plays := m.SeatOf(ask.Who); !plays && !slices.ContainsFunc(m.Boards(), isHere) {
		return core.Answer{}, match.ErrNotPlayer
	}
	page, err := l.Site.Game(ctx, m.ID)
	if err != nil {
		return core.Answer{}, err
	}
	return l.handOut(ctx, ask, core.LinkTo(linkToGame, m.ID), page)
}

// handOut gives the sender, and nobody else, a link that opens a page as them.
func (l links) handOut(ctx context.Context, ask core.Ask, word string, page site.Path) (core.Answer, error) {
	if ask.Traits.Pages { // or a session could make others, which would outlast it
		return core.Answer{}, core.ErrOldButton
	}
	return ask.Confide(ctx, word, func(ctx context.Context, ask core.Ask) (core.Answer, error) {
		token := site.NewToken()
		pass := record.Pass{Kind: record.SignIn, Who: ask.Who, Expires: l.Now().Add(site.SignInLife)}
		if _, err := l.store.SavePass(ctx, token.Hash(), pass); err != nil {
			return core.Answer{}, err
		}
		open := view.Button{Label: labelOpen.With(), Link: view.Link{URL: l.Site.URL(site.SignIn(page, token)), App: l.Site.URL(page)}}
		m := view.Message{Text: sayYourLink.With(), Pads: []view.Pad{view.PadOf(open)}}
		return core.Show(view.View{Message: m, Audience: view.AskerOnly, Placing: view.Passing}), nil
	})
}
