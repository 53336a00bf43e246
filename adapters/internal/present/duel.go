package present

import (
	"lolbot/adapters/internal/text"
	"lolbot/game"
	"lolbot/game/match"
)

// A recapper is a [Presenter] that can sum up a finished game in a line, with no board or clue in it.
type recapper interface {
	Recap(Scene) text.Text
}

// drawDuel returns the line that says how the first game went, and at the end how both did.
func (p *Painter) drawDuel(g *Game, m match.Match, s Scene) text.Text {
	first, ok := m.FirstGame()
	if !ok {
		return nil
	}
	_, earlier, _ := p.Scene(first) // it has replayed
	earlier.InWords = s.InWords
	recaps := sayFirstGame.With(recap(g, earlier))
	if s.View.Outcome() == game.Undecided {
		return recaps
	}
	return text.Lines(recaps, saySecondGame.With(recap(g, s)))
}

func recap(g *Game, s Scene) text.Text {
	if r, ok := g.Presenter.(recapper); ok {
		return r.Recap(s)
	}
	return s.Result()
}

// Result says who won a finished game.
func (s Scene) Result() text.Text {
	if winner, won := s.View.Outcome().Winner(); won {
		return sayWon.With(s.Names[winner])
	}
	return sayDrawn.With()
}
