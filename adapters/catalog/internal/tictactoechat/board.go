package tictactoechat

import (
	"fmt"
	"slices"
	"strings"

	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/ai/tictactoeai"
	"lolbot/game"
	"lolbot/game/tictactoe"
)

var marks = map[tictactoe.Mark]view.Button{
	tictactoe.X: {Label: text.Of("✕"), Action: view.Taken, Look: view.Primary},
	tictactoe.O: {Label: text.Of("◯"), Action: view.Taken, Look: view.Success},
}

// Draw implements [present.Presenter].
func (Presenter) Draw(s present.Scene) present.Picture {
	p := s.View.(tictactoe.Position)
	var news []text.Text
	for i := s.FirstToReport(len(p.Played)); i < len(p.Played); i++ {
		news = append(news, marked(s, i))
		if rule := ruleBehind(s, i); rule != nil {
			news = append(news, rule)
		}
	}
	if line, won := p.Board.Line(); won {
		news = append(news, sayLine.With(text.Notation(text.Of(fmt.Sprintf("%d–%d–%d", line[0], line[1], line[2])))))
	}
	if s.AsData {
		return asData(s, news)
	}
	said := text.Lines(news...)
	if first := s.FirstToReport(len(p.Played)); s.Typed && !s.InWords && first < len(p.Played)-1 { // a terminal shows the grid after each move
		said = text.Lines(news[0], text.In(text.Diagram, drawGrid(p.After(first+1))), text.Lines(news[1:]...))
	}
	if len(p.Played) < 2 {
		said = text.Lines(whoIsWho(s), said)
	}
	if s.InWords {
		said = text.Lines(said, describe(p.Board))
	} else {
		said = append(said, text.In(text.Diagram, "\n"+drawGrid(p.Board))...)
	}
	return present.Picture{Text: said, News: text.Sentences(news...), Pads: []view.Pad{keypad(p.Board, s)}}
}

// marked tells of the move at an index.
func marked(s present.Scene, index int) text.Text {
	p := s.View.(tictactoe.Position)
	square := p.Played[index]
	return s.About(game.Seat(index%2), sayMarked, sayComputerMarked, text.Of(string(p.Board.At(square))), text.Int(int(square)))
}

func whoIsWho(s present.Scene) text.Text {
	if s.Computer == game.Second {
		return sayComputerIsO.With(s.Names[game.First])
	}
	return s.About(game.First, sayMarks, sayComputerIsX, s.Names[game.Second])
}

// Finish shows the last move of a duel's first game, and its grid.
func (p Presenter) Finish(ended, next present.Scene) present.Picture {
	news, b := p.Draw(ended).News, ended.View.(tictactoe.Position).Board
	if next.InWords {
		return present.Picture{Text: news, News: news}
	}
	return present.Picture{Text: text.Lines(news, text.In(text.Block, drawGrid(b))), News: news}
}

// drawGrid shows a blank square by its number, and a winning line in brackets.
func drawGrid(b tictactoe.Board) string {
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
	return strings.Join(rows, "\n")
}

// describe puts a board into words: "X on 1 and 5; O on 3."
func describe(b tictactoe.Board) text.Text {
	var parts []text.Text
	for _, mark := range []tictactoe.Mark{tictactoe.X, tictactoe.O} {
		var squares []text.Text
		for square := tictactoe.Square(1); square <= 9; square++ {
			if b.At(square) == mark {
				squares = append(squares, text.Int(int(square)))
			}
		}
		if squares != nil {
			parts = append(parts, sayMarkOn.With(text.Of(string(mark)), text.List(squares...)))
		}
	}
	if parts == nil {
		return sayEmptyGrid.With()
	}
	return sayGrid.With(text.Join("; ", parts...))
}

// keypad is the board. Once a line is made, only that line keeps its colour.
func keypad(b tictactoe.Board, s present.Scene) view.Pad {
	pad := view.Pad{Rows: make([]view.Row, 3)}
	if s.Live {
		pad.Typed = "5"
	}
	line, won := b.Line()
	for square := tictactoe.Square(1); square <= 9; square++ {
		button, written := marks[b.At(square)]
		switch {
		case !written && s.Live:
			button = view.Button{Label: text.Of(square.String()), Action: view.Action(square.String())}
		case !written:
			button = view.Button{Label: text.Of("·"), Action: view.Taken, Look: view.Inert}
		case slices.Contains(line[:], square):
			button.Label = text.Of("★" + button.Label.String())
		case won:
			button.Look = view.Usual
		}
		if number := text.Int(int(square)); s.InWords && written {
			button.Label = labelHolds.With(number, text.Of(string(b.At(square))))
		} else if s.InWords {
			button.Label = labelSquare.With(number)
		}
		row := &pad.Rows[(square-1)/3]
		row.Buttons = append(row.Buttons, button)
	}
	return pad
}

// ruleBehind returns the rule by which the computer made a move, counted from 0, or nil.
func ruleBehind(s present.Scene, move int) text.Text {
	if move < 0 || game.Seat(move%2) != s.Computer {
		return nil
	}
	if rule, ok := tictactoeai.Explain(s.Level, s.View.(tictactoe.Position).After(move)); ok {
		return rules[rule].With()
	}
	return nil
}
