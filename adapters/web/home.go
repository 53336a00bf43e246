package web

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/site"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/web/internal/page"
	"lolbot/game/match"
)

const finishedPerPage = 8

func (a *Adapter) home(v *visit) (page.Page, error) {
	home := page.Home{MayPlay: a.mayPlay(v), HasPreferences: a.mayPlay(v) || !v.isNew()}
	if !home.MayPlay {
		home.Closed = sayUninvited.With()
	}
	for _, g := range a.kit.Games {
		home.Games = append(home.Games, page.Game{Kind: g.Rules.Kind, Title: g.Title(), Goal: g.Guide.Goal.With(), Path: "new/" + site.Path(g.Rules.Kind)})
	}
	if v.session.Who.Name != "" {
		home.Who = text.NameOf(v.session.Who)
	}
	err := a.listGames(v, &home)
	return page.Page{Title: siteName, Path: page.Root, Body: home}, err
}

// listGames puts those first in which a person awaits the visitor's move.
func (a *Adapter) listGames(v *visit, home *page.Home) error {
	if v.isNew() {
		return nil
	}
	below, err := strconv.ParseInt(v.Form.Get("below"), 36, 64)
	if err != nil {
		below = math.MaxInt64
	}
	running, unread := a.kit.Matches.Open(v.Context(), v.session.Who)
	finished, err := a.store.History(v.Context(), v.user(), match.ID(below), finishedPerPage+1)
	if err := cmp.Or(unread, err); err != nil {
		return err
	}
	if len(finished) > finishedPerPage {
		finished = finished[:finishedPerPage]
		home.Older = page.Root + "?below=" + site.Path(strconv.FormatInt(int64(finished[len(finished)-1].ID), 36))
	}
	for _, m := range slices.Concat(running, finished) {
		entry := a.entryOf(m, v.session.Who)
		if entry.Path, err = a.kit.Site.Game(v.Context(), m.ID); err != nil {
			return err
		}
		switch {
		case m.Phase == match.Finished:
			home.Finished = append(home.Finished, entry)
		case entry.Urgent:
			home.Running = slices.Insert(home.Running, 0, entry)
		default:
			home.Running = append(home.Running, entry)
		}
	}
	return nil
}

func (a *Adapter) entryOf(m match.Match, who match.Person) page.Entry {
	seat, _ := m.SeatOf(who)
	entry := page.Entry{Kind: m.Kind, Title: a.kit.Painter.ListedTitle(m), Opponent: present.Computer.With()}
	if !m.Solo() {
		entry.Opponent = text.PlayerName(m.Seats[seat.Other()].Person)
	}
	_, notToMove := m.ViewToMove(who, m.Version)
	switch winner, won := m.Outcome.Winner(); {
	case m.Phase == match.Invited:
		entry.Opponent, entry.State = nil, labelInvitation.With()
	case m.Phase == match.Running && notToMove == nil:
		entry.State, entry.Urgent = labelYourMove.With(), !m.Solo()
	case m.Phase == match.Running:
		entry.State = labelTheirMove.With()
	case m.Proxy != "":
		entry.State = labelWatched.With()
	case !won:
		entry.State = labelDrawn.With()
	case winner == seat:
		entry.State = labelWon.With()
	default:
		entry.State = labelLost.With()
	}
	return entry
}
