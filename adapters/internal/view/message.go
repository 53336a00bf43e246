// Package view says what a screen is, apart from any platform: a message, who
// is to see it and where it goes. [View.On] alone fits that to a platform.
package view

import (
	"cmp"
	"slices"

	"lolbot/adapters/internal/button"
	"lolbot/adapters/internal/locale"
	"lolbot/adapters/internal/picture"
	"lolbot/adapters/internal/text"
	"lolbot/game/match"
)

// A Message is text with buttons under it. Its accent, image and board add no
// fact, so a platform may leave them out.
type Message struct {
	Text    text.Text
	Pads    []Pad
	Subject button.Prefix // of its buttons' data
	Accent  Accent
	Image   Image
	Board   *Board // may be nil
	// Position takes the place of the board and its buttons with [Traits.Pages]. It may be nil.
	Position *Position
	Forward  Forward
	// Editable says that the message is, or is like, a board that gets edited, which matters more than its image.
	Editable bool
	// Language is nil until it is sent, unless the message has one of its own.
	Language *locale.Language

	// Awaits is the person whom a board is waiting for, and Secret says that
	// nobody else should see their move.
	Awaits match.Person
	Secret bool
}

// Data returns what a button of the message sends when it is pressed.
func (m Message) Data(b Button) string {
	own, action := b.Split()
	return cmp.Or(own, m.Subject).Data(string(action))
}

// Buttons returns all of the message's, in their order.
func (m Message) Buttons() (buttons []Button) {
	for _, pad := range m.Pads {
		for _, row := range pad.Rows {
			buttons = append(buttons, row.Buttons...)
		}
	}
	return buttons
}

// Spares returns a message of just the buttons that may have been folded into [More].
func (m Message) Spares(words text.Text) Message {
	spares := slices.DeleteFunc(m.Buttons(), func(b Button) bool { return !b.Spare })
	return Message{Text: words, Pads: []Pad{PadOf(spares...)}, Subject: m.Subject}
}

// Say puts a platform's own words into the language of the message.
func (m Message) Say(t text.Text) text.Text { return m.Language.Say(t) }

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

// A Board is a row of squares as data, for a platform that draws it itself. The
// text shows the same in the spans that are a [text.Part] of it.
type Board struct {
	Squares picture.Board
	Before  picture.Board // for a span that is [text.SquaresBefore]
	Ruler   string        // the lines that number the squares of the board as a word
}

// A Forward is a link to send on to someone, for a platform that has a chat picker.
type Forward struct {
	Label text.Text
	Link  string
	Words text.Text // that go with it; may be nil
}

// A Form asks for one line. The answer is a request with its Data, and the line as Text.
type Form struct {
	Title, Label, Hint text.Text
	Data               string
}
