package chat

import (
	"lolbot/adapters/chat/internal/button"
	"lolbot/adapters/internal/text"
	"lolbot/game"
	"lolbot/game/match"
)

// A painter turns a match into a message. It has no store.
type painter struct{ games offerings }

// drawing holds the ways in which one moment of a match can be drawn.
type drawing struct {
	page  int
	draft bool // show the draft of the seat to move
	ping  bool // notify the guest of an invitation
}

// board returns a reply that shows a match, and a toast that sums it up.
func (p painter) board(m match.Match, how drawing) (Reply, text.Text) {
	r := Reply{Place: m.Place.ID}
	r.shows = showingOf(m)
	r.subject = boardSubject(m)
	g, scene, err := p.scene(m)
	if err != nil {
		if r.Text = sayDamaged.With(); m.Phase == match.Finished {
			r.Text = sayDamagedOver.With()
		}
		return r, r.Text
	}
	heading := g.Presenter.Heading(m.Setup)
	if m.Phase == match.Invited || scene.Names[m.Host.Other()] == nil || m.Ending == match.Declined {
		status := drawInvitation(&r, g, m, how.ping)
		r.Text = text.Lines(heading, status)
		return r, status
	}
	scene.Page = how.page
	picture := g.Presenter.Draw(scene)
	status := statusOf(m, scene)
	r.Pads = picture.Pads
	var draft text.Text
	if scene.Live {
		player := m.Seats[scene.View.Turn()]
		r.Awaits, r.Pads = player.Person, append(r.Pads, liveControls(g, m, scene.View))
		if drafter, ok := g.Presenter.(Drafter); ok {
			r.Secret, r.shows.draft = drafter.IsSecret(scene.View) && !m.Solo(), how.draft
			if how.draft {
				draft = drawDraft(drafter, scene.View, player.Draft, r.Secret)
			}
		}
	} else {
		status = text.Lines(status, drawEnd(&r, m, scene))
	}
	r.Text = text.Lines(heading, versus(g, m, scene), picture.Text, status, draft)
	return r, text.Sentences(picture.News, status)
}

func showingOf(m match.Match) showing {
	return showing{
		match: m.ID, slot: m.Slot, version: m.Version, revision: m.Revision,
		timed: !m.Deadline.IsZero(), expiry: m.Ending == match.TimedOut || m.Ending == match.Lapsed,
	}
}

func boardSubject(m match.Match) button.Prefix {
	return button.Write(&button.Board{Match: m.ID, Version: m.Version})
}

// refresh returns the edit that brings a match's own board up to date, if it has one.
func (p painter) refresh(m match.Match) []Reply {
	if m.Board == "" {
		return nil
	}
	r, _ := p.board(m, drawing{})
	r.Over = m.Board
	return []Reply{r}
}

// scene returns a match as everyone in its place may see it.
func (p painter) scene(m match.Match) (*offering, Scene, error) {
	seat := game.Onlooker
	if m.Phase == match.Finished {
		seat = game.Referee
	}
	view, err := m.SeenBy(seat)
	if err != nil {
		return nil, Scene{}, err
	}
	s := Scene{View: view, Computer: game.Onlooker, Live: m.Phase == match.Running, Level: m.Level, Proxy: m.Proxy, ProxyFrom: m.ProxyFrom}
	for seat, player := range m.Seats {
		if !player.Touched.IsZero() { // or else they never sat down
			s.Names[seat] = nameOf(player.Person)
		}
	}
	if m.Solo() {
		s.Computer = m.Host.Other()
		s.Names[s.Computer] = sayComputer.With()
	}
	g, err := p.games.of(m.Kind)
	return g, s, err
}

func nameOf(p match.Person) text.Text {
	if p.ID == match.Forgotten {
		return sayForgottenName.With()
	}
	return text.NameOf(p)
}

func versus(g *offering, m match.Match, s Scene) text.Text {
	first, second := m.Score(game.First), m.Score(game.Second)
	switch {
	case m.Solo() && len(g.guide.Levels) == 1:
		return sayVersusOnlyComputer.With(s.Names[m.Host])
	case m.Solo():
		return sayVersusComputer.With(s.Names[m.Host], text.Of(string(m.Level)))
	case first+second > 0:
		return sayVersusScore.With(s.Names[game.First], s.Names[game.Second], text.Int(first), text.Int(second))
	}
	return sayVersus.With(s.Names[game.First], s.Names[game.Second])
}

func statusOf(m match.Match, s Scene) text.Text {
	winner, won := m.Outcome.Winner()
	switch {
	case s.Live:
		return sayToMove.With(s.Names[s.View.Turn()])
	case m.Outcome == game.Draw:
		return sayDraw.With()
	case m.Ending == match.Lapsed:
		return sayLapsed.With()
	case !won:
		return sayCalledOff.With()
	case m.Ending == match.Resigned:
		return sayResigned.With(s.Names[winner.Other()], s.Names[winner])
	case m.Ending == match.TimedOut:
		return sayTimedOut.With(s.Names[winner.Other()], s.Names[winner])
	case m.Proxy != "" && winner == m.Host:
		return sayWinsByProxy.With(s.Names[winner])
	}
	return sayWins.With(s.Names[winner])
}

func liveControls(g *offering, m match.Match, view game.View) Pad {
	var buttons []Button
	if m.Solo() && !isSecret(g, view) {
		buttons = append(buttons, Button{labelHint, actionHint, Usual})
		for i, strategy := range g.guide.Strategies {
			action := Action(prefixStrategy + strategy.Name)
			if i == 0 {
				action = actionAuto
			}
			buttons = append(buttons, Button{strategy.Label, action, Usual})
		}
	}
	return padOf(append(buttons, Button{labelResign, actionResign, Danger})...)
}

func drawDraft(drafter Drafter, view game.View, draft game.Move, secret bool) text.Text {
	if draft == "" {
		return nil
	}
	if secret {
		return saySecretDraft.With(text.Int(len(draft)))
	}
	shown, _, _ := drafter.ShowDraft(view, draft) // it was checked before it was stored
	return shown
}

// drawEnd gives a finished game its buttons, and says who wants a rematch.
func drawEnd(r *Reply, m match.Match, s Scene) text.Text {
	buttons := []Button{{labelRematch, actionRematch, Primary}}
	if len(m.Moves) > 0 {
		buttons = append(buttons, Button{labelReview, actionReview, Usual})
	}
	r.Pads = append(r.Pads, padOf(buttons...))
	for seat, player := range m.Seats {
		if player.WantsRematch && m.Next == 0 {
			other := game.Seat(seat).Other()
			r.Awaits = m.Seats[other].Person
			return sayWantsRematch.With(s.Names[seat], s.Names[other])
		}
	}
	return nil
}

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
		r.Pads = []Pad{padOf(Button{labelJoin, Join, Primary}, Button{labelWithdraw, actionDecline, Usual})}
		return text.Lines(sayOpenChallenge.With(host), side)
	}
	r.Pads = []Pad{padOf(Button{labelAccept, Join, Primary}, Button{labelDecline, actionDecline, Usual})}
	if ping {
		return text.Lines(sayChallenge.With(host, text.PingOf(guest)), side)
	}
	return text.Lines(sayChallenge.With(host, nameOf(guest)), side)
}
