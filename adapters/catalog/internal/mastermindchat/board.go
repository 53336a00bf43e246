package mastermindchat

import (
	"slices"
	"strings"

	"lolbot/adapters/internal/picture"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/ai/mastermindai"
	"lolbot/game"
	"lolbot/game/mastermind"
)

// Draw implements [present.Presenter].
func (Presenter) Draw(s present.Scene) present.Picture {
	b := s.View.(mastermind.Board)
	if s.AsData {
		return asData(b, s)
	}
	rows := drawRows(b, s)
	var drawn present.Picture
	if len(rows) > 0 {
		drawn.News = sayLastRow.With(rows[len(rows)-1])
		drawn.Image = view.Image{Picture: orbsOf(b, s), Description: sayBoardImage.With()}
	}
	var outro text.Text
	if s.Live && b.Set {
		outro = sayGuessesLeft.With(text.Int(b.Guesses - len(b.Rows)))
	} else if b.Set {
		outro = revealed(b, s)
	}
	drawn.Text = text.Lines(introduce(b, s), text.Lines(rows...), outro)
	if s.Live && !s.Waiting {
		drawn.Pads = keypad(b, s.InWords)
	}
	return drawn
}

// introduce says what the player to move has to do, until they have done it once.
func introduce(b mastermind.Board, s present.Scene) text.Text {
	switch {
	case !s.Live || s.Waiting:
	case !b.Set:
		return append(sayChooseSecret.With(s.Names[mastermind.Maker], text.Int(b.Shape.Pegs)), listColors(b.Shape, s)...)
	case s.Familiar && s.Opening == 1+len(b.Rows): // a second try
		return append(sayNewSecret.With(), listColors(b.Shape, s)...)
	case len(b.Rows) > 0:
	case s.InWords:
		return append(sayGoal.With(text.Int(b.Shape.Pegs)), listColors(b.Shape, s)...)
	case !s.Familiar:
		return text.Lines(append(sayGoal.With(text.Int(b.Shape.Pegs)), listColors(b.Shape, s)...), sayLegend.With())
	case s.Typed:
		return palette(b.Shape)
	}
	return nil
}

// orbsOf draws the guesses and their clues, and the secret once the game is over.
func orbsOf(b mastermind.Board, s present.Scene) (orbs picture.Guesses) {
	if !s.Live {
		orbs.Secret = pegsOf(b.Secret)
	}
	for _, row := range b.Rows {
		orbs.Guesses = append(orbs.Guesses, picture.Guess{Pegs: pegsOf(row.Guess), Black: row.Clue.Black, White: row.Clue.White})
	}
	return orbs
}

func pegsOf(code mastermind.Code) (pegs []int) {
	for _, digit := range code {
		pegs = append(pegs, int(digit-'0'))
	}
	return pegs
}

// Recap says how many guesses the breaker needed, which is what decides a duel.
func (Presenter) Recap(s present.Scene) text.Text {
	b := s.View.(mastermind.Board)
	if b.Outcome() != game.WinFor(mastermind.Breaker) {
		return sayUnbroken.With(s.Names[mastermind.Breaker])
	}
	return sayBroke.With(s.Names[mastermind.Breaker], text.Int(len(b.Rows)))
}

// Finish shows the secret of a duel's first game, and its guesses until the second has one.
func (p Presenter) Finish(ended, _ present.Scene) present.Picture {
	return present.Picture{Text: revealed(ended.View.(mastermind.Board), ended), Image: p.Draw(ended).Image}
}

func revealed(b mastermind.Board, s present.Scene) text.Text {
	if s.InWords {
		return saySecretWas.With(nameCode(b.Secret))
	}
	return saySecretWas.With(drawCode(b.Secret, b.Shape))
}

// listColors is for those who cannot see the colours on the buttons.
func listColors(shape mastermind.Shape, s present.Scene) text.Text {
	if s.InWords {
		return append(text.Of(" "), sayColors.With(nameCode(mastermind.Code("01234567"[:shape.Colors])))...)
	}
	return text.In(text.Diagram, "\n"+palette(shape).String())
}

// firstByComputer returns the index of the first row that the computer guessed, or else the number of rows.
func firstByComputer(b mastermind.Board, s present.Scene) int {
	switch {
	case s.Computer == mastermind.Breaker:
		return 0
	case s.Proxy != "":
		return s.ProxyFrom - 1 // the first move was the secret
	}
	return len(b.Rows)
}

// drawRows returns a line for each guess.
func drawRows(b mastermind.Board, s present.Scene) []text.Text {
	var lines []text.Text
	for i, row := range b.Rows {
		if i == firstByComputer(b, s) && s.Computer != mastermind.Breaker {
			lines = append(lines, takeover(s.Proxy, b.Shape, b.Rows[:i]).With())
		}
		number, black, white := text.Int(i+1), text.Int(row.Clue.Black), text.Int(row.Clue.White)
		if s.InWords {
			lines = append(lines, sayRowInWords.With(number, nameCode(row.Guess), black, white))
		} else {
			lines = append(lines, text.Notation(append(sayRow.With(number, drawCode(row.Guess, b.Shape), black, white), clueOrbs(row.Clue, b.Shape)...)))
		}
	}
	return lines
}

// clueOrbs is for where there is no picture, and the font has a fixed width.
func clueOrbs(clue mastermind.Clue, shape mastermind.Shape) text.Text {
	return text.In(text.Diagram, "  "+strings.Repeat("●", clue.Black)+strings.Repeat("○", clue.White)+strings.Repeat("·", shape.Pegs-clue.Black-clue.White))
}

func takeover(level game.Level, shape mastermind.Shape, before []mastermind.Row) text.Phrase {
	switch {
	case level == mastermindai.Knuth:
		return sayKnuthTakesOver
	case mastermindai.Optimal(shape, before):
		return sayOptimalTakesOver
	}
	return sayOneStepTakesOver
}

func keypad(b mastermind.Board, inWords bool) []view.Pad {
	example := string(mastermind.Code("00110")[:b.Shape.Pegs])
	var keys []view.Button
	for color := range b.Shape.Colors {
		keys = append(keys, view.Button{Label: text.Of(colors[color].orb + " " + digitOf(color)), Action: present.Append(digitOf(color)[0])})
		if inWords {
			keys[color].Label = colors[color].name.With()
		}
	}
	width := len(keys)
	if width > 5 { // two even rows, for thumbs
		width = (width + 1) / 2
	}
	submit := view.Key(labelGuess, present.Submit).In(view.Success)
	if !b.Set {
		submit.Label = labelSetSecret.With()
	}
	var pads []view.Pad
	for _, row := range append(slices.Collect(slices.Chunk(keys, width)), []view.Button{view.Key(labelUndo, present.Undo), view.Key(labelFill, view.Fill), submit}) {
		pads = append(pads, view.Pad{Typed: example, Rows: []view.Row{{Buttons: row}}})
	}
	return pads
}
