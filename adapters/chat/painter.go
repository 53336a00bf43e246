package chat

import (
	"math"
	"time"

	"lolbot/adapters/chat/internal/button"
	"lolbot/adapters/internal/text"
	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
)

// A painter turns a match into a message. It has no store.
type painter struct {
	games       offerings
	turnTimeout time.Duration
}

// drawing holds the ways in which one moment of a match can be drawn.
type drawing struct {
	place   match.PlaceID // of the board; the home board stands in for any that the match lacks
	page    int
	ping    bool // notify the guest of an invitation
	inWords bool
	solving bool // ask which way the computer should take over

	called []text.Text // the pings on a tournament's new duel

	// For an invitation.
	hostRating float64
	startLink  string
}

// board returns a reply that shows a match, and a toast that sums it up.
func (p painter) board(m match.Match, how drawing) (Reply, text.Text) {
	board, _ := m.BoardIn(how.place)
	r := Reply{Place: board.Place.ID, shows: showingOf(m)}
	r.shows.lastResort = board.Message == ""
	r.subject, r.Accent = boardSubject(m), accents[m.Phase]
	g, scene, err := p.scene(m)
	if err != nil {
		if r.Text = sayDamaged.With(); m.Phase == match.Finished {
			r.Text = sayDamagedOver.With()
		}
		return r, r.Text
	}
	if m.Phase == match.Invited || scene.Names[m.Host.Other()] == nil || m.Ending == match.Declined {
		status := p.drawInvitation(&r, g, m, how)
		return r, status
	}
	scene.Page, scene.InWords = how.page, how.inWords
	picture, status := g.Presenter.Draw(scene), statusOf(m, scene)
	if turn := scene.View.Turn(); scene.Live && board.Owner != "" && board.Owner != m.Seats[turn].ID {
		status = sayWaitingFor.With(scene.Names[turn])
	}
	r.Pads, r.Image = picture.Pads, picture.Image
	var more text.Text
	if scene.Live {
		more = drawTurn(&r, g, m, scene, how, board.Owner != "")
	} else {
		more = drawEnd(&r, g, m, scene)
	}
	duel := p.drawDuel(g, m, scene)
	if !scene.Live {
		r.Text = text.Lines(titleOf(g, m, scene), picture.Text, duel, status, more)
	} else if r.Text = text.Lines(titleOf(g, m, scene), duel, picture.Text, status, more); len(m.Moves) == m.Opening {
		picture.News = duel
	}
	if m.Round > 0 {
		r.Text = text.Lines(text.Join(" · ", sayRound.With(text.Int(m.Round)), text.Join(", ", how.called...)), r.Text)
	}
	return r, text.Sentences(picture.News, status)
}

var accents = [...]Accent{match.Invited: Waiting, match.Running: Playing, match.Finished: Over}

func showingOf(m match.Match) showing {
	return showing{
		match: m.ID, slot: m.Slot, version: m.Version,
		timed: !m.Deadline.IsZero(), minor: m.Ending == match.TimedOut || m.Ending == match.Lapsed,
	}
}

func boardSubject(m match.Match) button.Prefix {
	return button.Write(&button.Board{Match: m.ID, Version: m.Version})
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
	s := Scene{View: view, Computer: game.Onlooker, Live: m.Phase == match.Running, Level: m.Level, Proxy: m.Proxy, ProxyFrom: m.ProxyFrom, Opening: m.Opening}
	if winner, won := m.Outcome.Winner(); won && m.Ending == match.Resigned {
		s.Resigner = new(winner.Other())
	}
	for seat, player := range m.Seats {
		if !player.Touched.IsZero() { // or else they never sat down
			s.Names[seat] = text.PlayerName(player.Person)
		}
	}
	if m.Solo() {
		s.Computer = m.Host.Other()
		s.Names[s.Computer] = sayComputer.With()
	}
	g, err := p.games.of(m.Kind)
	return g, s, err
}

func titleOf(g *offering, m match.Match, s Scene) text.Text {
	title, first, second := g.title(), m.Score(game.First), m.Score(game.Second)
	switch {
	case m.Purpose == match.Daily:
		return sayDailyCode.With(dateOf(record.Day(m.Day)))
	case m.Purpose == match.SecondTry:
		return saySecondTry.With(title, s.Names[m.Host])
	case m.Solo() && len(g.guide.Levels) == 1:
		return sayVersusOnlyComputer.With(title, s.Names[m.Host])
	case m.Solo():
		return sayVersusComputer.With(title, s.Names[m.Host], g.sayLevel(m.Level))
	case m.Duel && s.Live && m.Earlier == nil:
		return sayVersusInDuel.With(title, s.Names[game.First], s.Names[game.Second], text.Int(1))
	case m.Duel && s.Live:
		return sayVersusInDuel.With(title, s.Names[game.First], s.Names[game.Second], text.Int(2))
	case first+second > 0:
		return sayVersusScore.With(title, s.Names[game.First], s.Names[game.Second], score(text.Int(first), text.Int(second)))
	}
	return sayVersus.With(title, s.Names[game.First], s.Names[game.Second])
}

func statusOf(m match.Match, s Scene) text.Text {
	winner, won := m.Outcome.Winner()
	switch {
	case s.Live:
		return sayToMove.With(s.Names[s.View.Turn()])
	case m.Duel && m.Outcome == game.Draw:
		return sayDuelDrawn.With()
	case m.Duel && m.Ending == match.PlayedOut:
		return sayWinsDuel.With(s.Names[winner])
	case m.Outcome == game.Draw:
		return sayDraw.With()
	case m.Ending == match.Lapsed:
		return sayLapsed.With()
	case !won && m.Round > 0:
		return sayDuelCancelled.With()
	case !won:
		return sayCalledOff.With()
	case m.Ending == match.Resigned:
		return text.Lines(sayResigned.With(s.Names[winner.Other()]), sayWins.With(s.Names[winner]))
	case m.Ending == match.TimedOut:
		return text.Lines(sayTimedOut.With(s.Names[winner.Other()]), sayWins.With(s.Names[winner]))
	case m.Proxy != "" && winner == m.Host:
		return sayWinsByProxy.With(s.Names[winner])
	}
	return sayWins.With(s.Names[winner])
}

