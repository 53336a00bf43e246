package present

import (
	"cmp"
	"slices"
	"time"

	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game"
	"lolbot/game/match"
)

// A Sheet is a match as one reader may see it, in parts that a page lays out itself. Any part may be empty.
type Sheet struct {
	view.Message // its Text is what the game has to add to the position
	Title, Terms text.Text
	Sitters      []Sitter  // the reader last, or else the first seat
	Status       text.Text // whose move it is, or how the match ended
	Sequel       text.Text // what follows from that
	News         text.Text // the last moves, for someone who cannot see them
	Recap        text.Text // of a duel's games
	Reactions    []view.Button

	// Step counts the positions up to this one, through both games of a duel.
	Step int
	// Before has the positions that came and went with the last change, each to be shown for its Pause.
	Before []Sheet
	Pause  time.Duration
}

// A Sitter is one side of a [Sheet].
type Sitter struct {
	Seat     game.Seat
	Name     text.Text
	Score    int // in a run of rematches
	ToMove   bool
	Deadline time.Time // of their move
	Said     text.Text // their last reaction
}

// MayRead reports whether a seat, or an onlooker, may see a match at all. One that could spoil a daily puzzle, as a second try may, is its player's alone.
func MayRead(m match.Match, reader game.Seat) bool {
	return reader != game.Onlooker || !slices.Contains([]match.Purpose{match.Daily, match.PlayOut, match.SecondTry}, m.Purpose)
}

// Sheet draws a match for the player in a seat, or for an onlooker.
func (p *Painter) Sheet(m match.Match, reader game.Seat, sequels []view.Button) (Sheet, error) {
	g, scene, err := p.sceneFor(m, reader)
	if err != nil {
		return Sheet{}, err
	} else if neverBegan(m, scene) {
		return p.invitationSheet(g, m, reader), nil
	}
	sheet := p.gameSheet(g, m, scene, reader)
	if sheet.Before = p.leadUp(g, m, scene, reader); scene.Live {
		return sheet, nil
	}
	var end Painting
	frame, special := p.frameOf(g, m, scene)
	sheet.Sequel = drawEnd(&end, g, m, scene, frame, special, sequels)
	if end.Summary != nil { // someone wants a rematch
		sheet.News = end.Summary
	}
	if reader != game.Onlooker {
		for _, pad := range end.Pads {
			if m.Next != 0 || m.Seats[reader].WantsRematch { // which a board keeps, since both players share it
				pad = pad.Without(Rematch)
			}
			sheet.Pads = append(sheet.Pads, pad)
		}
	} else if CanReview(m) {
		sheet.Pads = append(sheet.Pads, view.PadOf(view.Key(labelReview, Review)))
	}
	return sheet, nil
}

// sceneFor is [Painter.Scene] for one reader, who may know more than an onlooker.
func (p *Painter) sceneFor(m match.Match, reader game.Seat) (*Game, Scene, error) {
	g, s, err := p.Scene(m)
	if s.AsData = true; err == nil && s.Live {
		s.View, err = m.SeenBy(reader)
		s.Waiting = s.View.Turn() != reader
	}
	return g, s, err
}

func (p *Painter) invitationSheet(g *Game, m match.Match, reader game.Seat) Sheet {
	host := text.PlayerName(m.Seats[m.Host].Person)
	sheet := Sheet{Message: view.Message{Subject: SubjectOf(m), Accent: accents[m.Phase]}, Title: g.Presenter.Heading(m.Setup)}
	if m.Phase == match.Finished {
		sheet.Status = endsOfInvitations[m.Ending].With(host, text.PlayerName(m.Seats[m.Host.Other()].Person))
		return sheet
	}
	sheet.Status, sheet.Terms = sayInvites.With(host), p.formatOf(m)
	if sheet.Text = text.Lines(g.Guide.Goal.With(), sideOf(g, m)); m.Duel {
		sheet.Text = text.Lines(sheet.Text, cmp.Or(g.Guide.Duel, sayDuel).With())
	}
	if reader == m.Host {
		sheet.Pads = append(p.termPads(g, m), view.PadOf(view.Key(labelWithdraw, Decline)))
	}
	return sheet
}

