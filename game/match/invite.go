package match

import (
	"context"
	"errors"
	"slices"
)

// Invite offers a match to guest, or to anyone if guest is zero. If the same
// invitation is open already, it takes the new plan, and Before is not zero.
func (s *Service) Invite(ctx context.Context, a Action, plan Plan, guest Person) (Change, error) {
	if guest.Is(a.Who) {
		return Change{}, ErrSelf
	}
	slot := inviteSlot(a.Who.ID, guest, plan.Kind)
	if plan.WithCode {
		slot = "" // each code is for another friend
	}
	return retry(func() (Change, error) {
		m, err := s.newInvitation(a, plan, guest, slot)
		if err != nil {
			return Change{}, err
		}
		old, err := s.store.InSlot(ctx, a.Where.ID, slot)
		if err == nil {
			m.ID, m.Version, m.Revision = old.ID, old.Version, old.Revision+1
			if m.offersOtherThan(old) {
				m.Version++ // its buttons offer another game now
			}
			if m.Board == "" {
				m.Board = old.Board
			}
		} else if errors.Is(err, ErrNotFound) {
			err = s.checkRoom(ctx, a.Who)
		}
		if err != nil {
			return Change{}, err
		}
		return Change{old, m}, s.save(ctx, a.Event, Change{old, m})
	})
}

// Revise changes an invitation's set-up, format and clock to what revise makes of them.
// For anyone but its host, it is [ErrNotPlayer].
func (s *Service) Revise(ctx context.Context, a Action, m Match, revise func(Plan) Plan) (Change, error) {
	return s.update(ctx, a.Event, m, func(m *Match) error {
		if !m.Seats[m.Host].Is(a.Who) {
			return ErrNotPlayer
		} else if m.Phase != Invited {
			return ErrStale
		}
		before, plan := *m, revise(Plan{Setup: m.Setup, Duel: m.Duel, Clock: m.Clock})
		m.Setup, m.Clock = plan.Setup, plan.Clock
		if s.setTerms(m, plan.Duel); m.offersOtherThan(before) {
			m.Version++
		}
		s.answer(m, a)
		return m.damage
	})
}

func (m Match) offersOtherThan(old Match) bool {
	return m.Host != old.Host || !slices.Equal(m.Setup, old.Setup) || m.Duel != old.Duel || m.Clock != old.Clock
}

// Sit seats the actor at the match of the message that they pressed. The first
// to press creates it from plan.
func (s *Service) Sit(ctx context.Context, a Action, plan Plan) (Change, error) {
	slot := messageSlot(a.Pressed)
	return retry(func() (Change, error) {
		m, err := s.replayed(s.store.InSlot(ctx, a.Where.ID, slot))
		if err == nil {
			return s.Join(ctx, a, m, m.Version)
		}
		if errors.Is(err, ErrNotFound) {
			err = s.checkRoom(ctx, a.Who)
		}
		if err != nil {
			return Change{}, err
		}
		if m, err = s.newInvitation(a, plan, Person{}, slot); err != nil {
			return Change{}, err
		}
		return Change{After: m}, s.save(ctx, a.Event, Change{After: m})
	})
}

func (s *Service) newInvitation(a Action, plan Plan, guest Person, slot Slot) (Match, error) {
	m, err := s.newMatch(a, plan)
	if err != nil {
		return m, err
	}
	m.Seats[m.Host.Other()].Person, m.Slot, m.Clock = guest, slot, plan.Clock
	if plan.WithCode {
		m.Code = s.newCode()
	}
	s.setTerms(&m, plan.Duel)
	s.startClock(&m)
	return m, nil
}

// Join accepts the version of an invitation that the actor saw. Of several who
// try at once, one is seated. A guest from another place gets a board there, and
// one from another community makes the match a friendly.
func (s *Service) Join(ctx context.Context, a Action, m Match, version int) (Change, error) {
	return s.update(ctx, a.Event, m, func(m *Match) error {
		_, seated := m.SeatOf(a.Who)
		guest := m.Host.Other()
		switch {
		case m.Phase == Finished || m.Phase == Running && seated:
			return ErrStale
		case m.Phase == Running:
			return ErrSeatTaken
		case m.Version != version: // the host has changed the offer
			return ErrStale
		case m.Seats[m.Host].Is(a.Who):
			return ErrSelf
		case !seated && m.Seats[guest].Person != Person{}:
			return ErrNotInvited
		}
		if m.Code != "" {
			m.addBoard(a)
			m.Friendly = m.Friendly || a.Where.Community != m.Place.Community
		}
		s.touch(m, guest, a)
		m.Version++
		m.freeSlot()
		s.begin(m)
		return s.checkRoom(ctx, a.Who)
	})
}

// checkRoom applies MaxOpen. Matches against the computer do not count: they
// never expire, so one in a deleted channel would count for ever.
func (s *Service) checkRoom(ctx context.Context, who Person) error {
	if s.options.MaxOpen == 0 {
		return nil
	}
	open, err := s.Open(ctx, who)
	withPeople := 0
	for _, m := range open {
		if !m.Solo() {
			withPeople++
		}
	}
	if withPeople >= s.options.MaxOpen {
		return ErrTooMany
	}
	return err
}
