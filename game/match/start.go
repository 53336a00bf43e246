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
	return m, s.reply(ctx, &m)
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

// Rematch asks for another match after m. Against the computer it begins at
// once. Between people it begins, with the seats swapped, when both have asked.
// After is then the new match. A rematch that has begun already is [ErrStale].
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
		s.touch(&asked.After, seat, a)
		asked.After.Seats[seat].WantsRematch = true
		asked.After.Version++
		asked.After.Revision++
		if !m.Solo() {
			if err := s.checkRoom(ctx, a.Who); err != nil {
				return Change{m, m}, err
			}
			if !m.Seats[seat.Other()].WantsRematch {
				return asked, s.saveOrReload(ctx, a.Event, &m, asked)
			}
		}
		next, err := s.successor(ctx, a, asked.After, seat)
		if err != nil {
			return Change{m, m}, err
		}
		asked.After.Next = next.ID
		return Change{asked.Before, next}, s.saveOrReload(ctx, a.Event, &m, asked, Change{After: next})
	})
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
