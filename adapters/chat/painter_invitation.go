package chat

import (
	"cmp"

	"lolbot/adapters/internal/text"
	"lolbot/game/match"
)

// drawInvitation gives an invitation its text and buttons, and returns how it stands.
func (p painter) drawInvitation(r *Reply, g *offering, m match.Match, how drawing) text.Text {
	host, guest := text.PlayerName(m.Seats[m.Host].Person), m.Seats[m.Host.Other()].Person
	status := map[match.Ending]text.Phrase{match.Declined: sayDeclined, match.Withdrawn: sayWithdrawn, match.Lapsed: sayUnanswered}[m.Ending].With(host, text.PlayerName(guest))
	if m.Phase == match.Finished {
		r.Text = text.Lines(g.Presenter.Heading(m.Setup), status)
		return status
	}
	named, answers := text.PlayerName(guest), []Button{{labelAccept, Join, Success}, {labelDecline, actionDecline, Usual}}
	if r.Awaits = guest; how.ping {
		named = text.PingOf(guest)
	}
	if status = sayChallenge.With(host, named); guest == (match.Person{}) {
		status, answers = sayOpenChallenge.With(host), []Button{{labelJoin, Join, Success}, {labelWithdraw, actionDecline, Usual}}
	}
	if m.Owner != "" { // nobody else is here to join
		status, answers = sayInvites.With(host), answers[1:]
	}
	r.Pads = []Pad{padOf(answers...)}
	if m.Friendly {
		r.Pads = append(r.Pads, padOf(Button{labelMakeDuel, actionDuel, Primary}))
	}
	r.Text = text.Paragraphs(
		text.Lines(g.Presenter.Heading(m.Setup), status, g.guide.Goal.With()),
		p.termsOf(g, m, how),
		drawCode(r, m, how))
	return status
}

func (p painter) termsOf(g *offering, m match.Match, how drawing) text.Text {
	host := text.PlayerName(m.Seats[m.Host].Person)
	var format, side, rating text.Text
	for _, s := range g.guide.Sides {
		if s.Seat == m.Host {
			side = s.Taken.With(host)
		}
	}
	switch {
	case m.Duel:
		format = cmp.Or(g.guide.Duel, sayDuel).With()
	case m.Friendly:
		format = sayFriendly.With()
	default:
		format = saySingle.With()
	}
	if how.hostRating != 0 {
		rating = sayRating.With(host, rounded(how.hostRating))
	}
	return text.Lines(text.Sentences(format, side), sayClock.With(sayDuration(cmp.Or(m.Clock, p.turnTimeout))), rating)
}

// drawCode says how a guest joins from another chat.
func drawCode(r *Reply, m match.Match, how drawing) text.Text {
	if m.Code == "" {
		return nil
	}

	var link, unrated text.Text
	if !m.Friendly {
		unrated = sayCodeUnrated.With()
	}
	if how.startLink != "" {
		r.Forward = Forward{labelSendToFriend, how.startLink + string(m.Code)}
		link = sayJoinByLink.With(text.In(text.Link, r.Forward.Link))
	}
	return text.Lines(link, sayJoinByCode.With(text.Of(string(m.Code))), sayCodeTerms.With(text.TimeOf(m.Deadline)), unrated)
}
