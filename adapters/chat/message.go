package chat

import (
	"lolbot/adapters/chat/internal/button"
	"lolbot/adapters/internal/locale"
	"lolbot/adapters/internal/picture"
	"lolbot/adapters/internal/text"
)

// A Message is text with buttons under it. Its accent and image add no fact, so
// a platform may leave them out.
type Message struct {
	Text    text.Text
	Pads    []Pad
	Accent  Accent
	Image   Image
	Forward Forward

	subject  button.Prefix
	language *locale.Language
}

// An Accent is the state of play that a message's colour tells.
type Accent int

// The accents. The zero Accent is none.
const (
	Waiting Accent = iota + 1
	Playing
	Over
)

// An Image is a picture that is drawn only if it is sent. The zero Image is none.
type Image struct {
	Picture     picture.Picture
	Description text.Text
}

// A Forward is a link to send on to someone, for a platform that has a chat picker.
type Forward struct{ Label, Link string }

// A Form asks for one line. The answer is a request with its Data, and the line as Text.
type Form struct{ Title, Label, Hint, Data string }

// Data returns what a button of the message sends when it is pressed.
func (m Message) Data(b Button) string { return m.subject.Data(string(b.Action)) }

// A Pad is a block of buttons whose columns line up.
type Pad struct {
	Rows []Row
	// Typed is an example of a typed move, if the buttons are for making one.
	Typed string
	// Pictured says that the buttons do nothing, and only show what the image does.
	Pictured bool
	// Wordy says that the labels are long, so only a few fit a row.
	Wordy bool
}

// A Row of buttons with a Title may be folded into a menu.
type Row struct {
	Title   string
	Buttons []Button
	// Entry words a button for that menu, which has more room. It may be nil.
	Entry func(Button) string
}

// A Button is a label and what pressing it does.
type Button struct {
	Label  string
	Action Action
	Look   Look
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

// padOf returns a pad of one row.
func padOf(buttons ...Button) Pad { return Pad{Rows: []Row{{Buttons: buttons}}} }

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
