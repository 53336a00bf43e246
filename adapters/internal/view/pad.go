package view

import (
	"slices"
	"strings"

	"lolbot/adapters/internal/button"
	"lolbot/adapters/internal/text"
)

// A Pad is a block of buttons whose columns line up. A pad of one row is a list, which is broken where it must be.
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
	Title   text.Text
	Buttons []Button
	// Entry words a button for that menu, which has more room. It may be nil.
	Entry func(Action) text.Text
}

// PadOf returns a pad of one row.
func PadOf(buttons ...Button) Pad { return Pad{Rows: []Row{{Buttons: buttons}}} }

// ListOf returns a pad of one row whose labels are long.
func ListOf(buttons ...Button) Pad { return Pad{Rows: []Row{{Buttons: buttons}}, Wordy: true} }

// Without returns the pad less the buttons of an action.
func (p Pad) Without(action Action) Pad {
	p.Rows = slices.Clone(p.Rows)
	for i, row := range p.Rows {
		p.Rows[i].Buttons = slices.DeleteFunc(slices.Clone(row.Buttons), func(b Button) bool { return b.Action == action })
	}
	return p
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
	// Spare says that it may be folded into [More] where buttons run out.
	Spare bool
	Link  Link
}

// A Link leads to the web board. Either part may be empty.
type Link struct {
	// URL is opened in place of an action.
	URL string
	// App is opened in place of both, where a platform can tell that page who is looking.
	App string
}

// Key returns a button in the usual look.
func Key(label text.Phrase, action Action) Button { return Button{Label: label.With(), Action: action} }

// SpareKey is [Key] for a button that is [Button.Spare].
func SpareKey(label text.Phrase, action Action) Button {
	return Button{Label: label.With(), Action: action, Spare: true}
}

// OwnKey returns a button with a subject of its own, in place of its message's.
func OwnKey(label text.Text, subject button.Prefix, action Action) Button {
	return Button{Label: label, Action: Action(subject.Data(string(action)))}
}

// Shortcut returns a button that runs a command for whoever presses it.
func Shortcut(label text.Phrase, command string) Button {
	return OwnKey(label.With(), MenuSubject, Action(command))
}

// The subjects of buttons whose action is the name of a command. A tab's answer may take the place of its message.
const (
	MenuSubject button.Prefix = "1g"
	TabSubject  button.Prefix = "3j"
)

// Split returns the button's own subject, if it has one, and its action without that.
func (b Button) Split() (button.Prefix, Action) {
	i := strings.LastIndexByte(string(b.Action), ':')
	return button.Prefix(b.Action[:max(i, 0)]), b.Action[i+1:]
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

// TickedIf returns the button as one of several choices, of which the one in force stands out.
func (b Button) TickedIf(chosen bool) Button {
	if chosen {
		return b.Ticked().In(Primary)
	}
	return b
}

// Acts reports whether pressing the button sends the bot anything to do.
func (b Button) Acts() bool { return b.Look != Inert && b.Action != Taken && b.Link.URL == "" }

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
	More  Action = "more" // shows the buttons that were left out

	Taken   Action = "taken"   // a square that holds something
	Fill    Action = "form"    // opens a [Form], so it is left out where there are none
	Options Action = "options" // turns a set-up card over
	Card    Action = "card"    // and back
	SetUp   Action = "setup"   // gives a card, from a game's help
	Open    Action = "open"    // gives a private board
	Redraw  Action = "board"   // draws a board as it stands
	Peek    Action = "peek"    // shows a secret that is half built
)
