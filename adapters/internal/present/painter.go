package present

import (
	"time"

	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
)

// A Painter turns a match into a board. It has no store.
type Painter struct {
	Games       Games
	Occasions   []Occasion
	TurnTimeout time.Duration
}

// A Drawing holds the ways in which one moment of a match can be drawn.
type Drawing struct {
	Place      match.PlaceID // of the board; the home board stands in for any that the match lacks
	Page       int
	InWords    bool
	Typed      bool // as in [Scene]
	Solving    bool // ask which way the computer should take over
	Ping       bool // notify the guest of an invitation, or those in Called
	Called     []text.Text
	HostRating float64 // for an invitation
	StartLink  string  // which is followed by its code
	NoCode     bool    // its guest is at the same keyboard
}

// A Painting is a board, to be posted in its place.
type Painting struct {
	view.View
	Summary text.Text // fits a toast
	Draft   text.Text // the move that is being built in the open, if one is
}

var accents = [...]view.Accent{match.Invited: view.Waiting, match.Running: view.Playing, match.Finished: view.Over}

// Paint draws a match.
func (p *Painter) Paint(m match.Match, how Drawing) Painting {
	board, _ := m.BoardIn(how.Place)
	b := Painting{View: view.At(board.Place.ID, "", view.Message{Subject: SubjectOf(m), Accent: accents[m.Phase]})}
	b.Tracking = TrackingOf(m)
	b.Tracking.Final = board.Message == ""
	switch g, scene, err := p.Scene(m); {
	case err != nil && m.Phase == match.Finished:
		b.Text, b.Summary = sayDamagedOver.With(), sayDamagedOver.With()
	case err != nil:
		b.Text, b.Summary = Damaged.With(), Damaged.With()
	case m.Phase == match.Invited || scene.Names[m.Host.Other()] == nil || m.Ending == match.Declined:
		p.paintInvitation(&b, g, m, how)
	default:
		scene.Page, scene.InWords, scene.Typed = how.Page, how.InWords, how.Typed
		p.paintGame(&b, g, m, scene, how)
	}
	return b
}

func (p *Painter) paintGame(b *Painting, g *Game, m match.Match, scene Scene, how Drawing) {
	board, _ := m.BoardIn(how.Place)
	frame, special := p.frameOf(g, m, scene)
	picture, status := g.Presenter.Draw(scene), statusOf(m, scene, frame)
	if turn := scene.View.Turn(); scene.Live && board.Owner != "" && board.Owner != m.Seats[turn].ID {
		status = sayWaitingFor.With(scene.Names[turn])
	}
	b.Pads, b.Image, b.Board = picture.Pads, picture.Image, picture.Board
	title, duel := frame.Title, p.drawDuel(g, m, scene)
	if title == nil {
		title = titleOf(g, m, scene)
	}
	var banner text.Text
	if frame.Banner != nil {
		banner = text.Join(" · ", frame.Banner, text.Join(", ", how.Called...))
	}
	if !scene.Live {
		b.Text = text.Lines(banner, title, picture.Text, duel, status, drawEnd(b, g, m, scene, frame, special))
	} else if b.Text = text.Lines(banner, title, duel, picture.Text, status, drawTurn(b, g, m, scene, board.Owner, how.Solving)); len(m.Moves) == m.Opening {
		picture.News = duel
	}
	b.Summary = text.Sentences(picture.News, status)
}

func (p *Painter) frameOf(g *Game, m match.Match, s Scene) (_ Frame, special bool) {
	if o, ok := p.occasionOf(m); ok {
		return o.Frame(g, m, s), true
	}
	return Frame{}, false
}

// TrackingOf says that a message is the board of one moment of a match.
func TrackingOf(m match.Match) view.Tracking {
	return view.Tracking{
		Parcel: record.Parcel{Topic: record.Boards, ID: int64(m.ID), Version: m.Version},
		Slot:   m.Slot, Deadline: m.Deadline, Patient: m.Ending == match.TimedOut || m.Ending == match.Lapsed,
	}
}

// Scene returns a match as everyone in its place may see it.
func (p *Painter) Scene(m match.Match) (*Game, Scene, error) {
	seat := game.Onlooker
	if m.Phase == match.Finished {
		seat = game.Referee
	}
	seen, err := m.SeenBy(seat)
	if err != nil {
		return nil, Scene{}, err
	}
	s := Scene{View: seen, Computer: game.Onlooker, Live: m.Phase == match.Running, Level: m.Level, Proxy: m.Proxy, ProxyFrom: m.ProxyFrom, Opening: m.Opening}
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
		s.Names[s.Computer] = Computer.With()
	}
	g, err := p.Games.Of(m.Kind)
	return g, s, err
}

func titleOf(g *Game, m match.Match, s Scene) text.Text {
	title, first, second := g.Title(), m.Score(game.First), m.Score(game.Second)
	switch {
	case m.Solo() && len(g.Guide.Levels) == 1:
		return sayVersusOnlyComputer.With(title, s.Names[m.Host])
	case m.Solo():
		return sayVersusComputer.With(title, s.Names[m.Host], g.sayLevel(m.Level))
	case m.Duel && s.Live && m.Earlier == nil:
		return sayVersusInDuel.With(title, s.Names[game.First], s.Names[game.Second], text.Int(1))
	case m.Duel && s.Live:
		return sayVersusInDuel.With(title, s.Names[game.First], s.Names[game.Second], text.Int(2))
	case first+second > 0:
		return sayVersusScore.With(title, s.Names[game.First], s.Names[game.Second], text.Score(first, second))
	}
	return sayVersus.With(title, s.Names[game.First], s.Names[game.Second])
}

// Status says whose move it is, or how a match ended.
func (p *Painter) Status(g *Game, m match.Match, s Scene) text.Text {
	frame, _ := p.frameOf(g, m, s)
	return statusOf(m, s, frame)
}

func statusOf(m match.Match, s Scene, frame Frame) text.Text {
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
	case !won && frame.CalledOff != nil:
		return frame.CalledOff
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
