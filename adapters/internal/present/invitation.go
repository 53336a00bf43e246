package present

import (
	"cmp"
	"slices"

	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game/match"
)

var endsOfInvitations = map[match.Ending]text.Phrase{match.Declined: sayDeclined, match.Withdrawn: sayWithdrawn, match.Lapsed: sayUnanswered, match.Voided: sayVoided}

func (p *Painter) paintInvitation(b *Painting, g *Game, m match.Match, how Drawing) {
	host, guest := text.PlayerName(m.Seats[m.Host].Person), m.Seats[m.Host.Other()].Person
	named := text.PlayerName(guest)
	if m.Phase == match.Finished {
		b.Summary = endsOfInvitations[m.Ending].With(host, named)
		b.Text, b.Pads = text.Lines(g.Presenter.Heading(m.Setup), b.Summary), []view.Pad{view.PadOf(MenuKey())}
		return
	}
	if b.Awaits = guest; how.Ping {
		named = text.PingOf(guest)
	}
	status, accept, refuse := sayChallenge, labelAccept, labelDecline
	if guest == (match.Person{}) {
		status, accept, refuse = sayOpenChallenge, labelJoin, labelWithdraw
	}
	answers := []view.Button{view.Key(accept, view.Join).In(view.Success), view.Key(refuse, Decline), view.Key(labelRules, view.Rules)}
	if m.Code != "" {
		status = sayInvites
	}
	if m.Owner != "" { // nobody else is here to join
		answers = answers[1:]
	}
	b.Summary, b.Pads = status.With(host, named), append([]view.Pad{view.PadOf(answers...)}, p.termPads(g, m)...)
	b.Text = text.Lines(g.Presenter.Heading(m.Setup), text.Sentences(b.Summary, sideOf(g, m)), p.formatOf(m), drawWayIn(b, m, how))
}

// formatOf sums up the terms of an invitation.
func (p *Painter) formatOf(m match.Match) text.Text {
	format := labelSingle
	if m.Duel {
		format = labelDuel
	} else if m.Friendly && m.Owner == "" { // a private chat has no ratings
		format = sayUnrated
	}
	return text.Join(" · ", format.With(), Clock(cmp.Or(m.Clock, p.TurnTimeout)))
}

// termPads returns the buttons that change those.
func (p *Painter) termPads(g *Game, m match.Match) (pads []view.Pad) {
	if g.Fairness != nil {
		pads = append(pads, view.PadOf(view.Key(labelSingle, MakeSingle).TickedIf(!m.Duel), view.Key(labelDuel, MakeDuel).TickedIf(m.Duel)))
	}
	return append(pads, ClockPad(cmp.Or(m.Clock, p.TurnTimeout)))
}

// Terms explains the format of an invitation.
func Terms(g *Game, m match.Match) text.Text {
	var unrated text.Text
	if m.Code != "" && m.Owner == "" {
		unrated = sayCodeUnrated.With()
	}
	switch {
	case m.Duel:
		return text.Sentences(cmp.Or(g.Guide.Duel, sayDuel).With(), unrated)
	case m.Friendly && m.Owner == "":
		return sayFriendly.With()
	}
	return text.Sentences(saySingle.With(), unrated)
}

// sideOf says which seat the host has, unless the seats are to be swapped.
func sideOf(g *Game, m match.Match) text.Text {
	if i := slices.IndexFunc(g.Guide.Sides, func(s Side) bool { return s.Seat == m.Host }); i >= 0 && !m.Duel {
		return g.Guide.Sides[i].Taken.With(text.PlayerName(m.Seats[m.Host].Person))
	}
	return nil
}

// drawWayIn says how a guest joins from another chat, or else whom one here would be playing.
func drawWayIn(b *Painting, m match.Match, how Drawing) text.Text {
	switch coded := m.Code != "" && !how.NoCode; {
	case !coded && how.HostRating != 0 && !m.Friendly:
		return sayRating.With(text.PlayerName(m.Seats[m.Host].Person), text.Rounded(how.HostRating))
	case !coded:
		return nil
	case how.StartLink == "" && how.JoinLink == "":
		return sayJoinByCode.With(text.Of(string(m.Code)))
	}
	var links []text.Text
	if how.JoinLink != "" {
		links = append(links, text.In(text.Link, how.JoinLink))
		b.Forward = view.Forward{Label: labelSendToFriend.With(), Link: how.JoinLink}
	}
	if how.StartLink != "" { // which keeps a friend in the chat, so it goes first
		b.Forward = view.Forward{Label: labelSendToFriend.With(), Link: how.StartLink + string(m.Code), Words: text.Lines(links...)}
		links = slices.Insert(links, 0, text.In(text.Link, b.Forward.Link))
	}
	return text.Lines(text.Lines(links...), sayOrByCode.With(text.Of(string(m.Code))))
}
