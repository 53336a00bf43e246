package lolchat

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game"
	"lolbot/game/lol"
)

const (
	longestPage = 2 * bandLength
	typedMove   = "3 L"
)

var looks = map[lol.Letter]view.Look{lol.L: view.Primary, lol.O: view.Success}

// A raised number keeps "O" and "1" from reading as ten.
var raised = strings.NewReplacer("0", "⁰", "1", "¹", "2", "²", "3", "³", "4", "⁴", "5", "⁵", "6", "⁶", "7", "⁷", "8", "⁸", "9", "⁹")

// movePad returns a row of L buttons over a row of O buttons. A written square
// fills its column, so that the letters read across.
func (l layout) movePad(first, last int) view.Pad {
	pad := view.Pad{Typed: typedMove, Wordy: l.inWords}
	for _, letter := range []lol.Letter{lol.L, lol.O} {
		row := view.Row{Title: labelWrite.With(text.Of(string(letter))), Buttons: make([]view.Button, 0, last-first+1), Entry: entry}
		for square := first; square <= last; square++ {
			row.Buttons = append(row.Buttons, l.button(lol.Move{Square: square, Letter: letter}))
		}
		pad.Rows = append(pad.Rows, row)
	}
	return pad
}

func entry(move view.Action) text.Text { return spell(game.Move(move)) }

// spell puts a move's notation into words.
func spell(move game.Move) text.Text {
	square, letter := move[:len(move)-1], move[len(move)-1:]
	return sayLetterOn.With(text.Of(string(letter)), text.Of(string(square)))
}

func (l layout) button(m lol.Move) view.Button {
	written := l.board.At(m.Square)
	b := view.Button{Action: view.Taken, Look: looks[written]}
	if written == lol.Empty {
		b.Action = view.Action(m.String())
	}
	switch {
	case l.inWords && written == lol.Empty:
		b.Label = entry(b.Action)
	case l.inWords:
		b.Label = labelHolds.With(text.Int(m.Square), text.Of(string(written)))
	case written == lol.Empty:
		b.Label = text.Of(string(m.Letter) + raised.Replace(strconv.Itoa(m.Square)))
	case slices.Contains(l.last, m.Square):
		b.Label = text.Of("»" + string(written) + "«")
	default:
		b.Label = text.Of("[" + string(written) + "]")
	}
	return b
}

// pagedPads returns the buttons of a short board, or of one page of a long one.
// All pages are about as long, so nothing moves as they turn. Unless one is asked
// for, it is the one with the room nearest a square.
func (l layout) pagedPads(page, near int) []view.Pad {
	size := len(l.board)
	if size <= shortBoard {
		return []view.Pad{l.movePad(1, size)}
	}
	pages := (size + longestPage - 1) / longestPage
	bounds := func(page int) (first, last int) { return (page-1)*size/pages + 1, page * size / pages }
	if page < 1 || page > pages {
		page = (near*pages + size - 1) / size
		for first, last := bounds(page); !strings.ContainsRune(string(l.board[first-1:last]), rune(lol.Empty)); first, last = bounds(page) {
			page = page%pages + 1 // a live board has room somewhere
		}
	}
	turn := func(format string, page int) view.Button {
		first, last := bounds(page)
		return view.Button{Label: text.Of(fmt.Sprintf(format, first, last)), Action: present.Page(page)}
	}
	turns := []view.Button{turn("◀ %d–%d", (page+pages-2)%pages+1), turn("%d–%d ▶", page%pages+1)}
	if pages == 2 { // both would lead to the same page
		turns = turns[2-page : 3-page]
	}
	moves := l.movePad(bounds(page))
	return []view.Pad{moves, {Rows: []view.Row{{Buttons: turns}}, Typed: moves.Typed}}
}

// finalPad shows the end of a game with its LOL lit: all of a board that is
// short enough, or else the squares round the last move.
func (l layout) finalPad() view.Pad {
	first, last := 1, len(l.board)
	if last > shortBoard && l.last != nil {
		first = min(max(l.last[len(l.last)-1]-bandLength/2, 1), last-bandLength+1)
	}
	if last > shortBoard {
		last = first + bandLength - 1
	}
	var row view.Row
	for square := first; square <= last; square++ {
		label, look := string(l.board.At(square)), view.Inert
		if slices.Contains(l.won, square) {
			label, look = "★"+label, view.Success
		} else if l.board.At(square) == lol.Empty {
			label = "·"
		}
		row.Buttons = append(row.Buttons, view.Button{Label: text.Of(label), Action: view.Taken, Look: look})
	}
	return view.Pad{Rows: []view.Row{row}, Pictured: true}
}
