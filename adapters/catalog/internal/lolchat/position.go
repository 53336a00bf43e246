package lolchat

import (
	"slices"

	"lolbot/adapters/catalog/internal/review"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/ai/lolai"
	"lolbot/game"
	"lolbot/game/lol"
)

const thumbsAcross = 7

// position returns the board as data, with its moves if the reader may make one.
func (l layout) position(open bool) *view.Position {
	p := &view.Position{Kind: lol.Rules().Kind, Notation: string(l.board), Open: open && !l.board.Over(), Valued: l.Valued, Columns: l.columns(thumbsAcross)}
	if p.Open {
		p.Prompt = sayPickSquare.With()
	}
	line, won := l.board.Line()
	for n := 1; n <= len(l.board); n++ {
		number := text.Int(n)
		square := view.Square{Number: n, Last: slices.Contains(l.last, n), Won: won && n >= line && n < line+len("LOL"), Label: labelSquare.With(number)}
		if letter := l.board.At(n); letter != lol.Empty {
			square.Letter, square.Label = string(letter), labelHolds.With(number, text.Of(string(letter)))
		} else if p.Open && l.Valued {
			square.Moves = l.valuedMovesOn(n)
		} else if p.Open {
			square.Question = sayWhichLetter.With(number)
		}
		p.Squares = append(p.Squares, square)
	}
	return p
}

func (l layout) valuedMovesOn(square int) (moves []view.Move) {
	for _, letter := range letters {
		m := lol.Move{Square: square, Letter: letter}
		reply, _ := lolai.Solve(l.board.With(m))
		moves = append(moves, view.Move{Action: view.Action(m.String()), Letter: string(letter), Label: spell(game.Move(m.String())), Worth: review.WorthOf(-reply)})
	}
	return moves
}
