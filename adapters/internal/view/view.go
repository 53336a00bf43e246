package view

import (
	"context"
	"time"

	"lolbot/adapters/internal/text"
	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
)

// A View is a message, who is to see it, and where it goes.
type View struct {
	Message
	Audience Audience
	Placing  Placing

	// These are for a [Fixed] view, as in [Reply].
	Place       match.PlaceID
	Over        match.MessageID
	Delete      bool
	AnswersOnly bool

	Tracking Tracking
}

// An Audience says who is to see a view.
type Audience int

// The audiences.
const (
	Everyone  Audience = iota
	Asker              // alone if the platform can, though others may
	AskerOnly          // or else nobody
)

// A Placing says where a view goes.
type Placing int

// The placings. Without a pressed message, the first two are [Beside].
const (
	InPlace Placing = iota // on the pressed message
	Instead                // on the pressed message if only the asker sees it, and else beside it
	Beside                 // in a new message
	Passing                // in a new message that need not stay, even in a private chat
	Fixed                  // where the view itself says
)

// Update returns a view that changes the pressed message, or is posted after a command.
func Update(m Message) View { return View{Message: m} }

// Post returns a view that everyone sees in a new message.
func Post(m Message) View { return View{Message: m, Placing: Beside} }

// ToAsker returns a view that concerns only whoever asked for it.
func ToAsker(placing Placing, m Message) View {
	return View{Message: m, Audience: Asker, Placing: placing}
}

// At returns a view that replaces a message, or with none is posted in a place.
func At(place match.PlaceID, over match.MessageID, m Message) View {
	return View{Message: m, Placing: Fixed, Place: place, Over: over}
}

// Deletion returns the view that deletes a message, or else shrinks it to a dot.
func Deletion(place match.PlaceID, message match.MessageID) View {
	v := At(place, message, Message{Text: text.Of("·")})
	v.Delete = true
	return v
}

// Tracking says what a message stands for, so that its delivery or refusal can be stored.
type Tracking struct {
	record.Parcel      // zero unless the message is sent again until it is settled
	Final         bool // no other message could stand for it, so a refusal settles it
	Patient       bool // it gives way to live play
	// Undo takes back what was stored for the sake of a message that is refused. It may be nil.
	Undo func(context.Context) error

	// The rest is for a board.
	Slot     match.Slot
	Deadline time.Time // that it shows, if it can expire
	Needed   bool      // as in [Reply.Needed]
	Drafts   bool      // its move is built a piece at a time, in the open
	Draft    game.Move
}
