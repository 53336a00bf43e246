package match

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"lolbot/game"
)

// A Purpose sets a match against the computer apart from a player's ordinary
// one, which it never replaces. The values are stored.
type Purpose int

// The purposes.
const (
	Ordinary  Purpose = 0
	Daily     Purpose = 1 // one attempt, with no help
	SecondTry Purpose = 2 // at a position from another match
	PlayOut   Purpose = 3 // of a puzzle that has been solved
)

// StartAside begins a match that has a purpose, from an opening. If the actor has
// that match in this place already, it gets the one that they last touched instead.
// A daily match is never begun twice.
func (s *Service) StartAside(ctx context.Context, a Action, plan Plan, purpose Purpose, day int, opening []game.Move) (Change, error) {
	slot := Slot(fmt.Sprint("again ", a.Who.ID, " ", plan.Kind, " ", plan.Setup, " ", opening))
	if purpose == Daily {
		slot = Slot(fmt.Sprint("daily ", a.Who.ID, " ", plan.Kind, " ", day))
	}
	return retry(func() (Change, error) {
		old, err := s.replayed(s.store.InSlot(ctx, a.Where.ID, slot))
		if err == nil {
			return s.Touch(ctx, a, old)
		} else if !errors.Is(err, ErrNotFound) {
			return Change{}, err
		}
		m, err := s.newMatch(a, plan)
		if err != nil {
			return Change{}, err
		}
		m.Level, m.Phase, m.Slot, m.Purpose, m.Day = plan.Level, Running, slot, purpose, day
		m.Moves, m.Opening = slices.Clone(opening), len(opening)
		if m, _ = s.replayed(m, nil); m.damage != nil {
			return Change{}, m.damage
		}
		s.startClock(&m)
		if err := s.reply(ctx, &m); err != nil {
			return Change{}, err
		}
		return Change{After: m}, s.save(ctx, a.Event, Change{After: m})
	})
}

// An adaptable is a [Computer] whose level follows the results against it.
type adaptable interface {
	// LevelAfter returns the level for the match that follows m.
	LevelAfter(m Match) game.Level
}

// LevelAfter returns the computer's level for the match that follows m.
func (g Game) LevelAfter(m Match) game.Level {
	if computer, ok := g.Computer.(adaptable); ok {
		return computer.LevelAfter(m)
	}
	return m.Level
}
