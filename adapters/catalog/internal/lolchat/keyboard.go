package lolchat

import (
	"cmp"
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
	longestPage = 15 // three of Discord's rows
	typedMove   = "3 L"
)

var looks = map[lol.Letter]view.Look{lol.L: view.Primary, lol.O: view.Success}

// A raised number keeps "O" and "1" from reading as ten.
var raised = strings.NewReplacer("0", "⁰", "1", "¹", "2", "²", "3", "³", "4", "⁴", "5", "⁵", "6", "⁶", "7", "⁷", "8", "⁸", "9", "⁹")

var letters = []lol.Letter{lol.L, lol.O}

func (l layout) takesTwoPresses() bool { return l.Picks && len(l.board) > onePress }

// pads returns the buttons of a short board, or of one page of a long one. Unless
// one is asked for, it is the page of the picked square, or with the room nearest a square.
func (l layout) pads(near int) []view.Pad {
	first, last, turns := 1, len(l.board), []view.Button(nil)
	if last > shortBoard {
		first, last, turns = l.page(cmp.Or(l.picked(), near))
	}
	below := func(buttons []view.Button) view.Pad {
		return view.Pad{Rows: []view.Row{{Buttons: buttons}}, Typed: typedMove}
	}
	switch {
	case l.takesTwoPresses():
		return []view.Pad{l.squarePad(first, last), below(append(l.letterKeys(), turns...))}
	case turns != nil:
		return []view.Pad{l.movePad(first, last), below(turns)}
	}
	return []view.Pad{l.movePad(first, last)}
}

// picked returns the square that is waiting for its letter, or 0.
func (l layout) picked() int {
	square, _ := strconv.Atoi(string(l.Picked))
	return square
}

// squarePad has one button for each square, so that it reads as the row does.
func (l layout) squarePad(first, last int) view.Pad {
	row := view.Row{Title: labelPickSquare.With(), Entry: func(pick view.Action) text.Text {
		return labelSquare.With(text.Of(strings.TrimPrefix(string(pick), present.AppendPrefix)))
	}}
	for square := first; square <= last; square++ {
		number := strconv.Itoa(square)
		b := view.Button{Label: text.Of(number), Action: present.Pick(number)}
		switch {
		case l.board.At(square) != lol.Empty:
			b = l.written(square, "%c")
		case square == l.picked():
			b.Label, b.Look = text.Of("▸"+number), view.Danger
		case l.InWords:
			b.Label = row.Entry(b.Action)
		}
		row.Buttons = append(row.Buttons, b)
	}
	return view.Pad{Rows: []view.Row{row}, Typed: typedMove, Wordy: l.InWords}
}

// letterKeys do the same whatever they say, so the second press needs no redrawn board.
func (l layout) letterKeys() (keys []view.Button) {
	for _, letter := range letters {
		b := view.Button{Label: labelWriteLetter.With(text.Of(string(letter))), Action: view.Action(letter)}
		if l.Picked != "" {
			b.Label, b.Look = spell(l.Picked+game.Move(letter)), looks[letter]
		}
		keys = append(keys, b)
	}
	return keys
}

// movePad returns a row of L buttons over a row of O buttons. A written square
// fills its column, so that the letters read across.
func (l layout) movePad(first, last int) view.Pad {
	pad := view.Pad{Typed: typedMove, Wordy: l.InWords}
	for _, letter := range letters {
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
	switch action := view.Action(m.String()); {
	case l.board.At(m.Square) != lol.Empty:
		return l.written(m.Square, "[%c]")
	case l.InWords:
		return view.Button{Label: entry(action), Action: action}
	default:
		return view.Button{Label: text.Of(string(m.Letter) + raised.Replace(strconv.Itoa(m.Square))), Action: action}
	}
}

// written returns the button of a square that holds a letter, in a format unless it is a last move.
func (l layout) written(square int, format string) view.Button {
	letter := l.board.At(square)
	if slices.Contains(l.last, square) {
		format = "»%c«"
	}
	b := view.Button{Label: text.Of(fmt.Sprintf(format, letter)), Action: view.Taken, Look: looks[letter]}
	if l.InWords {
		b.Label = labelHolds.With(text.Int(square), text.Of(string(letter)))
	}
	return b
}

// page returns the squares of one page, and the buttons to its neighbours. All pages are about as long, so nothing moves as they turn.
func (l layout) page(near int) (first, last int, turns []view.Button) {
	size, page := len(l.board), l.Page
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
	turns = []view.Button{turn("‹ %d–%d", (page+pages-2)%pages+1), turn("%d–%d ›", page%pages+1)}
	if pages == 2 { // both would lead to the same page
		turns = turns[2-page : 3-page]
	}
	first, last = bounds(page)
	return first, last, turns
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
	line, won := l.board.Line()
	for square := first; square <= last; square++ {
		label, look := string(l.board.At(square)), view.Inert
		if won && square >= line && square < line+len("LOL") {
			label, look = "★"+label, view.Success
		} else if l.board.At(square) == lol.Empty {
			label = "·"
		}
		row.Buttons = append(row.Buttons, view.Button{Label: text.Of(label), Action: view.Taken, Look: look})
	}
	return view.Pad{Rows: []view.Row{row}, Pictured: true}
}
