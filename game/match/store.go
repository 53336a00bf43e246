package match

import (
	"context"
	"time"

	"lolbot/game"
)

// A Store keeps matches. A method that finds one match returns [ErrNotFound]
// if there is none.
type Store interface {
	Match(context.Context, ID) (Match, error)
	InSlot(context.Context, PlaceID, Slot) (Match, error)
	// ChangedBy returns the match that a recent event was saved with.
	ChangedBy(context.Context, EventID) (Match, error)
	// LastFinished returns a person's newest match with a result in a place.
	// An empty kind means any.
	LastFinished(context.Context, UserID, PlaceID, game.Kind) (Match, error)
	// Unfinished returns the matches that a person plays or is invited to.
	Unfinished(context.Context, UserID) ([]Match, error)
	// Overdue returns some of a platform's matches whose deadline has passed.
	Overdue(context.Context, Platform, time.Time) ([]Match, error)

	// Save durably stores all the changes, the event unless it is empty, and
	// the ratings that follow from them, or nothing. It returns [ErrDuplicate]
	// if the event is stored already, and [ErrConflict] if a match is no longer
	// at its Before.Revision or a slot is taken.
	Save(context.Context, EventID, ...Change) error
	// Erase removes a person from all matches and records.
	Erase(context.Context, Person) error
}
