package mastermindchat

import (
	"slices"

	"lolbot/adapters/chat"
	"lolbot/adapters/internal/text"
	"lolbot/ai/mastermindai"
	"lolbot/game"
	"lolbot/game/mastermind"
)

// Draw implements [chat.Presenter].
func (Presenter) Draw(s chat.Scene) chat.Picture {
	b := s.View.(mastermind.Board)
	rows := drawRows(b, s)
	var picture chat.Picture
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

func revealed(b mastermind.Board, s chat.Scene) text.Text {
	if s.InWords {
		return saySecretWas.With(nameCode(b.Secret))
	}
	return saySecretWas.With(drawCode(b.Secret, b.Shape))
}

// listColors is for those who cannot see the colours on the buttons.
func listColors(shape mastermind.Shape, s chat.Scene) text.Text {
	if s.InWords {
		return append(text.Of(" "), sayColors.With(nameCode(mastermind.Code("01234567"[:shape.Colors])))...)
	}
	return text.In(text.Diagram, "\n"+palette(shape).String())
}

// firstByComputer returns the index of the first row that the computer guessed, or else the number of rows.
func firstByComputer(b mastermind.Board, s chat.Scene) int {
	switch {
	case s.Computer == mastermind.Breaker:
		return 0
	case s.Proxy != "":
		return s.ProxyFrom - 1 // the first move was the secret
	}
	return len(b.Rows)
}

// drawRows returns a line for each guess. A tick stands by the black peg, which is hard to see on a dark theme.
func drawRows(b mastermind.Board, s chat.Scene) []text.Text {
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

func keypad(b mastermind.Board, inWords bool) []chat.Pad {
	example := string(mastermind.Code("00110")[:b.Shape.Pegs])
	var keys []chat.Button
	for color := range b.Shape.Colors {
		keys = append(keys, chat.Button{Label: colors[color].orb + " " + digitOf(color), Action: chat.Append(digitOf(color)[0])})
		if inWords {
			keys[color].Label = string(colors[color].name)
		}
	}
	width := len(keys)
	if width > 5 { // two even rows, for thumbs
		width = (width + 1) / 2
	}
	pegs := chat.Pad{Typed: example}
	for row := range slices.Chunk(keys, width) {
		pegs.Rows = append(pegs.Rows, chat.Row{Buttons: row})
	}
	submit := chat.Button{Label: labelGuess, Action: chat.Submit, Look: chat.Success}
	if !b.Set {
		submit.Label = labelSetSecret
	}
	pegs.Rows = append(pegs.Rows, chat.Row{Buttons: []chat.Button{{Label: labelUndo, Action: chat.Undo}, {Label: labelFill, Action: chat.Fill}, submit}})
	return []chat.Pad{pegs}
}
