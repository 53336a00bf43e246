package core

import (
	"cmp"
	"context"
	"errors"
	"time"

	"lolbot/adapters/internal/courier"
	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
)

const turnsPerRound = 200

// clocks reminds a player whose time is short, and ends the games and offers whose time has run out.
type clocks struct {
	*Kit
	store courier.Store
}

func (c clocks) jobs() []courier.Job {
	return []courier.Job{
		{Name: record.OverdueTurns, PerRound: turnsPerRound, Do: c.expire},
		{Name: record.ShortTurns, PerRound: BacklogPerRound, Do: c.remind},
		{Name: record.OldOffers, PerRound: BacklogPerRound, Do: c.lapse},
	}
}

// expire ends a turn only if its player has had a fair chance to move: their
// chat has been served without a break for the game's clock, or else the
// deadline moves, and no move that they sent in time can still be on its way.
func (c clocks) expire(ctx context.Context, duty courier.Duty, overdue []record.Parcel) (err error) {
	for _, p := range overdue {
		m, failure := c.Matches.Match(ctx, match.ID(p.ID))
		switch fair := c.fairDeadline(m, duty); {
		case failure != nil:
		case fair.After(c.Now()):
			_, failure = c.Matches.Extend(ctx, m, fair)
		case duty.Passed(m.Deadline):
			_, failure = c.Matches.TimeOut(ctx, m)
		}
		if failure != nil && !errors.Is(failure, match.ErrStale) && !errors.Is(failure, match.ErrNotFound) {
			err = failure
		}
	}
	return err
}

func (c clocks) lapse(ctx context.Context, _ courier.Duty, offers []record.Parcel) (err error) {
	for _, p := range offers {
		m, failure := c.Matches.Match(ctx, match.ID(p.ID))
		if failure == nil {
			_, failure = c.Matches.LapseRematch(ctx, m)
		}
		if failure != nil && !errors.Is(failure, match.ErrStale) && !errors.Is(failure, match.ErrNotFound) {
			err = failure
		}
	}
	return err
}

// fairDeadline returns the earliest time at which m may be lost on time. An
// invitation costs nobody a game. With no connection to watch, as in a terminal,
// being away is the players' own choice, unless a tournament has made them play.
func (c clocks) fairDeadline(m match.Match, duty courier.Duty) time.Time {
	if m.Phase != match.Running || duty.Heard == nil && m.Round == 0 {
		return time.Time{}
	}
	place := m.Place.ID
	if turn, ok := callToMove(m); ok {
		place = turn.Place
	}
	return duty.Since(place).Add(min(cmp.Or(m.Clock, c.TurnTimeout), courier.LongestGrace))
}

// remind turns each short turn into a ping for its player.
func (c clocks) remind(ctx context.Context, _ courier.Duty, short []record.Parcel) (err error) {
	for _, p := range short {
		m, failure := c.Matches.Match(ctx, match.ID(p.ID))
		if failure == nil && m.Deadline.After(c.Now()) { // or else it is about to end, or to get more time
			if turn, ok := callToMove(m); ok {
				p.User, p.Place.ID, p.Reason = turn.Who, turn.Place, turn.Reason
			}
			_, failure = c.store.Settle(ctx, p, "")
		}
		err = errors.Join(err, failure)
	}
	return err
}

// callToMove addresses the player to move at the board that they last used.
func callToMove(m match.Match) (match.Call, bool) {
	for seat, player := range m.Seats {
		if toMove(m, player.Person) {
			return m.PingTo(game.Seat(seat), match.TimeIsShort), true
		}
	}
	return match.Call{}, false
}
