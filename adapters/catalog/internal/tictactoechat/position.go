package tictactoechat

import (
	"slices"

	"lolbot/adapters/catalog/internal/review"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/ai/tictactoeai"
	"lolbot/game/tictactoe"
)

// asData draws the grid for a page. Its text says who is X, and the rule by which the computer has just moved.
func asData(s present.Scene, news []text.Text) present.Picture {
	p := s.View.(tictactoe.Position)
	position := &view.Position{Kind: tictactoe.Rules().Kind, Notation: string(p.Board), Open: s.IsOpen(), Valued: s.Valued}
	line, _ := p.Board.Line()
	for n := tictactoe.Square(1); n <= 9; n++ {
		number := text.Int(int(n))
		square := view.Square{
			Number: int(n), Label: labelSquare.With(number),
			Last: slices.Contains(p.Played[s.FirstToReport(len(p.Played)):], n), Won: slices.Contains(line[:], n),
		}
		if mark := p.Board.At(n); mark != tictactoe.Blank {
			square.Letter, square.Label = string(mark), labelHolds.With(number, text.Of(string(mark)))
		} else if position.Open {
			square.Moves = []view.Move{moveOn(p.Board, n, s.Valued)}
		}
		position.Squares = append(position.Squares, square)
	}
	return present.Picture{Text: text.Lines(whoIsWho(s), ruleBehind(s, len(p.Played)-1)), News: text.Sentences(news...), Position: position}
}

func moveOn(b tictactoe.Board, square tictactoe.Square, valued bool) view.Move {
	mark := string(b.ToMove())
	move := view.Move{Action: view.Action(square.String()), Letter: mark, Label: sayMarkOn.With(text.Of(mark), text.Int(int(square)))}
	if valued {
		reply, _ := tictactoeai.Solve(b.With(square, b.ToMove()))
		move.Worth = review.WorthOf(-reply)
	}
	return move
}
