package lolchat

import (
	"fmt"
	"slices"
	"strings"

	"lolbot/adapters/chat"
	"lolbot/adapters/internal/text"
	"lolbot/game/lol"
)

const (
	shortBoard = 25 // the most squares that fit one line of a phone, and one menu
	rowLength  = 10 // of a longer board
	pageLength = 2 * rowLength
)

// Draw implements [chat.Presenter].
func (Presenter) Draw(s chat.Scene) chat.Picture {
	p := s.View.(lol.Position)
	var news []text.Text
	var earlier []lol.Board
	var marked []int
	for i := s.FirstToReport(len(p.Played)); i < len(p.Played); i++ {
		move := p.Played[i]
		news = append(news, sayWrote.With(s.Names[i%2], letterOf(move), text.Int(move.Square)))
		marked = append(marked, move.Square)
		if i < len(p.Played)-1 {
			earlier = append(earlier, p.After(i+1))
		}
	}
	if square, won := p.Board.Line(); won {
		news = append(news, sayLine.With(text.Int(square), text.Int(square+2)))
		marked = []int{square, square + 1, square + 2}
	}
	intro := text.Lines(news...)
	if len(p.Played) < 2 && s.Live {
		intro = text.Lines(sayGoal.With(), intro)
	}
	picture := chat.Picture{Text: text.Lines(intro, drawBoard(p.Board, earlier, marked)), News: text.Sentences(news...)}
	if s.Live {
		picture.Pads = pagedPads(p, s.Page)
	}
	return picture
}

func letterOf(m lol.Move) text.Text { return text.Of(string(m.Letter)) }

// drawBoard returns a board under the numbers of its squares, with ^ under the
// marked ones. A short board is one word, below the earlier boards.
func drawBoard(b lol.Board, earlier []lol.Board, marked []int) text.Text {
	const units = "1234567890123456789012345"
	var lines []string
	if len(b) > shortBoard {
		const margin = "    "
		lines = []string{margin + units[:rowLength]}
		for from := 0; from < len(b); from += rowLength {
			to := min(from+rowLength, len(b))
			lines = append(lines, fmt.Sprintf("%3d %s", from+1, b[from:to]))
			if marks := carets(from+1, to, marked); marks != "" {
				lines = append(lines, margin+marks)
			}
		}
		return text.In(text.Block, strings.Join(lines, "\n"))
	}
	if len(b) >= 10 {
		const tens = "         1111111111222222"
		lines = append(lines, tens[:len(b)])
	}
	lines = append(lines, units[:len(b)])
	for _, board := range earlier {
		lines = append(lines, string(board))
	}
	lines = append(lines, string(b))
	if marks := carets(1, len(b), marked); marks != "" {
		lines = append(lines, marks)
	}
	return text.In(text.Block, strings.Join(lines, "\n"))
}

func carets(first, last int, marked []int) string {
	var marks strings.Builder
	for square := first; square <= last; square++ {
		if slices.Contains(marked, square) {
			marks.WriteByte('^')
		} else {
			marks.WriteByte(' ')
		}
	}
	return strings.TrimRight(marks.String(), " ")
}

// pagedPads returns the buttons of a short board, or of one page of a long one.
// Unless a page is asked for, it is the one with the room nearest the last move.
func pagedPads(p lol.Position, page int) []chat.Pad {
	size := len(p.Board)
	if size <= shortBoard {
		return []chat.Pad{movePad(p.Board, 1, size)}
	}
	if page < 1 || page > (size+pageLength-1)/pageLength {
		page = 1 + nearestEmpty(p)/pageLength
	}
	var pages []chat.Button
	var moves chat.Pad
	for n, first := 1, 1; first <= size; n, first = n+1, first+pageLength {
		last := min(first+pageLength-1, size)
		b := chat.Button{Label: fmt.Sprintf("%d–%d", first, last), Action: chat.Page(n)}
		if n == page {
			b.Label, b.Look, moves = "•"+b.Label, chat.Primary, movePad(p.Board, first, last)
		}
		pages = append(pages, b)
	}
	return []chat.Pad{moves, {Rows: []chat.Row{{Buttons: pages}}, Typed: moves.Typed}}
}

// nearestEmpty returns the index of the first empty square on the page of the
// last move or after it, or else of the last one before it.
func nearestEmpty(p lol.Position) int {
	from := 0
	if len(p.Played) > 0 {
		from = (p.Played[len(p.Played)-1].Square - 1) / pageLength * pageLength
	}
	if i := strings.IndexByte(string(p.Board[from:]), byte(lol.Empty)); i >= 0 {
		return from + i
	}
	return strings.LastIndexByte(string(p.Board), byte(lol.Empty))
}

// movePad returns a row of L buttons over a row of O buttons, a column for each square.
func movePad(b lol.Board, first, last int) chat.Pad {
	pad := chat.Pad{Typed: "3 L"}
	for _, letter := range []lol.Letter{lol.L, lol.O} {
		row := chat.Row{Title: labelWrite.With(text.Of(string(letter))).String(), Buttons: make([]chat.Button, 0, last-first+1)}
		for square := first; square <= last; square++ {
			button := chat.Button{Label: "·", Action: chat.Taken, Look: chat.Inert}
			switch b.At(square) {
			case lol.Empty:
				move := lol.Move{Square: square, Letter: letter}.String()
				button = chat.Button{Label: move, Action: chat.Action(move)}
			case letter:
				button.Label = "[" + string(letter) + "]"
			}
			row.Buttons = append(row.Buttons, button)
		}
		pad.Rows = append(pad.Rows, row)
	}
	return pad
}
