package present

import (
	"slices"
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
	Picking    bool // show what the player to move has picked, though the board is not theirs alone
	Solving    bool // ask which way the computer should take over
	Ping       bool // notify the guest of an invitation, or those in Called
	Called     []text.Text
	HostRating float64       // for an invitation
	StartLink  string        // which is followed by its code
	NoCode     bool          // its guest is at the same keyboard
	JoinLink   string        // to an invitation's page
	Sequels    []view.Button // what features offer after a finished game
	Extras     []view.Button // and on any board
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
	case neverBegan(m, scene):
		p.paintInvitation(&b, g, m, how)
	default:
		scene.Page, scene.InWords, scene.Typed, scene.Picks = how.Page, how.InWords, how.Typed, !how.Typed
		p.paintGame(&b, g, m, scene, how)
	}
	return b
}

// neverBegan reports whether a match is an invitation, or has ended as one.
func neverBegan(m match.Match, s Scene) bool {
	return m.Phase == match.Invited || s.Names[m.Host.Other()] == nil || m.Ending == match.Declined
}

func (p *Painter) paintGame(b *Painting, g *Game, m match.Match, scene Scene, how Drawing) {
	board, _ := m.BoardIn(how.Place)
	if scene.Live {
		player := m.Seats[scene.View.Turn()]
		scene.Waiting = board.Owner != "" && board.Owner != player.ID
		if _, picks := g.Presenter.(Picker); picks && (how.Picking || board.Owner == player.ID) {
			scene.Picked = player.Draft
		}
	}
	frame, special := p.frameOf(g, m, scene)
	picture, status := g.Presenter.Draw(scene), statusOf(m, scene, frame)
	b.Pads, b.Image, b.Board = picture.Pads, picture.Image, picture.Board
	title := frame.Title
	if title == nil {
		title = titleOf(g, m, scene)
	}
	var banner text.Text
	if frame.Banner != nil {
		banner = text.Join(" · ", frame.Banner, text.Join(", ", how.Called...))
	}
	switch duel, finish := p.drawDuel(g, m, scene); {
	case !scene.Live:
		b.Text = text.Lines(banner, title, picture.Text, duel, status, drawEnd(b, g, m, scene, frame, special, slices.Concat(how.Sequels, how.Extras)))
	case finish.Text == nil:
		b.Text = text.Lines(banner, title, duel, picture.Text, status, drawTurn(b, g, m, scene, how))
	default:
		b.Text = text.Paragraphs(text.Lines(banner, duel, finish.Text), text.Lines(title, picture.Text, status, drawTurn(b, g, m, scene, how)))
		if finish.Image.Picture != nil {
			b.Image = finish.Image
		}
		if len(m.Moves) == m.Opening {
			picture.News = text.Sentences(finish.News, duel)
		}
	}
	if b.Summary == nil {
		b.Summary = text.Sentences(picture.News, status)
	}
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
	s.Familiar = m.Earlier != nil || m.Round > 1 || m.Purpose == match.SecondTry || m.Purpose == match.PlayOut || m.Seats[game.First].Score+m.Seats[game.Second].Score > 0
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
	case s.Waiting:
		return sayWaitingFor.With(s.Names[s.View.Turn()])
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
	case m.Ending == match.Voided:
		return sayVoided.With()
	case !won && frame.CalledOff != nil:
		return frame.CalledOff
	case !won:
		return sayCalledOff.With()
	case m.Ending == match.Resigned:
		return text.Lines(sayResigned.With(s.Names[winner.Other()]), s.About(winner, sayWins, sayComputerWins))
	case m.Ending == match.TimedOut:
		return text.Lines(sayTimedOut.With(s.Names[winner.Other()]), s.About(winner, sayWins, sayComputerWins))
	case m.Proxy != "" && winner == m.Host:
		return sayWinsByProxy.With(s.Names[winner])
	}
	return s.About(winner, sayWins, sayComputerWins)
}
