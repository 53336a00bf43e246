package chat

import (
	"lolbot/adapters/internal/button"
	"lolbot/adapters/internal/locale"
	"lolbot/adapters/internal/picture"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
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
func (m Message) Data(b Button) string { return view.Message{Subject: m.subject}.Data(b.inner()) }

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
func (b Button) Acts() bool { return b.inner().Acts() }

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

// Wrap lays the pad out in rows of at most width buttons. A wider pad is cut
// into bands of about as many columns, one under another.
func (p Pad) Wrap(width int) [][]Button {
	return each(p.inner().Wrap(width), func(row []view.Button) []Button { return each(row, buttonOf) })
}

// Say puts an adapter's own words into the language of the message.
func (m Message) Say(t text.Text) text.Text { return m.language.Say(t) }

// An Action is what a button does. On a board, one that is not listed here is a move.
type Action string

// The actions that presenters and adapters need to know.
const (
	Join    Action = "join"
	Taken   Action = "taken" // a square that holds something
	Undo    Action = "undo"
	Submit  Action = "submit"
	Fill    Action = "form"    // opens a [Form], so it is left out where there are none
	Options Action = "options" // turns a set-up card over
)

// Append returns the action that adds one character to a draft.
func Append(c byte) Action { return Action(present.Append(c)) }

// Page returns the action that draws the board again with [Scene.Page] set.
func Page(n int) Action { return Action(present.Page(n)) }
