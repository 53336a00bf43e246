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
		intro = text.Lines(sayChooseSecret.With(s.Names[mastermind.Maker], text.Int(b.Shape.Pegs)), palette(b.Shape))
	case s.Live:
		intro = text.Lines(sayGoal.With(text.Int(b.Shape.Pegs)), palette(b.Shape), sayLegend.With())
		outro = sayGuessesLeft.With(text.Int(b.Guesses - len(b.Rows)))
	case b.Set:
		intro, outro = sayLegend.With(), saySecretWas.With(drawCode(b.Secret, b.Shape))
	}
	picture.Text = text.Paragraphs(intro, text.Lines(text.Lines(rows...), outro))
	if s.Live {
		picture.Pads = keypad(b)
	}
	return picture
}

// drawRows returns a line for each guess. The computer's say how many codes they left.
func drawRows(b mastermind.Board, s chat.Scene) []text.Text {
	byComputer := len(b.Rows) // the first row that the computer guessed
	var left []int
	switch {
	case s.Computer == mastermind.Breaker:
		byComputer = 0
	case s.Proxy != "":
		byComputer = s.ProxyFrom - 1 // the first move was the secret
	}
	if byComputer < len(b.Rows) {
		left = mastermindai.Remaining(b.Shape, b.Rows)
	}
	var lines []text.Text
	for i, row := range b.Rows {
		if i == byComputer && s.Computer != mastermind.Breaker {
			lines = append(lines, takeover(s.Proxy, b.Shape, b.Rows[:i]).With())
		}
		values := []text.Text{text.Int(i + 1), drawCode(row.Guess, b.Shape), text.Int(row.Clue.Black), text.Int(row.Clue.White)}
		if i >= byComputer && row.Clue.Black < b.Shape.Pegs {
			lines = append(lines, sayRowLeft.With(append(values, text.Int(left[i]))...))
		} else {
			lines = append(lines, sayRow.With(values...))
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

func keypad(b mastermind.Board) []chat.Pad {
	example := string(mastermind.Code("00110")[:b.Shape.Pegs])
	var keys []chat.Button
	for color := range b.Shape.Colors {
		keys = append(keys, chat.Button{Label: colors[color].orb + " " + digitOf(color), Action: chat.Append(digitOf(color)[0])})
	}
	width := len(keys)
	if width > 5 { // two even rows, for thumbs
		width = (width + 1) / 2
	}
	pegs := chat.Pad{Typed: example}
	for row := range slices.Chunk(keys, width) {
		pegs.Rows = append(pegs.Rows, chat.Row{Buttons: row})
	}
	submit := chat.Button{Label: labelGuess, Action: chat.Submit, Look: chat.Primary}
	if !b.Set {
		submit.Label = labelSetSecret
	}
	pegs.Rows = append(pegs.Rows, chat.Row{Buttons: []chat.Button{{Label: labelUndo, Action: chat.Undo}, submit}})
	return []chat.Pad{pegs}
}
