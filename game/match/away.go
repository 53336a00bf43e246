package match

import (
	"context"
	"slices"
)

// A Board shows a match in one place.
type Board struct {
	Place    Place
	Message  MessageID // empty until it is posted
	Owner    UserID    // whose private chat the place is, if anyone's
	Language Language  // of whoever first asked for it
}

// Boards returns the home board, and then those that are away.
func (m Match) Boards() []Board { return append([]Board{m.home()}, m.Away...) }

func (m Match) home() Board { return Board{m.Place, m.Board, m.Owner, m.Language} }

// BoardIn returns the board in a place, or else the home board and false.
func (m Match) BoardIn(place PlaceID) (Board, bool) {
	if i := m.awayIn(place); i >= 0 {
		return m.Away[i], true
	}
	return m.home(), m.Place.ID == place
}

func (m Match) awayIn(place PlaceID) int {
	return slices.IndexFunc(m.Away, func(b Board) bool { return b.Place.ID == place })
}

// setMessage makes a message the board in a place, or else the home board.
func (m *Match) setMessage(place PlaceID, message MessageID) {
	if i := m.awayIn(place); i >= 0 {
		m.Away = slices.Clone(m.Away)
		m.Away[i].Message = message
	} else {
		m.Board = message
	}
}

// addBoard gives m a board where an action was made, unless it has one.
func (m *Match) addBoard(a Action) {
	if _, ok := m.BoardIn(a.Where.ID); !ok && a.Where.ID != "" {
		m.Away = append(slices.Clip(m.Away), Board{Place: a.Where, Owner: a.owner(), Language: a.Language})
	}
}

func (a Action) owner() UserID {
	if a.Private {
		return a.Who.ID
	}
	return ""
}

// OpenHere gives the actor's match a board where they are, and makes it the one that they last used.
func (s *Service) OpenHere(ctx context.Context, a Action, m Match) (Change, error) {
	return s.update(ctx, a.Event, m, func(m *Match) error {
		seat, ok := m.SeatOf(a.Who)
		if !ok {
			return ErrNotPlayer
		}
		m.addBoard(a)
		s.touch(m, seat, a)
		return nil
	})
}

// OpenInPrivate has a match's board posted anew in a player's private chat.
func (s *Service) OpenInPrivate(ctx context.Context, m Match, who Person, private Place) (Change, error) {
	return s.update(ctx, "", m, func(m *Match) error {
		if _, ok := m.SeatOf(who); !ok {
			return ErrNotPlayer
		}
		m.addBoard(Action{Who: who, Where: private, Private: true})
		m.setMessage(private.ID, "")
		s.claim(m, private.ID)
		return nil
	})
}

// SetBoard records the message that now shows a match at home.
func (s *Service) SetBoard(ctx context.Context, id ID, board MessageID) (Change, error) {
	return s.SetBoardIn(ctx, BoardID{Match: id}, board)
}

// SetBoardIn records the message that now shows a match in a place, or else at home.
func (s *Service) SetBoardIn(ctx context.Context, id BoardID, message MessageID) (Change, error) {
	m, err := s.Match(ctx, id.Match)
	if err != nil {
		return Change{}, err
	}
	return s.update(ctx, "", m, func(m *Match) error {
		m.setMessage(id.Place, message)
		board, _ := m.BoardIn(id.Place)
		s.claim(m, board.Place.ID)
		return nil
	})
}
