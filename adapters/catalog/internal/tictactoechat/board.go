package tictactoechat

import (
	"slices"
	"strings"

	"lolbot/adapters/chat"
	"lolbot/adapters/internal/text"
	"lolbot/ai/tictactoeai"
	"lolbot/game"
	"lolbot/game/tictactoe"
)

var symbols = map[tictactoe.Mark]string{tictactoe.X: "❌", tictactoe.O: "⭕"}

// Draw implements [chat.Presenter].
func (Presenter) Draw(s chat.Scene) chat.Picture {
	p := s.View.(tictactoe.Position)
	var news []text.Text
	for i := s.FirstToReport(len(p.Played)); i < len(p.Played); i++ {
		square := p.Played[i]
		news = append(news, sayMarked.With(s.Names[i%2], text.Of(string(p.Board.At(square))), text.Int(int(square))))
		if rule, ok := tictactoeai.Explain(s.Level, p.After(i)); ok && game.Seat(i%2) == s.Computer {
			news = append(news, rules[rule].With())
		}
	}
	if line, won := p.Board.Line(); won {
		news = append(news, sayLine.With(text.Int(int(line[0])), text.Int(int(line[1])), text.Int(int(line[2]))))
	}
	picture := chat.Picture{
		Text: text.Lines(sayMarks.With(s.Names[game.First], s.Names[game.Second]), text.Lines(news...), drawGrid(p.Board)),
		News: text.Sentences(news...),
	}
	if s.Live {
		picture.Pads = []chat.Pad{keypad(p.Board)}
	}
	return picture
}

// drawGrid shows a blank square by its number, and a winning line in brackets.
func drawGrid(b tictactoe.Board) text.Text {
	line, _ := b.Line()
	var rows []string
	for first := tictactoe.Square(1); first <= 9; first += 3 {
		var cells []string
		for square := first; square < first+3; square++ {
			switch mark := b.At(square); {
			case mark == tictactoe.Blank:
				cells = append(cells, " "+square.String()+" ")
			case slices.Contains(line[:], square):
				cells = append(cells, "["+string(mark)+"]")
			default:
				cells = append(cells, " "+string(mark)+" ")
			}
		}
		rows = append(rows, strings.TrimRight(strings.Join(cells, "|"), " "))
	}
	return text.In(text.Block, strings.Join(rows, "\n"))
}

func keypad(b tictactoe.Board) chat.Pad {
	pad := chat.Pad{Rows: make([]chat.Row, 3), Typed: "5"}
	for square := tictactoe.Square(1); square <= 9; square++ {
		button := chat.Button{Label: square.String(), Action: chat.Action(square.String())}
		if mark := b.At(square); mark != tictactoe.Blank {
			button = chat.Button{Label: symbols[mark], Action: chat.Taken, Look: chat.Inert}
		}
		row := &pad.Rows[(square-1)/3]
		row.Buttons = append(row.Buttons, button)
	}
	return pad
}
