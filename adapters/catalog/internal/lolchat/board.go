package lolchat

import (
	"fmt"
	"slices"

	"lolbot/adapters/internal/picture"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game"
	"lolbot/game/lol"
)

const (
	onePress   = 10 // the most squares that get a button for each move
	shortBoard = 25 // the most squares that fit one line of a phone, and one menu
	rowLength  = 10 // of a longer board
	bandLength = 8  // the most buttons that fit side by side
)

// A layout is a board in a scene, and the squares of the last moves.
type layout struct {
	present.Scene
	board lol.Board
	last  []int
}

// Draw implements [present.Presenter].
func (Presenter) Draw(s present.Scene) present.Picture {
	p := s.View.(lol.Position)
	l := layout{Scene: s, board: p.Board, last: newSquares(s)}
	var news, lines []text.Text
	if s.IsNew(len(p.Played)) && !s.Familiar {
		lines = append(lines, l.firstSteps(), given(s))
	}
	var before text.Text
	var earlier picture.Board
	for i := s.FirstToReport(len(p.Played)); i < len(p.Played); i++ {
		news = append(news, wrote(s, i))
		lines = append(lines, append(before, news[len(news)-1]...))
		// A chat has no room for a long board twice.
		if i < len(p.Played)-1 && (len(p.Board) <= shortBoard || s.Typed) && !s.InWords {
			then := layout{board: p.After(i + 1), last: l.last[:1]}
			before, earlier = append(then.squares().As(text.SquaresBefore), text.Of("\n")...), then.tiles()
		}
	}
	lines = append(lines, l.text())
	if square, won := p.Board.Line(); won {
		news = append(news, sayLine.With(text.Notation(text.Of(fmt.Sprintf("%d–%d", square, square+2)))))
		lines = append(lines, news[len(news)-1])
	}
	if s.AsData {
		return present.Picture{Text: l.goal(), News: text.Sentences(news...), Position: l.position(s.IsOpen())}
	}
	drawn := l.picture(lines...)
	if drawn.News = text.Sentences(news...); drawn.Board != nil {
		drawn.Board.Before = earlier
	}
	if s.Live {
		drawn.Pads = l.pads(ownLastSquare(p, s))
	} else if !s.InWords {
		drawn.Pads = []view.Pad{l.finalPad()}
	}
	return drawn
}

// goal is all that a page needs to say of the rules. It stays, so that nothing moves under a thumb.
func (l layout) goal() text.Text {
	if !l.Live {
		return nil
	} else if l.Familiar {
		return sayGoal.With()
	}
	return text.Sentences(sayGoal.With(), given(l.Scene))
}

// firstSteps gives the rules in brief, and names a move by its buttons or as it is typed.
func (l layout) firstSteps() text.Text {
	row := sayFirstSteps.With(text.Int(len(l.board)))
	switch {
	case l.InWords:
		return sayGoal.With()
	case l.Typed:
		return text.Sentences(row, sayHowToWrite.With(text.Of(typedMove)))
	case l.takesTwoPresses():
		return text.Sentences(row, sayHowToPick.With())
	}
	return text.Sentences(row, sayHowToWrite.With(text.Of("L³")))
}

// given says what the letters of a duel's opening are.
func given(s present.Scene) text.Text {
	var squares []int
	for _, move := range s.View.(lol.Position).Played[:s.Opening] {
		squares = append(squares, move.Square)
	}
	if slices.Sort(squares); squares == nil {
		return nil
	}
	return sayGiven.With(listOf(squares))
}

func listOf(squares []int) text.Text {
	var numbers []text.Text
	for _, square := range squares {
		numbers = append(numbers, text.Int(square))
	}
	return text.List(numbers...)
}

// newSquares returns those of the moves that are news.
func newSquares(s present.Scene) (squares []int) {
	played := s.View.(lol.Position).Played
	for _, move := range played[s.FirstToReport(len(played)):] {
		squares = append(squares, move.Square)
	}
	return squares
}

// wrote tells of the move at an index.
func wrote(s present.Scene, index int) text.Text {
	move := s.View.(lol.Position).Played[index]
	return s.About(game.Seat(index%2), sayWrote, sayComputerWrote, letterOf(move), text.Int(move.Square))
}

// ownLastSquare returns where a person last wrote, or 1.
func ownLastSquare(p lol.Position, s present.Scene) int {
	for i, move := range slices.Backward(p.Played) {
		if game.Seat(i%2) != s.Computer {
			return move.Square
		}
	}
	return 1
}

func letterOf(m lol.Move) text.Text { return text.Of(string(m.Letter)) }
