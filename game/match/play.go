package match

import (
	"context"
	"fmt"
	"slices"

	"lolbot/game"
)

// ViewToMove returns the actor's view of m if they may move in it, and otherwise the
// reason why not. Version is the one that they saw.
func (m Match) ViewToMove(who Person, version int) (game.View, error) {
	seat, ok := m.SeatOf(who)
	switch {
	case !ok:
		return nil, ErrNotPlayer
	case m.Phase == Invited:
		return nil, ErrNotStarted
	case m.Phase == Finished || m.Version != version:
		return nil, ErrStale
	}
	view, err := m.SeenBy(seat)
	if err == nil && view.Turn() != seat {
		return nil, ErrNotTurn
	}
	return view, err
}

// takeTurn saves what act makes of m, if it is the actor's turn at that version.
func (s *Service) takeTurn(ctx context.Context, a Action, m Match, version int, act func(*Match, game.View) error) (Change, error) {
	return s.update(ctx, a.Event, m, func(m *Match) error {
		view, err := m.ViewToMove(a.Who, version)
		if err != nil {
			return err
		}
		s.touch(m, view.Turn(), a)
		return act(m, view)
	})
}

// Play makes the actor's move and the computer's reply, and saves them together.
func (s *Service) Play(ctx context.Context, a Action, m Match, version int, move game.Move) (Change, error) {
	return s.takeTurn(ctx, a, m, version, func(m *Match, view game.View) error {
		m.Seats[view.Turn()].Draft = ""
		if err := s.apply(m, move); err != nil {
			return fmt.Errorf("%w: %w", ErrIllegal, err)
		}
		m.Version++
		s.startClock(m)
		return s.reply(ctx, m)
	})
}

// Draft replaces the actor's half-built move by what edit makes of it.
func (s *Service) Draft(ctx context.Context, a Action, m Match, version int, edit func(game.View, game.Move) (game.Move, error)) (Change, error) {
	return s.takeTurn(ctx, a, m, version, func(m *Match, view game.View) (err error) {
		player := &m.Seats[view.Turn()]
		player.Draft, err = edit(view, player.Draft)
		return err
	})
}

// HandOver lets the computer finish the match from the actor's seat.
func (s *Service) HandOver(ctx context.Context, a Action, m Match, version int, level game.Level) (Change, error) {
	if !m.Solo() {
		return Change{m, m}, ErrSoloOnly
	} else if m.Purpose == Daily {
		return Change{m, m}, ErrOneAttempt
	}
	return s.takeTurn(ctx, a, m, version, func(m *Match, _ game.View) error {
		m.Version++
		s.startClock(m)
		return s.takeOver(ctx, m, level)
	})
}

func (s *Service) takeOver(ctx context.Context, m *Match, level game.Level) error {
	m.Proxy, m.ProxyFrom, m.Hinted = level, len(m.Moves), true
	return s.reply(ctx, m)
}

// NoteHint records that the actor is getting a hint, and returns the view to give it from.
func (s *Service) NoteHint(ctx context.Context, a Action, m Match) (game.View, error) {
	if _, ok := m.SeatOf(a.Who); ok && !m.Solo() {
		return nil, ErrSoloOnly
	} else if ok && m.Purpose == Daily {
		return nil, ErrOneAttempt
	}
	var seen game.View
	_, err := s.takeTurn(ctx, a, m, m.Version, func(m *Match, view game.View) error {
		m.Hinted, seen = true, view
		return nil
	})
	return seen, err
}

// Touch makes m the match that the actor last touched.
func (s *Service) Touch(ctx context.Context, a Action, m Match) (Change, error) {
	return s.update(ctx, a.Event, m, func(m *Match) error {
		seat, ok := m.SeatOf(a.Who)
		if !ok {
			return ErrNotPlayer
		}
		s.touch(m, seat, a)
		return nil
	})
}

// reply makes the computer's moves until it is a person's turn or the end.
func (s *Service) reply(ctx context.Context, m *Match) error {
	for m.Solo() && m.Phase == Running {
		seat, level := m.state.SeenBy(game.Onlooker).Turn(), m.Level
		if seat == m.Host {
			if level = m.Proxy; level == "" {
				break
			}
		}
		move, err := s.games[m.Kind].Computer.Move(ctx, m.state.SeenBy(seat), level, s.rng)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if err == nil {
			err = s.apply(m, move)
		}
		if err != nil {
			return fmt.Errorf("%w: the computer's move in match %d: %w", ErrDamaged, m.ID, err)
		}
	}
	return nil
}

func (s *Service) apply(m *Match, move game.Move) error {
	state, err := m.state.Play(move)
	if err != nil {
		return err
	}
	m.state, m.Moves = state, append(slices.Clip(m.Moves), move)
	if outcome := state.SeenBy(game.Referee).Outcome(); outcome != game.Undecided {
		s.conclude(m, outcome)
	}
	return nil
}
