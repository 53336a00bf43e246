package lolchat

import (
	"fmt"
	"slices"
	"strings"

	"lolbot/adapters/internal/picture"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game"
	"lolbot/game/lol"
)

const (
	shortBoard = 25 // the most squares that fit one line of a phone, and one menu
	rowLength  = 10 // of a longer board
	bandLength = 8  // the most buttons that fit side by side
)

// A layout is a board, and the squares that stand out on it.
type layout struct {
	board   lol.Board
	last    []int // squares
	won     []int
	inWords bool
}

// Draw implements [present.Presenter].
func (Presenter) Draw(s present.Scene) present.Picture {
	p := s.View.(lol.Position)
	l := layout{board: p.Board, inWords: s.InWords}
	var news, lines []text.Text
	if len(p.Played) < s.Opening+2 && s.Live && s.InWords {
		lines = append(lines, sayGoal.With())
	} else if len(p.Played) < s.Opening+2 && s.Live {
		lines = append(lines, text.Sentences(sayFirstSteps.With(text.Int(len(p.Board))), sayHowToWrite.With(exampleMove(s))))
	}
	var before text.Text
	for i := s.FirstToReport(len(p.Played)); i < len(p.Played); i++ {
		move := p.Played[i]
		news = append(news, sayWrote.With(s.Names[i%2], letterOf(move), text.Int(move.Square)))
		l.last, lines = append(l.last, move.Square), append(lines, append(before, news[len(news)-1]...))
		if i < len(p.Played)-1 && len(p.Board) <= shortBoard && !s.InWords {
			before = append(wordOf(p.After(i+1)), text.Of("\n")...).As(text.SquaresBefore)
		}
	}
	lines = append(lines, l.text())
	if square, won := p.Board.Line(); won {
		news = append(news, sayLine.With(text.Notation(text.Of(fmt.Sprintf("%d–%d", square, square+2)))))
		l.won, lines = []int{square, square + 1, square + 2}, append(lines, news[len(news)-1])
	}
	drawn := l.picture(lines...)
	drawn.News = text.Sentences(news...)
	if s.Live {
		drawn.Pads = l.pagedPads(s.Page, ownLastSquare(p, s))
	} else if !s.InWords {
		drawn.Pads = []view.Pad{l.finalPad()}
	}
	return drawn
}

// exampleMove names a move by its button, or as it is typed.
func exampleMove(s present.Scene) text.Text {
	if s.Typed {
		return text.Of(typedMove)
	}
	return text.Of("L³")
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

func wordOf(b lol.Board) text.Text { return text.In(text.Code, string(b)) }

// ruler returns the lines that number the squares of the text.
func (l layout) ruler() string {
	const tens, units = "         1111111111222222", "1234567890123456789012345"
	switch size := len(l.board); {
	case size < rowLength:
		return units[:size] + "\n"
	case size <= shortBoard:
		return tens[:size] + "\n" + units[:size] + "\n"
	}
	return "   " + units[:rowLength] + "\n"
}

// text returns a short board as one word, and a long one in numbered rows.
func (l layout) text() text.Text {
	if l.inWords {
		return describe(l.board)
	}
	squares := wordOf(l.board)
	if len(l.board) > shortBoard {
		var rows []string
		for from := 0; from < len(l.board); from += rowLength {
			rows = append(rows, fmt.Sprintf("%2d %s", from+1, l.board[from:min(from+rowLength, len(l.board))]))
		}
		squares = text.In(text.Block, strings.Join(rows, "\n"))
	}
	return append(text.In(text.Diagram, l.ruler()).As(text.Ruler), squares.As(text.Squares)...)
}

// describe puts a board into words: "7 squares: O on 3 and 4; L on 9."
func describe(b lol.Board) text.Text {
	var parts []text.Text
	for _, letter := range []lol.Letter{lol.O, lol.L} {
		var squares []text.Text
		for square := 1; square <= len(b); square++ {
			if b.At(square) == letter {
				squares = append(squares, text.Int(square))
			}
		}
		if squares != nil {
			parts = append(parts, sayLetterOn.With(text.Of(string(letter)), text.List(squares...)))
		}
	}
	if parts == nil {
		return sayEmptyBoard.With(text.Int(len(b)))
	}
	return sayBoard.With(labelSize.With(text.Int(len(b))), text.Join("; ", parts...))
}

// picture returns some lines that show the board, with the same as an image and as data.
func (l layout) picture(lines ...text.Text) present.Picture {
	columns := rowLength
	if size := len(l.board); size <= shortBoard {
		bands := (size + bandLength - 1) / bandLength
		columns = (size + bands - 1) / bands
	}
	tiles := tilesOf(l.board)
	mark(tiles, picture.Last, l.last...)
	mark(tiles, picture.Win, l.won...)
	squares := picture.Board{Tiles: tiles, Columns: columns}
	drawn := present.Picture{Text: text.Lines(lines...), Image: view.Image{Picture: squares, Description: describe(l.board)}}
	if !l.inWords {
		drawn.Board = &view.Board{Squares: squares, Ruler: l.ruler()}
	}
	return drawn
}

func tilesOf(b lol.Board) []picture.Tile {
	tiles := make([]picture.Tile, len(b))
	for i := range tiles {
		if tiles[i].Number = i + 1; b.At(i+1) != lol.Empty {
			tiles[i].Letter = b[i]
		}
	}
	return tiles
}

func mark(tiles []picture.Tile, m picture.Mark, squares ...int) {
	for _, square := range squares {
		tiles[square-1].Mark = m
	}
}
