package moderation

import (
	"context"
	"errors"
	"slices"

	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/view"
	"lolbot/game/match"
)

// enforce takes a banned person out of all that is going on, and returns the edits of the boards
// that the courier will not make. It can be done twice, which finishes a ban that a kill has cut short.
func (m moderator) enforce(ctx context.Context, ask core.Ask, who match.Person) (edits []view.View, err error) {
	// Tournaments hear of it first, and so give the voided duel to the opponent.
	if err := m.Announce(ctx, core.Event{Kind: core.MemberBanned, Where: ask.Where, Who: who, By: ask.Who}); err != nil {
		return nil, err
	}
	games, err := m.gamesHere(ctx, ask, who.ID)
	for _, g := range games {
		ended, err := m.end(ctx, g, ask.Who)
		if err != nil && !errors.Is(err, match.ErrStale) {
			return nil, err
		} else if g.Solo() {
			edits = append(edits, m.Boards.Refresh(ctx, ended.After, g.Place.ID)...)
		}
	}
	return edits, err
}

// end keeps an administrator from escaping a lost game by a ban.
func (m moderator) end(ctx context.Context, g match.Match, admin match.Person) (match.Change, error) {
	if isPlaying(g, admin) {
		return m.Matches.Resign(ctx, match.Action{Who: admin}, g)
	}
	return m.Matches.Void(ctx, g)
}

func isPlaying(g match.Match, who match.Person) bool {
	_, seated := g.SeatOf(who)
	return seated && g.Phase == match.Running
}

// gamesHere returns a person's running games and invitations that have a board in the sender's community.
func (m moderator) gamesHere(ctx context.Context, ask core.Ask, user match.UserID) (games []match.Match, err error) {
	unfinished, err := m.store.Unfinished(ctx, user)
	for _, g := range unfinished {
		if !slices.ContainsFunc(g.Boards(), func(b match.Board) bool { return b.Place.Community == ask.Where.Community }) {
			continue
		}
		if g, err = m.Matches.Match(ctx, g.ID); err != nil { // with its position
			return nil, err
		}
		games = append(games, g)
	}
	return games, err
}
