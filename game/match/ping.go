package match

import (
	"cmp"
	"time"

	"lolbot/game"
)

// nudgeAfter is the wait after which a player has probably looked away.
const nudgeAfter = 10 * time.Minute

// Ping returns the ping that a change made by a [Service] calls for, if any,
// since an edit notifies nobody. A [Store] may save it with the change.
func (c Change) Ping() (Call, bool) {
	actor, acted := c.After.SeatOf(Person{ID: c.After.actor})
	if !acted {
		return Call{}, false
	}
	reason := c.reasonToPing(actor)
	return c.After.PingTo(actor.Other(), reason), reason != 0
}

// reasonToPing returns why the actor's opponent should hear of the change, or 0.
func (c Change) reasonToPing(actor game.Seat) Reason {
	before, m := c.Before, c.After
	slow := m.MovedAt.Sub(before.MovedAt) >= nudgeAfter
	switch {
	case m.Solo() || m.Phase == Invited || m.Next != 0 || before.ID == m.ID && before.Version == m.Version:
	case before.ID != m.ID: // a rematch has begun
		if m.MovedAt.Sub(m.Seats[actor.Other()].Touched) >= nudgeAfter {
			return Accepted
		}
	case m.Seats[actor].WantsRematch && !before.Seats[actor].WantsRematch:
		return RematchAsked
	case before.Phase == Invited && m.Phase == Running:
		return Accepted
	case slow && before.Phase == Running && m.Ending == PlayedOut:
		return GameOver
	case slow && m.Phase == Running && m.state != nil && m.state.SeenBy(game.Onlooker).Turn() != actor:
		return YourTurn
	}
	return 0
}

// PingTo addresses a player at the board that they last used.
func (m Match) PingTo(seat game.Seat, reason Reason) Call {
	player := m.Seats[seat]
	return Call{BoardID: BoardID{Match: m.ID, Place: cmp.Or(player.Place, m.Place.ID)}, Who: player.ID, Reason: reason, Version: m.Version}
}
