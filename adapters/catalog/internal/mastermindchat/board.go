package mastermindchat

import (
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
	rows := drawRows(b, s)
	var picture present.Picture
	if len(rows) > 0 {
		picture.News = sayLastRow.With(rows[len(rows)-1])
	}
	var intro, outro text.Text
	switch {
	case s.Live && !b.Set:
		intro = append(sayChooseSecret.With(s.Names[mastermind.Maker], text.Int(b.Shape.Pegs)), listColors(b.Shape, s)...)
	case s.Live:
		outro = sayGuessesLeft.With(text.Int(b.Guesses - len(b.Rows)))
		if len(b.Rows) == 0 {
			intro = append(sayGoal.With(text.Int(b.Shape.Pegs)), listColors(b.Shape, s)...)
		}
		if len(b.Rows) == 0 && !s.InWords {
			intro = text.Lines(intro, sayLegend.With())
		}
	case b.Set:
		outro = revealed(b, s)
	}
	picture.Text = text.Lines(intro, text.Lines(rows...), outro)
	if s.Live {
		picture.Pads = keypad(b, s.InWords)
	}
	return picture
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

// drawRows returns a line for each guess. A tick stands by the black peg, which is hard to see on a dark theme.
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
			lines = append(lines, text.Notation(sayRow.With(number, drawCode(row.Guess, b.Shape), black, white)))
		}
	}
	return lines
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
	pegs := view.Pad{Typed: example, Rows: view.RowsOf(width, keys)}
	submit := view.Key(labelGuess, present.Submit).In(view.Success)
	if !b.Set {
		submit.Label = labelSetSecret.With()
	}
	pegs.Rows = append(pegs.Rows, view.Row{Buttons: []view.Button{view.Key(labelUndo, present.Undo), view.Key(labelFill, view.Fill), submit}})
	return []view.Pad{pegs}
}
