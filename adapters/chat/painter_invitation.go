package chat

import (
	"lolbot/adapters/internal/text"
	"lolbot/game/match"
)

// drawInvitation gives an invitation its buttons, and says how it stands.
func drawInvitation(r *Reply, g *offering, m match.Match, ping bool) text.Text {
	host, guest := nameOf(m.Seats[m.Host].Person), m.Seats[m.Host.Other()].Person
	switch m.Ending {
	case match.Declined:
		return sayDeclined.With(nameOf(guest), host)
	case match.Withdrawn:
		return sayWithdrawn.With(host)
	case match.Lapsed:
		return sayUnanswered.With(host)
	}
	var side text.Text
	for _, s := range g.guide.Sides {
		if s.Seat == m.Host {
			side = s.Taken.With(host)
		}
	}
	r.Awaits = guest
	if guest == (match.Person{}) {
		r.Pads = []Pad{padOf(Button{labelJoin, Join, Success}, Button{labelWithdraw, actionDecline, Usual})}
		return text.Lines(sayOpenChallenge.With(host), side)
	}
	r.Pads = []Pad{padOf(Button{labelAccept, Join, Success}, Button{labelDecline, actionDecline, Usual})}
	if ping {
		return text.Lines(sayChallenge.With(host, text.PingOf(guest)), side)
	}
	return text.Lines(sayChallenge.With(host, nameOf(guest)), side)
}
