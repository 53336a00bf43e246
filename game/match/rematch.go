package match

import (
	"context"
	"errors"
	"time"

	"lolbot/game"
)

// Rematch asks for another match after m. Against the computer it begins at
// once. Between people it begins, with the seats swapped, when both have asked,
// and After is then the new match. The first wish lapses as an invitation does.
// A rematch that has begun already is [ErrStale].
func (s *Service) Rematch(ctx context.Context, a Action, m Match) (Change, error) {
	return retry(func() (Change, error) {
		seat, ok := m.SeatOf(a.Who)
		switch {
		case !ok:
			return Change{m, m}, ErrNotPlayer
		case m.Phase != Finished:
			return Change{m, m}, ErrNotOver
		case m.Purpose == Daily:
			return Change{m, m}, ErrOneAttempt
		case m.Next != 0:
			return Change{m, m}, ErrStale
		case m.Seats[seat.Other()].ID == Forgotten || m.Ending == Declined || !m.Solo() && m.Seats[seat.Other()].Touched.IsZero():
			return Change{m, m}, ErrNoRematch
		}
		asked := Change{m, m}
		if s.offerHasLapsed(m) {
			asked.After.dropRematch()
		}
		s.touch(&asked.After, seat, a)
		asked.After.Seats[seat].WantsRematch = true
		asked.After.Version++
		asked.After.Revision++
		if !m.Solo() {
			if err := s.checkRoom(ctx, a.Who); err != nil {
				return Change{m, m}, err
			}
			if !asked.After.Seats[seat.Other()].WantsRematch {
				asked.After.OfferEnds = s.options.Now().Add(s.options.TurnTimeout)
				return asked, s.saveOrReload(ctx, a.Event, &m, asked)
			}
		}
		next, err := s.successor(ctx, a, asked.After, seat)
		if err != nil {
			return Change{m, m}, err
		}
		asked.After.Next, asked.After.OfferEnds = next.ID, time.Time{}
		return Change{asked.Before, next}, s.saveOrReload(ctx, a.Event, &m, asked, Change{After: next})
	})
}

// DropRematch withdraws the actor's wish for a rematch, or declines their opponent's. With none, it is [ErrStale].
func (s *Service) DropRematch(ctx context.Context, a Action, m Match) (Change, error) {
	return s.update(ctx, a.Event, m, func(m *Match) error {
		seat, ok := m.SeatOf(a.Who)
		switch {
		case !ok:
			return ErrNotPlayer
		case m.Next != 0 || !m.Seats[game.First].WantsRematch && !m.Seats[game.Second].WantsRematch:
			return ErrStale
		}
		s.touch(m, seat, a)
		m.dropRematch()
		return nil
	})
}

// LapseRematch drops a wish for a rematch whose time has run out. With no such wish, it is [ErrStale].
func (s *Service) LapseRematch(ctx context.Context, m Match) (Change, error) {
	return s.update(ctx, "", m, func(m *Match) error {
		if !s.offerHasLapsed(*m) {
			return ErrStale
		}
		m.dropRematch()
		return nil
	})
}

func (s *Service) offerHasLapsed(m Match) bool {
	return !m.OfferEnds.IsZero() && !m.OfferEnds.After(s.options.Now())
}

func (m *Match) dropRematch() {
	m.Seats[game.First].WantsRematch, m.Seats[game.Second].WantsRematch, m.OfferEnds = false, false, time.Time{}
	m.Version++
}

// successor returns the rematch of m, which the actor has asked for from seat.
func (s *Service) successor(ctx context.Context, a Action, m Match, seat game.Seat) (Match, error) {
	a = Action{Who: a.Who, Where: m.Place}
	if m.Solo() {
		running, err := s.store.InSlot(ctx, m.Place.ID, soloSlot(a.Who.ID, m.Kind))
		switch {
		case errors.Is(err, ErrNotFound):
			next, err := s.newSolo(ctx, a, Plan{Kind: m.Kind, Setup: m.Setup, Level: s.games[m.Kind].LevelAfter(m), Seat: seat})
			next.Seats[seat].Place = m.Seats[seat].Place
			return next.takingOver(m), err
		case err != nil:
			return m, err
		case running.Board == m.Board && m.Board != "": // a double tap
			return m, ErrStale
		}
		return m, ErrBusy
	}
	next, err := s.newMatch(a, Plan{Kind: m.Kind, Setup: m.Setup, Seat: seat.Other()})
	for old, player := range m.Seats {
		old := game.Seat(old)
		next.Seats[old.Other()] = Player{Person: player.Person, Touched: player.Touched, Place: player.Place, Score: m.Score(old)}
	}
	if m.Earlier != nil { // the seats have been swapped once already
		next.Seats[game.First], next.Seats[game.Second], next.Host = next.Seats[game.Second], next.Seats[game.First], seat
	}
	s.setTerms(&next, m.Duel)
	next.Clock, next.Friendly = m.Clock, next.Friendly || m.Friendly
	s.begin(&next)
	return next.takingOver(m), err
}

// takingOver returns m on the boards of the match before it.
func (m Match) takingOver(before Match) Match {
	m.Board, m.Owner, m.Language, m.Away, m.Claim = before.Board, before.Owner, before.Language, before.Away, before.Claim
	return m
}
