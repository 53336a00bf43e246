package view

import (
	"slices"

	"lolbot/adapters/internal/button"
	"lolbot/adapters/internal/text"
)

// A Pad is a block of buttons whose columns line up.
type Pad struct {
	Rows []Row
	// Narrow takes the place of Rows where a label is cut to its share of a row. It may be nil.
	Narrow []Row
	// Typed is an example of a typed move, if the buttons are for making one.
	Typed string
	// Pictured says that the buttons do nothing, and only show what the image does.
	Pictured bool
	// Wordy says that the labels are long, so only a few fit a row.
	Wordy bool
}

// A Row of buttons with a Title may be folded into a menu.
type Row struct {
	Title   text.Text
	Buttons []Button
	// Entry words a button for that menu, which has more room. It may be nil.
	Entry func(Action) text.Text
}

// PadOf returns a pad of one row.
func PadOf(buttons ...Button) Pad { return Pad{Rows: []Row{{Buttons: buttons}}} }

// RowsOf puts buttons into rows of at most width.
func RowsOf(width int, buttons []Button) (rows []Row) {
	for row := range slices.Chunk(buttons, width) {
		rows = append(rows, Row{Buttons: row})
	}
	return rows
}

// Wrap lays the pad out in rows of at most width buttons. A wider pad is cut
// into bands of about as many columns, one under another.
func (p Pad) Wrap(width int) [][]Button {
	const wordyWidth = 4
	if p.Wordy {
		width = min(width, wordyWidth)
	}
	columns := 0
	for _, row := range p.Rows {
		columns = max(columns, len(row.Buttons))
	}
	var rows [][]Button
	bands := (columns + width - 1) / width
	for from := 0; from < columns; {
		to := from + (columns+bands-1)/bands
		for _, row := range p.Rows {
			if from < len(row.Buttons) {
				rows = append(rows, row.Buttons[from:min(to, len(row.Buttons))])
			}
		}
		from = to
	}
	return rows
}

// A Button is a label and what pressing it does.
type Button struct {
	Label  text.Text
	Action Action
	Look   Look
}

// Key returns a button in the usual look.
func Key(label text.Phrase, action Action) Button { return Button{Label: label.With(), Action: action} }

// OwnKey returns a button with a subject of its own, for a message that has none.
func OwnKey(label text.Text, subject button.Prefix, action Action) Button {
	return Button{Label: label, Action: Action(subject.Data(string(action)))}
}

// In returns the button in another look.
func (b Button) In(look Look) Button {
	b.Look = look
	return b
}

// Ticked returns the button with the mark of a choice that is in force.
func (b Button) Ticked() Button {
	b.Label = append(text.Of("✓ "), b.Label...)
	return b
}

// Acts reports whether pressing the button does anything.
func (b Button) Acts() bool { return b.Look != Inert && b.Action != Taken }

// A Look says how much a button should stand out.
type Look int

// The looks.
const (
	Usual Look = iota
	Primary
	Danger
	Inert // only holds a place
	Success
)

// An Action is what a button does. On a board, one that has no other meaning is a move.
type Action string

// The actions that mean the same on any message, and those that a platform needs to know.
const (
	Yes   Action = "yes"
	No    Action = "no"
	Play  Action = "play"
	Join  Action = "join"
	Rules Action = "rules"
	Hint  Action = "hint"
	Share Action = "share"

	Taken   Action = "taken"   // a square that holds something
	Fill    Action = "form"    // opens a [Form], so it is left out where there are none
	Options Action = "options" // turns a set-up card over
	Card    Action = "card"    // and back
	Open    Action = "open"    // gives a private board
	Redraw  Action = "board"   // draws a board as it stands
	Peek    Action = "peek"    // shows a secret that is half built
)