// drawTurn gives a running game its controls, and returns what goes under its status.
func drawTurn(r *Reply, g *offering, m match.Match, s Scene, how drawing, private bool) text.Text {
	player := m.Seats[s.View.Turn()]
	r.Awaits, r.Secret = player.Person, isSecret(g, s.View) && !m.Solo()
	if how.solving {
		return drawStrategies(r, g)
	}
	r.Pads = append(r.Pads, controls(g, m, s.View, private))
	var clock text.Text
	if !m.Deadline.IsZero() {
		clock = sayTurnEnds.With(text.TimeOf(m.Deadline))
	}
	drafter, ok := g.Presenter.(Drafter)
	if !ok || r.Secret && !ownedBy(m, r.Place, player.ID) {
		return clock
	}
	r.shows.drafts, r.shows.draft = true, player.Draft
	if r.shows.draftShown = showDraft(drafter, s, player.Draft); player.Draft == "" {
		return clock
	}
	return text.Lines(clock, r.shows.draftShown)
}

func ownedBy(m match.Match, place match.PlaceID, user match.UserID) bool {
	board, _ := m.BoardIn(place)
	return board.Owner == user
}

// A draftDescriber is a [Drafter] that can put a draft into words alone.
type draftDescriber interface {
	DescribeDraft(game.View, game.Move) text.Text
}

func showDraft(drafter Drafter, s Scene, draft game.Move) text.Text {
	if describer, ok := drafter.(draftDescriber); ok && s.InWords {
		return describer.DescribeDraft(s.View, draft)
	}
	shown, _, _ := drafter.ShowDraft(s.View, draft) // it was checked before it was stored
	return shown
}

// controls keeps Resign to a third of a row at most, out of the way of a slipping thumb.
func controls(g *offering, m match.Match, view game.View, private bool) Pad {
	elsewhere, help := Button{labelPrivate, actionOpen, Usual}, Button{labelRules, actionRules, Usual}
	if private {
		elsewhere = Button{labelGamesShort, actionGames, Usual}
	}
	secret := isSecret(g, view)
	if secret && !private && !m.Solo() {
		help = Button{labelPeek, actionPeek, Usual}
	}
	buttons := []Button{elsewhere, help, {labelResign, actionResign, Usual}}
	if !m.Solo() || secret || m.Purpose == match.Daily {
		return padOf(buttons...)
	}
	if private {
		buttons = buttons[1:]
	}
	pad := padOf(append([]Button{{labelHint, actionHint, Usual}}, buttons...)...)
	if len(g.guide.Strategies) > 0 {
		pad.Rows = append(pad.Rows, Row{Buttons: []Button{{labelSolve, actionSolve, Usual}}})
	}
	return pad
}

func drawStrategies(r *Reply, g *offering) text.Text {
	lines, buttons := []text.Text{sayWhichWay.With()}, []Button{}
	for _, s := range g.guide.Strategies {
		lines = append(lines, sayChoice.With(worded(s.Label), worded(s.About)))
		buttons = append(buttons, Button{s.Label, Action(prefixStrategy + s.Name), Primary})
	}
	r.Pads = []Pad{padOf(buttons...), padOf(Button{labelBoard, actionBoard, Usual})}
	return text.Lines(lines...)
}

// drawEnd gives a finished game its buttons, and says how the ratings moved and who wants a rematch.
func drawEnd(r *Reply, g *offering, m match.Match, s Scene) text.Text {
	buttons := []Button{{labelRematch, actionRematch, Success}}
	if len(m.Moves) > m.Opening || m.Earlier != nil {
		buttons = append(buttons, Button{labelReview, actionReview, Usual})
	}
	var lines []text.Text
	if setter, ok := g.Presenter.(dailySetter); ok && m.Purpose == match.Daily {
		buttons[0] = Button{labelShare, actionShare, Success}
		lines = append(lines, setter.Par(s), sayNextPuzzles.With(text.TimeOf(record.Day(m.Day+1).Time())))
	} else if m.Purpose != match.Ordinary || m.Round > 0 {
		buttons = buttons[1:]
	} else if next := g.LevelAfter(m); next != m.Level {
		lines = append(lines, sayNextLevel.With(g.sayLevel(next)))
	}
	if len(buttons) > 0 {
		r.Pads = append(r.Pads, padOf(buttons...))
	}
	if m.Friendly && m.Outcome != game.Undecided && m.Round == 0 {
		lines = append(lines, sayWasFriendly.With())
	}
	for seat, shift := range [2]float64{m.RatingShift, -m.RatingShift} {
		if before := m.Ratings[seat]; before != 0 {
			lines = append(lines, sayRating.With(s.Names[seat], text.Notation(text.Join(" → ", rounded(before), rounded(before+shift)))))
		}
	}
	for seat, player := range m.Seats {
		if player.WantsRematch && m.Next == 0 {
			other := game.Seat(seat).Other()
			r.Awaits = m.Seats[other].Person
			lines = append(lines, sayWantsRematch.With(s.Names[seat], s.Names[other]))
		}
	}
	return text.Lines(lines...)
}

func score(parts ...text.Text) text.Text { return text.Notation(text.Join("–", parts...)) }

func rounded(rating float64) text.Text { return text.Int(int(math.Round(rating))) }
