package terminal

import (
	"fmt"
	"slices"
	"strings"

	"lolbot/adapters/internal/picture"
)

const (
	tileWidth = 4
	longRow   = 10 // tiles, so that the numbers of a wrapped board line up by their last digit
)

// board draws each square under its number, on one line if the window allows,
// since a word is easier to see when it is not cut.
func (l look) board(b picture.Board) string {
	columns := max(1, l.width/tileWidth)
	if columns < len(b.Tiles) {
		columns = min(columns, longRow)
	}
	var bands []string
	for tiles := range slices.Chunk(b.Tiles, columns) {
		var numbers, squares string
		for _, t := range tiles {
			numbers += fmt.Sprintf("%3d ", t.Number)
			squares += " " + l.tile(t)
		}
		bands = append(bands, strings.TrimRight(numbers, " ")+"\n"+strings.TrimRight(squares, " "))
	}
	return strings.Join(bands, "\n\n")
}

// tile tells a mark by shape too, for a terminal without colour.
func (l look) tile(t picture.Tile) string {
	letter := rune(t.Letter)
	switch {
	case letter == 0:
		return " " + l.paint(faint, "x") + " "
	case t.Mark == picture.Win:
		return l.paint(lit, "*"+string(letter)+"*")
	case t.Mark == picture.Last:
		return l.paint(letterInks[letter], "["+string(letter)+"]")
	}
	return " " + l.paint(letterInks[letter], string(letter)) + " "
}