// gameSheet draws the position of a scene, which may be an earlier one of its match.
func (p *Painter) gameSheet(g *Game, m match.Match, s Scene, reader game.Seat) Sheet {
	frame, _ := p.frameOf(g, m, s)
	picture := g.Presenter.Draw(s)
	sheet := Sheet{
		Message: view.Message{Text: picture.Text, Position: picture.Position, Subject: SubjectOf(m), Accent: accents[m.Phase]},
		Title:   g.Title(), Terms: text.Join(" · ", frame.Banner, termsOf(g, m, s)),
		Sitters: sittersOf(m, s, reader), Status: statusOf(m, s, frame), News: picture.News,
		Step: stepOf(m, len(m.Moves)),
	}
	if frame.Title != nil {
		sheet.Title = frame.Title
	}
	if sheet.Recap, _ = p.drawDuel(g, m, s); s.Live && !s.Waiting {
		sheet.Status, sheet.Pads = sayYourMove.With(), picture.Pads
	}
	if s.Live && reader != game.Onlooker {
		sheet.Pads = append(sheet.Pads, sheetControls(g, m, s.View))
	}
	return sheet
}

func stepOf(m match.Match, played int) int {
	if m.Earlier != nil {
		played += len(m.Earlier) + 1
	}
	return played + 1 // an invitation comes before all
}

func termsOf(g *Game, m match.Match, s Scene) text.Text {
	switch {
	case m.Solo() && len(g.Guide.Levels) > 1:
		return g.sayLevel(m.Level)
	case m.Duel && m.Earlier == nil:
		return sayGameOfDuel.With(text.Int(1))
	case m.Duel && (s.Live || s.Stepping):
		return sayGameOfDuel.With(text.Int(2))
	}
	return nil
}

func sittersOf(m match.Match, s Scene, reader game.Seat) (sitters []Sitter) {
	if reader == game.Onlooker {
		reader = game.First
	}
	for _, seat := range []game.Seat{reader.Other(), reader} {
		sitter := Sitter{Seat: seat, Name: s.Names[seat], Score: m.Seats[seat].Score, ToMove: s.Live && s.View.Turn() == seat}
		if sitter.ToMove {
			sitter.Deadline = m.Deadline
		} else if !s.Live && !s.Stepping && !m.Solo() && m.Seats[game.First].Score+m.Seats[game.Second].Score > 0 {
			sitter.Score = m.Score(seat)
		}
		sitters = append(sitters, sitter)
	}
	return sitters
}

func sheetControls(g *Game, m match.Match, seen game.View) view.Pad {
	var keys []view.Button
	if takesHelp(g, m, seen) {
		if keys = append(keys, view.Key(labelHint, view.Hint)); len(g.Guide.Strategies) > 0 {
			keys = append(keys, view.Key(labelSolve, Auto))
		}
	}
	return view.PadOf(append(keys, view.Key(labelRules, view.Rules), view.Key(labelResign, Resign))...)
}

// How long a position is shown, when the next was stored with it.
const (
	beforeReply      = 450 * time.Millisecond
	betweenReplies   = 900 * time.Millisecond
	beforeSecondGame = 2500 * time.Millisecond
)

// leadUp returns [Sheet.Before]: the end of a duel's first game, or what the computer has answered.
func (p *Painter) leadUp(g *Game, m match.Match, s Scene, reader game.Seat) (before []Sheet) {
	if first, ok := m.FirstGame(); ok && s.Live && len(m.Moves) == m.Opening {
		if reader != game.Onlooker {
			reader = reader.Other()
		}
		_, ended, _ := p.sceneFor(first, reader) // it has replayed
		sheet := p.gameSheet(g, first, ended, reader)
		sheet.Status, sheet.Accent, sheet.Pause = sayFirstGame.With(recap(g, ended)), view.Playing, beforeSecondGame
		return []Sheet{sheet}
	} else if !m.Solo() {
		return nil
	}
	goesOn := s.Live
	s.Live, s.Waiting = true, true
	for played := len(m.Moves) - 1; played >= m.Opening; played-- {
		state, _ := g.Rules.Replay(m.Setup, m.Moves[:played]) // the whole game has replayed
		s.View = state.SeenBy(reader)
		if byPerson := s.View.Turn() == m.Host && (m.Proxy == "" || played < m.ProxyFrom); byPerson || g.IsSecret(s.View) {
			break
		}
		sheet := p.gameSheet(g, m, s, reader)
		sheet.Step, sheet.Status, sheet.Accent, sheet.Pause = stepOf(m, played), nil, view.Playing, betweenReplies
		if !goesOn {
			sheet.Pads = nil
		}
		before = append(before, sheet)
	}
	if slices.Reverse(before); before != nil {
		before[0].Pause = beforeReply
	}
	return before
}
