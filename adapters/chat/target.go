package chat

import (
	"context"
	"errors"
	"slices"

	"lolbot/adapters/internal/text"
	"lolbot/game"
	"lolbot/game/match"
)

// A targetStore finds the match that a message or a rematch is about.
type targetStore interface {
	ShownBy(context.Context, match.MessageID) (match.ID, error)
	LastEnded(context.Context, match.UserID, match.PlaceID, game.Kind) (match.ID, error)
}

// kind is empty, which stands for any, if g is nil.
func (g *offering) kind() game.Kind {
	if g == nil {
		return ""
	}
	return g.Rules.Kind
}

func (g *offering) covers(m match.Match) bool { return g == nil || m.Kind == g.Rules.Kind }

// repliedTo returns the match whose board or ping the command replies to, if there is one.
func (x *exchange) repliedTo(ctx context.Context, g *offering) (m match.Match, found bool, err error) {
	store, ok := x.config.Store.(targetStore)
	if !ok || x.RepliesTo == "" {
		return m, false, nil
	}
	id, err := store.ShownBy(ctx, x.RepliesTo)
	if errors.Is(err, match.ErrNotFound) {
		return m, false, nil
	} else if err == nil {
		m, err = x.matches.Match(ctx, id)
	}
	if err == nil {
		m, err = x.matches.Latest(ctx, m)
	}
	if _, plays := m.SeatOf(x.Who); err == nil && !plays {
		err = match.ErrNotPlayer
	} else if err == nil && !g.covers(m) {
		err = sayOtherGame.Refuse(text.Of(string(m.Kind)))
	}
	return m, true, err
}

// target returns the match that a command is about, of one game or of any if g
// is nil: the one that it replies to, or else the open one in this place that the
// sender last touched, against the person whom it names.
func (x *exchange) target(ctx context.Context, g *offering) (match.Match, error) {
	m, _, err := x.rankedTarget(ctx, g)
	return m, err
}

// rankedTarget also reports whether the sender may have touched another match here since.
func (x *exchange) rankedTarget(ctx context.Context, g *offering) (m match.Match, overtaken bool, err error) {
	if m, found, err := x.repliedTo(ctx, g); found {
		return m, true, err
	}
	open, err := x.matches.Open(ctx, x.Who)
	if err != nil {
		return m, false, err
	}
	here := slices.DeleteFunc(open, func(m match.Match) bool { return !hasBoardIn(m, x.Where.ID) })
	i := slices.IndexFunc(here, g.covers)
	if x.namesSomeone() {
		against := slices.IndexFunc(here, func(m match.Match) bool { return g.covers(m) && isAgainst(m, x.Who, x.Mentioned) })
		if against >= 0 {
			i = against
		} else if i >= 0 && x.RepliesTo == "" { // a reply may be mere conversation
			return m, false, sayNoGameWith.Refuse(text.NameOf(x.Mentioned))
		}
	}
	switch {
	case i >= 0:
		return here[i], i > 0, nil
	case g == nil:
		return m, false, sayNoGameAtAll.Refuse()
	}
	return m, false, sayNoGame.Refuse(g.title(), text.Of(string(g.Rules.Kind)))
}

func hasBoardIn(m match.Match, place match.PlaceID) bool {
	_, ok := m.BoardIn(place)
	return ok
}

func isAgainst(m match.Match, who, named match.Person) bool {
	seat, _ := m.SeatOf(who)
	opponent := m.Seats[seat.Other()].Person
	return named.Is(opponent) || opponent.Is(named)
}

// finishedTarget returns the match that a command replies to, or else the sender's last result here.
func (x *exchange) finishedTarget(ctx context.Context, g *offering) (match.Match, error) {
	if m, found, err := x.repliedTo(ctx, g); found {
		return m, err
	}
	m, err := x.matches.LastFinished(ctx, x.Action, g.kind())
	if errors.Is(err, match.ErrNotFound) {
		err = sayNothingFinished.Refuse()
	}
	return m, err
}

// rematchTarget is finishedTarget, but a game that did not count may be played again too.
func (x *exchange) rematchTarget(ctx context.Context, g *offering) (match.Match, error) {
	store, ok := x.config.Store.(targetStore)
	if !ok || x.RepliesTo != "" {
		return x.finishedTarget(ctx, g)
	}
	id, err := store.LastEnded(ctx, x.Who.ID, x.Where.ID, g.kind())
	if errors.Is(err, match.ErrNotFound) {
		return match.Match{}, sayNothingFinished.Refuse()
	} else if err != nil {
		return match.Match{}, err
	}
	return x.matches.Match(ctx, id)
}
