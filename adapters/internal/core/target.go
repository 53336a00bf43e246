package core

import (
	"context"
	"errors"
	"slices"
	"time"

	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game"
	"lolbot/game/match"
)

// A targetStore finds the match that a message or a rematch is about.
type targetStore interface {
	ShownBy(context.Context, match.MessageID) (match.ID, error)
	LastEnded(context.Context, match.UserID, match.PlaceID, game.Kind) (match.ID, error)
}

// targets finds the match that a request is about. Where it takes a game, nil stands for any.
type targets struct {
	*Kit
	store targetStore
}

// about returns the handler of a command that is about the match which find finds.
func about(find func(context.Context, Ask, *present.Game) (match.Match, error), handle MatchHandler) Handler {
	return func(ctx context.Context, ask Ask) (Answer, error) {
		m, err := find(ctx, ask, ask.game)
		if err != nil {
			return Answer{}, err
		}
		return handle(ctx, ask, m)
	}
}

// onMatch is [On] for buttons that name a match, which must have a board where
// they were pressed. A page needs none, and so takes presses from its players alone.
func onMatch[S any, P subject[S]](t targets, idOf func(S) match.ID, handle func(context.Context, Ask, S, view.Action, match.Match) (Answer, error)) Format {
	return On[S, P](func(ctx context.Context, ask Ask, s S, action view.Action) (Answer, error) {
		m, err := t.Matches.Match(ctx, idOf(s))
		if err != nil {
			return Answer{}, err
		}
		if _, plays := m.SeatOf(ask.Who); ask.Traits.Pages && (!plays || m.Phase == match.Invited && !m.Seats[m.Host].Is(ask.Who)) {
			return Answer{}, match.ErrNotPlayer
		} else if ask.Traits.Pages {
			return handle(ctx, ask, s, action, m)
		}
		board, ok := boardUnder(ask, m)
		if !ok {
			return Answer{}, ErrElsewhere
		}
		// A platform may hide even a board.
		ask.Where, ask.Traits.PrivateMessage = board.Place, ask.Traits.PrivateMessage && board.Message != ask.Pressed
		answer, err := handle(ctx, ask, s, action, m)
		return answer.For(ask), err
	})
}

// ErrElsewhere refuses a press on what belongs to another community.
var ErrElsewhere = sayElsewhere.Refuse()

func boardUnder(ask Ask, m match.Match) (match.Board, bool) {
	if board, ok := m.BoardIn(ask.Where.ID); ok {
		return board, board.Place.Community == ask.Where.Community
	}
	for _, board := range m.Boards() { // a press on a very old message may not know its topic
		if board.Place.Community == ask.Where.Community {
			return board, true
		}
	}
	return match.Board{}, false
}

func kindOf(g *present.Game) game.Kind {
	if g == nil {
		return ""
	}
	return g.Rules.Kind
}

func isOf(g *present.Game, m match.Match) bool { return g == nil || m.Kind == g.Rules.Kind }

// repliedTo returns the match whose board or ping the command replies to, if there is one.
func (t targets) repliedTo(ctx context.Context, ask Ask, g *present.Game) (m match.Match, found bool, err error) {
	if ask.RepliesTo == "" {
		return m, false, nil
	}
	id, err := t.store.ShownBy(ctx, ask.RepliesTo)
	if errors.Is(err, match.ErrNotFound) {
		return m, false, nil
	} else if err == nil {
		m, err = t.Matches.Match(ctx, id)
	}
	if err == nil {
		m, err = t.Matches.Latest(ctx, m)
	}
	if _, plays := m.SeatOf(ask.Who); err == nil && !plays {
		err = match.ErrNotPlayer
	} else if err == nil && !isOf(g, m) {
		err = sayOtherGame.Refuse(text.Of(string(m.Kind)))
	}
	return m, true, err
}

// open returns the match that a command replies to, or else the open one in this
// place that the sender last touched, against the person whom it names.
func (t targets) open(ctx context.Context, ask Ask, g *present.Game) (match.Match, error) {
	m, _, err := t.ranked(ctx, ask, g)
	return m, err
}

