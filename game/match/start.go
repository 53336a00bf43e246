package match

import (
	"context"
	"errors"
	"time"

	"lolbot/game"
)

// ByLot leaves the seat in a [Plan] to chance.
const ByLot game.Seat = -1

// A Plan describes a match that someone wants to play.
type Plan struct {
	Kind  game.Kind
	Setup game.Setup
	Level game.Level // the computer's; ignored between people
	Seat  game.Seat  // their own
	Proxy game.Level // at which the computer plays their seat too, if it does; ignored between people

	// The terms between people, as in [Match].
	Duel     bool
	Clock    time.Duration
	WithCode bool
}

// A Start is what beginning a match against the computer did.
type Start struct {
	Match    Match
	Replaced Match // zero unless a match was given up for this one
}

// Start begins a match against the computer. A running match of that kind is
// given up if its ID is replace or the player has not moved in it. Otherwise
// Start returns the running match and [ErrBusy].
func (s *Service) Start(ctx context.Context, a Action, plan Plan, replace ID) (Start, error) {
	var replaced Match
	c, err := retry(func() (Change, error) {
		var changes []Change
		old, err := s.replayed(s.store.InSlot(ctx, a.Where.ID, soloSlot(a.Who.ID, plan.Kind)))
		switch {
		case errors.Is(err, ErrNotFound):
			replaced = Match{}
		case err != nil:
			return Change{}, err
		case a.Pressed != "" && old.Board == a.Pressed: // a double tap
			return Change{After: old}, ErrStale
		case old.ID != replace && s.hasMoved(old, old.Host):
			return Change{After: old}, ErrBusy
		default:
			replaced = old
			s.giveUp(&replaced, old.Host)
			replaced.Revision++
			s.claim(&replaced, a.Where.ID)
			changes = append(changes, Change{old, replaced})
		}
		m, err := s.newSolo(ctx, a, plan)
		if err != nil {
			return Change{}, err
		}
		return Change{After: m}, s.save(ctx, a.Event, append(changes, Change{After: m})...)
	})
	return Start{c.After, replaced}, err
}

func (s *Service) newSolo(ctx context.Context, a Action, plan Plan) (Match, error) {
	m, err := s.newMatch(a, plan)
	if err != nil {
		return m, err
	}
	m.Level, m.Phase, m.Slot = plan.Level, Running, soloSlot(a.Who.ID, plan.Kind)
	s.startClock(&m)
	if err := s.reply(ctx, &m); err != nil || plan.Proxy == "" {
		return m, err
	}
	return m, s.takeOver(ctx, &m, plan.Proxy)
}

// newMatch returns an invitation with only the actor seated.
func (s *Service) newMatch(a Action, plan Plan) (Match, error) {
	// Time and chance make the ID, so that the board can be drawn from one
	// write. Should two collide, the second conflicts and is retried.
	const chanceBits = 10
	id := ID(s.options.Now().UnixMicro()<<chanceBits | s.rng.Int64N(1<<chanceBits))
	m, _ := s.replayed(Match{ID: id, Kind: plan.Kind, Setup: plan.Setup, Place: a.Where, Language: a.Language, Host: plan.Seat}, nil)
	if m.Host == ByLot {
		m.Host = game.Seat(s.rng.IntN(2))
	}
	s.touch(&m, m.Host, a)
	return m, m.damage
}
