// Package review words the mistakes of a game in which two players take turns.
package review

import (
	"slices"

	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/ai"
	"lolbot/game"
)

// room is how many mistakes fit a message in any language.
const room = 8

// A Game is one that has ended, as its solver sees it. A move's index counts from 0, and includes the opening.
type Game struct {
	present.Scene
	Played   int
	Mistakes []ai.Mistake
	// Value is that of the position before a move, or with Played the last one, for the seat to move.
	Value func(index int) ai.Value
	// Hint is what that seat would have been told.
	Hint func(index int) text.Text
	// Spell puts a move into words, and Tell says who played the one at an index and what came of it.
	Spell func(index int, move game.Move) text.Text
	Tell  func(index int) text.Text
}

func seatOf(index int) game.Seat { return game.Seat(index % 2) }

// own returns the mistakes that the players made, and not the opening.
func (g Game) own() []ai.Mistake {
	return slices.DeleteFunc(slices.Clone(g.Mistakes), func(m ai.Mistake) bool { return m.Index < g.Opening })
}

// finalFor returns the last position's value for a seat.
func (g Game) finalFor(seat game.Seat) ai.Value {
	if seat != seatOf(g.Played) {
		return -g.Value(g.Played)
	}
	return g.Value(g.Played)
}

// Lead tells of the last mistake, since that decided the game. A hint speaks to the mover, so only they get it.
func (g Game) Lead(reader game.Seat) (lead present.Lead) {
	switch own := g.own(); {
	case len(own) > 0:
		m := own[len(own)-1]
		lead.Text = text.Lines(changeOf(m).headline.With(text.Int(m.Index+1-g.Opening)), g.Tell(m.Index))
		if seatOf(m.Index) == reader {
			lead.Text, lead.Retry = text.Lines(lead.Text, Advice(g.Hint(m.Index))), m.Index+1
		}
	case g.finalFor(reader) == ai.Loss:
		lead.Text = sayLostAlready.With()
		if last, ok := g.losingMove(); ok {
			lead.Text = text.Lines(lead.Text, g.Tell(last), Advice(g.Hint(last)))
		}
	}
	if lead.Text = text.Lines(lead.Text, g.resignation()); len(lead.Text) == 0 {
		lead.Text = sayFlawless.With()
	}
	return lead
}

// losingMove returns the index of the loser's last move, in a game that was played to its end.
func (g Game) losingMove() (int, bool) {
	_, won := g.View.Outcome().Winner()
	return g.Played - 2, won && g.Played-2 >= g.Opening
}

// Advice sets a hint apart in a review.
func Advice(hint text.Text) text.Text { return sayAdvice.With(hint) }

// resignation says so if it was a mistake.
func (g Game) resignation() text.Text {
	if g.Resigner == nil || g.finalFor(*g.Resigner) == ai.Loss {
		return nil
	}
	return needlessResignations[g.finalFor(*g.Resigner)].With(g.Names[*g.Resigner])
}

// All describes the last few mistakes, and a resignation that was one.
func (g Game) All() text.Text {
	var lines []text.Text
	mistakes := g.own()
	if extra := len(mistakes) - room; extra > 0 {
		lines, mistakes = append(lines, sayLeftOut.With(text.Int(extra))), mistakes[extra:]
	}
	for _, m := range mistakes {
		lines = append(lines, g.describe(m))
	}
	switch all := text.Lines(text.Lines(lines...), g.resignation()); {
	case len(all) > 0:
		return all
	case g.Value(g.Played) != ai.Draw:
		if last, ok := g.losingMove(); ok {
			return text.Lines(sayDecidedAlready.With(), g.Tell(last))
		}
		return sayDecidedAlready.With()
	}
	return sayFlawless.With()
}

func changeOf(m ai.Mistake) change {
	switch {
	case m.Before == ai.Draw:
		return drawToLoss
	case m.After == ai.Draw:
		return winToDraw
	}
	return winToLoss
}

func (g Game) describe(m ai.Mistake) text.Text {
	return changeOf(m).entry.With(text.Int(m.Index+1-g.Opening), g.Names[seatOf(m.Index)], g.Spell(m.Index, m.Played), g.Spell(m.Index, m.Better))
}

// Verdicts has a word on each move.
func (g Game) Verdicts() []present.Verdict {
	verdicts := make([]present.Verdict, g.Played)
	for i := range verdicts {
		verdicts[i].Text = soundMoves[g.Value(i)].With()
	}
	for _, m := range g.own() {
		verdicts[m.Index] = present.Verdict{Text: g.describe(m), Mistake: true}
	}
	return verdicts
}

var soundMoves = map[ai.Value]text.Phrase{ai.Win: sayKeepsWin, ai.Draw: sayKeepsDraw, ai.Loss: sayLostAnyway}

var needlessResignations = map[ai.Value]text.Phrase{ai.Win: sayResignedWon, ai.Draw: sayResignedDrawn}

// WorthOf returns the worth of a move that leaves its player with a value.
func WorthOf(v ai.Value) view.Worth { return view.Draws + view.Worth(v) }
