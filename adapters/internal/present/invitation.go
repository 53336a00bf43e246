package present

import (
	"cmp"
	"time"

	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game/match"
)

var endsOfInvitations = map[match.Ending]text.Phrase{match.Declined: sayDeclined, match.Withdrawn: sayWithdrawn, match.Lapsed: sayUnanswered}

func (p *Painter) paintInvitation(b *Painting, g *Game, m match.Match, how Drawing) {
	host, guest := text.PlayerName(m.Seats[m.Host].Person), m.Seats[m.Host.Other()].Person
	named := text.PlayerName(guest)
	if m.Phase == match.Finished {
		b.Summary = endsOfInvitations[m.Ending].With(host, named)
		b.Text = text.Lines(g.Presenter.Heading(m.Setup), b.Summary)
		return
	}
	if b.Awaits = guest; how.Ping {
		named = text.PingOf(guest)
	}
	status, accept, refuse := sayChallenge, labelAccept, labelDecline
	if guest == (match.Person{}) {
		status, accept, refuse = sayOpenChallenge, labelJoin, labelWithdraw
	}
	answers := []view.Button{view.Key(accept, view.Join).In(view.Success), view.Key(refuse, Decline)}
	if m.Owner != "" { // nobody else is here to join
		status, answers = sayInvites, answers[1:]
	}
	b.Summary, b.Pads = status.With(host, named), []view.Pad{view.PadOf(answers...)}
	if m.Friendly {
		b.Pads = append(b.Pads, view.PadOf(view.Key(labelMakeDuel, MakeDuel).In(view.Primary)))
	}
	b.Text = text.Paragraphs(text.Lines(g.Presenter.Heading(m.Setup), b.Summary, g.Guide.Goal.With()), p.termsOf(g, m, how), drawCode(b, m, how))
}

func (p *Painter) termsOf(g *Game, m match.Match, how Drawing) text.Text {
	host := text.PlayerName(m.Seats[m.Host].Person)
	var format, side, rating text.Text
	for _, s := range g.Guide.Sides {
		if s.Seat == m.Host {
			side = s.Taken.With(host)
		}
	}
	switch {
	case m.Duel:
		format = cmp.Or(g.Guide.Duel, sayDuel).With()
	case m.Friendly:
		format = sayFriendly.With()
	default:
		format = saySingle.With()
	}
	if how.HostRating != 0 {
		rating = sayRating.With(host, text.Rounded(how.HostRating))
	}
	return text.Lines(text.Sentences(format, side), Clock(cmp.Or(m.Clock, p.TurnTimeout)), rating)
}

// Clock says how long each move may take.
func Clock(d time.Duration) text.Text { return sayClock.With(text.Duration(d)) }

// drawCode says how a guest joins from another chat.
func drawCode(b *Painting, m match.Match, how Drawing) text.Text {
	if m.Code == "" || how.NoCode {
		return nil
	}
	var link, unrated text.Text
	if !m.Friendly {
		unrated = sayCodeUnrated.With()
	}
	if how.StartLink != "" {
		b.Forward = view.Forward{Label: labelSendToFriend.With(), Link: how.StartLink + string(m.Code)}
		link = sayJoinByLink.With(text.In(text.Link, b.Forward.Link))
	}
	return text.Lines(link, sayJoinByCode.With(text.Of(string(m.Code))), sayCodeTerms.With(text.TimeOf(m.Deadline)), unrated)
}
