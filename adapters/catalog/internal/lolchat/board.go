package lolchat

import (
	"fmt"
	"slices"
	"strings"

	"lolbot/adapters/chat"
	"lolbot/adapters/internal/picture"
	"lolbot/adapters/internal/text"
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

// Draw implements [chat.Presenter].
func (Presenter) Draw(s chat.Scene) chat.Picture {
	p := s.View.(lol.Position)
	l := layout{board: p.Board, inWords: s.InWords}
	var news, lines []text.Text
	if len(p.Played) < s.Opening+2 && s.Live && s.InWords {
		lines = append(lines, sayGoal.With())
	} else if len(p.Played) < s.Opening+2 && s.Live {
		lines = append(lines, text.Sentences(sayFirstSteps.With(text.Int(len(p.Board))), sayHowToWrite.With()))
	}
	for i := s.FirstToReport(len(p.Played)); i < len(p.Played); i++ {
		move := p.Played[i]
		news = append(news, sayWrote.With(s.Names[i%2], letterOf(move), text.Int(move.Square)))
		l.last, lines = append(l.last, move.Square), append(lines, news[len(news)-1])
		if i < len(p.Played)-1 && len(p.Board) <= shortBoard && !s.InWords {
			lines = append(lines, wordOf(p.After(i+1)))
		}
	}
	lines = append(lines, l.text())
	if square, won := p.Board.Line(); won {
		news = append(news, sayLine.With(text.Notation(text.Of(fmt.Sprintf("%d–%d", square, square+2)))))
		l.won, lines = []int{square, square + 1, square + 2}, append(lines, news[len(news)-1])
	}
	drawn := chat.Picture{Text: text.Lines(lines...), News: text.Sentences(news...), Image: l.image()}
	if s.Live {
		drawn.Pads = l.pagedPads(s.Page, ownLastSquare(p, s))
	} else if !s.InWords {
		drawn.Pads = []chat.Pad{l.finalPad()}
	}
	return drawn
}

// ownLastSquare returns where a person last wrote, or 1.
func ownLastSquare(p lol.Position, s chat.Scene) int {
	for i, move := range slices.Backward(p.Played) {
		if game.Seat(i%2) != s.Computer {
			return move.Square
		}
	}
	return 1
}

func letterOf(m lol.Move) text.Text { return text.Of(string(m.Letter)) }

func wordOf(b lol.Board) text.Text { return text.In(text.Code, string(b)) }

// text returns a short board as one word, and a long one in numbered rows.
func (l layout) text() text.Text {
	const tens, units = "         1111111111222222", "1234567890123456789012345"
	switch b := l.board; {
	case l.inWords:
		return describe(b)
	case len(b) < rowLength:
		return append(text.In(text.Diagram, units[:len(b)]+"\n"), wordOf(b)...)
	case len(b) <= shortBoard:
		return append(text.In(text.Diagram, tens[:len(b)]+"\n"+units[:len(b)]+"\n"), wordOf(b)...)
	}
	var rows []string
	for from := 0; from < len(l.board); from += rowLength {
		rows = append(rows, fmt.Sprintf("%2d %s", from+1, l.board[from:min(from+rowLength, len(l.board))]))
	}
	return append(text.In(text.Diagram, "   "+units[:rowLength]+"\n"), text.In(text.Block, strings.Join(rows, "\n"))...)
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

func (l layout) image() chat.Image {
	columns := rowLength
	if size := len(l.board); size <= shortBoard {
		bands := (size + bandLength - 1) / bandLength
		columns = (size + bands - 1) / bands
	}
	tiles := tilesOf(l.board)
	mark(tiles, picture.Last, l.last...)
	mark(tiles, picture.Win, l.won...)
	return chat.Image{Picture: picture.Board{Tiles: tiles, Columns: columns}, Description: describe(l.board)}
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
