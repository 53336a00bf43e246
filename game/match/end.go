package match

import (
	"context"
	"errors"
	"time"

	"lolbot/game"
)

// Resign gives up a running match, or an invitation.
func (s *Service) Resign(ctx context.Context, a Action, m Match) (Change, error) {
	return s.leave(ctx, a, m, Running)
}

// Decline ends an invitation: its guest declines it, or its host withdraws it.
func (s *Service) Decline(ctx context.Context, a Action, m Match) (Change, error) {
	return s.leave(ctx, a, m, Invited)
}

// Void ends a match or an invitation with no result. One that is over is [ErrStale].
func (s *Service) Void(ctx context.Context, m Match) (Change, error) {
	return s.update(ctx, "", m, func(m *Match) error {
		if m.Phase == Finished {
			return ErrStale
		}
		m.finish(Voided, game.Undecided)
		m.Version++
		m.MovedAt = s.options.Now()
		return nil
	})
}

// leave gives up the actor's seat, unless m has got beyond a phase.
func (s *Service) leave(ctx context.Context, a Action, m Match, latest Phase) (Change, error) {
	return s.update(ctx, a.Event, m, func(m *Match) error {
		seat, ok := m.SeatOf(a.Who)
		switch {
		case !ok:
			return ErrNotPlayer
		case m.Phase > latest:
			return ErrStale
		}
		s.touch(m, seat, a)
		s.giveUp(m, seat)
		return nil
	})
}

func (s *Service) giveUp(m *Match, seat game.Seat) {
	m.Version++
	m.MovedAt = s.options.Now()
	switch {
	case m.Phase == Invited && seat != m.Host:
		m.finish(Declined, game.Undecided)
	case m.Purpose == Daily && m.state != nil: // it shows the code, so it counts even before a guess
		m.finish(Resigned, game.WinFor(seat.Other()))
	default:
		s.forfeit(m, seat, Resigned, Withdrawn)
	}
}

// forfeit ends a match against a seat. Unless both have moved it does not count,
// except that a tournament needs a result, which then moves no rating.
func (s *Service) forfeit(m *Match, loser game.Seat, counted, uncounted Ending) {
	begun := s.hasMoved(*m, loser) && (m.Solo() || s.hasMoved(*m, loser.Other()))
	if m.Phase == Invited || !begun && m.Round == 0 {
		m.finish(uncounted, game.Undecided)
		return
	}
	m.Friendly = m.Friendly || !begun
	m.finish(counted, game.WinFor(loser.Other()))
}

// hasMoved reports whether a seat has made a move of its own. In a damaged match, none has.
func (s *Service) hasMoved(m Match, seat game.Seat) bool {
	if m.state == nil || m.Earlier != nil {
		return m.state != nil
	}
	state := s.games[m.Kind].Rules.Start(m.Setup)
	for i, move := range m.Moves {
		if i >= m.Opening && state.SeenBy(game.Onlooker).Turn() == seat {
			return true
		}
		state, _ = state.Play(move) // it has replayed before
	}
	return false
}

// Expire ends some of a platform's matches whose time has run out, and returns
// them. Of several services that try, one gets each match.
func (s *Service) Expire(ctx context.Context, platform Platform) ([]Match, error) {
	overdue, err := s.store.Overdue(ctx, platform, s.options.Now())
	var ended []Match
	for _, m := range overdue {
		m, _ = s.replayed(m, nil)
		c, failure := s.TimeOut(ctx, m)
		if failure == nil {
			ended = append(ended, c.After)
		} else if !errors.Is(failure, ErrStale) {
			err = failure
		}
	}
	return ended, err
}

// TimeOut ends a match whose time has run out. Any other is [ErrStale].
func (s *Service) TimeOut(ctx context.Context, m Match) (Change, error) {
	return s.whileOverdue(ctx, m, func(m *Match) {
		if m.state == nil {
			m.finish(Lapsed, game.Undecided)
		} else {
			s.forfeit(m, m.state.SeenBy(game.Onlooker).Turn(), TimedOut, Lapsed)
		}
		m.Version++
		m.MovedAt = s.options.Now()
	})
}

// Extend gives a match whose time has run out a new deadline. Any other is [ErrStale].
func (s *Service) Extend(ctx context.Context, m Match, deadline time.Time) (Change, error) {
	return s.whileOverdue(ctx, m, func(m *Match) { m.Deadline = deadline })
}

func (s *Service) whileOverdue(ctx context.Context, m Match, edit func(*Match)) (Change, error) {
	return s.update(ctx, "", m, func(m *Match) error {
		if m.Deadline.IsZero() || m.Deadline.After(s.options.Now()) {
			return ErrStale
		}
		edit(m)
		return nil
	})
}

// Forget gives up a person's matches and then erases the person. It returns
// the matches that it ended, without the person in them.
func (s *Service) Forget(ctx context.Context, who Person) ([]Match, error) {
	unfinished, err := s.store.Unfinished(ctx, who.ID)
	if err != nil {
		return nil, err
	}
	var ended []Match
	for _, m := range unfinished {
		m, _ = s.replayed(m, nil)
		c, err := s.Resign(ctx, Action{Who: who}, m)
		if errors.Is(err, ErrStale) {
			continue
		} else if err != nil {
			return nil, err
		}
		seat, _ := c.After.SeatOf(who)
		c.After.Seats[seat].Person = Person{ID: Forgotten}
		ended = append(ended, c.After)
	}
	return ended, s.store.Erase(ctx, who)
}
