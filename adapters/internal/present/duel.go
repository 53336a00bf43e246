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

// A finisher is a [Presenter] that can show how a game ended, on the board of
// the one that has followed it. Its text has no line that is a board or a clue.
type finisher interface {
	Finish(ended, next Scene) Picture
}

// drawDuel says how the first game went, and at the end how both did. Until both
// have moved in the second, it also returns the end of the first, which no board has shown.
func (p *Painter) drawDuel(g *Game, m match.Match, s Scene) (recaps text.Text, finish Picture) {
	first, ok := m.FirstGame()
	if !ok {
		return nil, finish
	}
	_, earlier, _ := p.Scene(first) // it has replayed
	earlier.InWords = s.InWords
	recaps = sayFirstGame.With(recap(g, earlier))
	if f, ok := g.Presenter.(finisher); ok && s.IsNew(len(m.Moves)) {
		finish = f.Finish(earlier, s)
	} else if s.View.Outcome() != game.Undecided {
		recaps = text.Lines(recaps, saySecondGame.With(recap(g, s)))
	}
	return recaps, finish
}

func recap(g *Game, s Scene) text.Text {
	if r, ok := g.Presenter.(recapper); ok {
		return r.Recap(s)
	}
	return s.Result()
}
