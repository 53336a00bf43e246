package lolchat

import (
	"fmt"
	"slices"
	"strings"

	"lolbot/adapters/internal/picture"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game/lol"
)

func wordOf(b lol.Board) text.Text { return text.In(text.Code, string(b)) }

// litWordOf is wordOf with any LOL in bold.
func litWordOf(b lol.Board) text.Text {
	before, after, won := strings.Cut(string(b), "LOL")
	if !won {
		return wordOf(b)
	}
	word := slices.Concat(wordOf(lol.Board(before)), text.In(text.Bold, "LOL"), wordOf(lol.Board(after)))
	return text.Notation(slices.DeleteFunc(word, func(s text.Span) bool { return s.Text == "" }))
}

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

// text returns the board under its ruler, or in words.
func (l layout) text() text.Text {
	if l.InWords {
		return describe(l.board)
	}
	return append(text.In(text.Diagram, l.ruler()).As(text.Ruler), l.squares().As(text.Squares)...)
}

// squares returns a short board as one word, and a long one in numbered rows.
func (l layout) squares() text.Text {
	if len(l.board) <= shortBoard {
		return wordOf(l.board)
	}
	var rows []string
	for from := 0; from < len(l.board); from += rowLength {
		rows = append(rows, fmt.Sprintf("%2d %s", from+1, l.board[from:min(from+rowLength, len(l.board))]))
	}
	return text.In(text.Block, strings.Join(rows, "\n"))
}

// describe puts a board into words: "7 squares: O on 3 and 4; L on 9."
func describe(b lol.Board) text.Text {
	var parts []text.Text
	for _, letter := range []lol.Letter{lol.O, lol.L} {
		var squares []int
		for square := 1; square <= len(b); square++ {
			if b.At(square) == letter {
				squares = append(squares, square)
			}
		}
		if squares != nil {
			parts = append(parts, sayLetterOn.With(text.Of(string(letter)), listOf(squares)))
		}
	}
	if parts == nil {
		return sayEmptyBoard.With(text.Int(len(b)))
	}
	return sayBoard.With(labelSize.With(text.Int(len(b))), text.Join("; ", parts...))
}

// picture returns some lines that show the board, with the same as an image and as data.
func (l layout) picture(lines ...text.Text) present.Picture {
	squares := l.tiles()
	drawn := present.Picture{Text: text.Lines(lines...), Image: view.Image{Picture: squares, Description: describe(l.board)}}
	if !l.InWords {
		drawn.Board = &view.Board{Squares: squares, Ruler: l.ruler()}
	}
	return drawn
}

func (l layout) tiles() picture.Board {
	columns := rowLength
	if len(l.board) <= shortBoard {
		columns = l.columns(bandLength)
	}
	return picture.Board{Tiles: markedTiles(l.board, l.last...), Columns: columns}
}

// columns returns at most so many, such that the board wraps into lines of about one length.
func (l layout) columns(most int) int {
	lines := (len(l.board) + most - 1) / most
	return (len(l.board) + lines - 1) / lines
}

// markedTiles marks some last moves, and the LOL if there is one.
func markedTiles(b lol.Board, last ...int) []picture.Tile {
	tiles := tilesOf(b)
	mark(tiles, picture.Last, last...)
	if square, won := b.Line(); won {
		mark(tiles, picture.Win, square, square+1, square+2)
	}
	return tiles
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