// ranked is open, and also reports whether the sender may have touched another match here since.
func (t targets) ranked(ctx context.Context, ask Ask, g *present.Game) (m match.Match, overtaken bool, err error) {
	if m, found, err := t.repliedTo(ctx, ask, g); found {
		return m, true, err
	}
	open, err := t.Matches.Open(ctx, ask.Who)
	if err != nil {
		return m, false, err
	}
	here := slices.DeleteFunc(slices.Clone(open), func(m match.Match) bool { return !hasBoardIn(m, ask.Where.ID) })
	i := slices.IndexFunc(here, func(m match.Match) bool { return isOf(g, m) })
	if ask.namesSomeone() {
		against := slices.IndexFunc(here, func(m match.Match) bool { return isOf(g, m) && isAgainstNamed(ask, m) })
		if against >= 0 {
			i = against
		} else if i >= 0 && ask.RepliesTo == "" { // a reply may be mere conversation
			return m, false, sayNoGameWith.Refuse(text.NameOf(ask.Mentioned))
		}
	}
	switch {
	case i >= 0:
		return here[i], i > 0, nil
	case g == nil:
		return m, false, sayNoGameAtAll.Refuse()
	case slices.ContainsFunc(open, func(m match.Match) bool { return isOf(g, m) && m.Phase == match.Running }):
		return m, false, sayNoGameHere.Refuse(g.Title(), text.Of(string(g.Rules.Kind)))
	}
	return m, false, sayNoGame.Refuse(g.Title(), text.Of(string(g.Rules.Kind)))
}

func hasBoardIn(m match.Match, place match.PlaceID) bool {
	_, ok := m.BoardIn(place)
	return ok
}

// isAgainstNamed reports whether the sender's opponent is whom they have named, if anyone.
func isAgainstNamed(ask Ask, m match.Match) bool {
	if !ask.namesSomeone() {
		return true
	}
	seat, _ := m.SeatOf(ask.Who)
	opponent := m.Seats[seat.Other()].Person
	return ask.Mentioned.Is(opponent) || opponent.Is(ask.Mentioned)
}

// finished returns the match that a command replies to, or else the sender's last result here.
func (t targets) finished(ctx context.Context, ask Ask, g *present.Game) (match.Match, error) {
	if m, found, err := t.repliedTo(ctx, ask, g); found {
		return m, err
	}
	m, err := t.Matches.LastFinished(ctx, ask.Action, kindOf(g))
	if errors.Is(err, match.ErrNotFound) {
		err = sayNothingFinished.Refuse()
	}
	return m, err
}

// ended is finished for a rematch: a game that did not count may be played again too.
func (t targets) ended(ctx context.Context, ask Ask, g *present.Game) (match.Match, error) {
	if ask.RepliesTo != "" {
		return t.finished(ctx, ask, g)
	}
	id, err := t.store.LastEnded(ctx, ask.Who.ID, ask.Where.ID, kindOf(g))
	if errors.Is(err, match.ErrNotFound) {
		return match.Match{}, sayNothingFinished.Refuse()
	} else if err != nil {
		return match.Match{}, err
	}
	return t.Matches.Match(ctx, id)
}

// played is finished for a review: a game that did not count has one too, unless nobody moved in it.
func (t targets) played(ctx context.Context, ask Ask, g *present.Game) (match.Match, error) {
	m, err := t.finished(ctx, ask, g)
	last, failure := t.ended(ctx, ask, g)
	if err != nil || failure == nil && present.CanReview(last) && last.MovedAt.After(m.MovedAt) {
		return last, failure
	}
	return m, nil
}

// endedSince returns the sender's last game here to have ended, if they have played in it since a time.
func (t targets) endedSince(ctx context.Context, ask Ask, since time.Time) (match.Match, bool) {
	m, err := t.ended(ctx, ask, nil)
	seat, _ := m.SeatOf(ask.Who)
	begun := m.Solo() || m.Ending != match.Declined && !m.Seats[m.Host.Other()].Touched.IsZero()
	return m, err == nil && m.Phase == match.Finished && begun && m.Seats[seat].Touched.After(since)
}

// isBuried reports whether the sender has finished a game of another kind since anything happened in m. A bare move is then not for m.
func (t targets) isBuried(ctx context.Context, ask Ask, m match.Match) bool {
	seat, _ := m.SeatOf(ask.Who)
	ended, ok := t.endedSince(ctx, ask, m.Seats[seat].Touched)
	return ok && ended.Kind != m.Kind && ended.MovedAt.After(m.MovedAt) && ask.RepliesTo == ""
}
