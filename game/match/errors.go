package match

import "errors"

// The reasons for which the [Service] refuses an action.
var (
	ErrNotPlayer  = errors.New("not a player of this match")
	ErrNotInvited = errors.New("the invitation is for someone else")
	ErrSelf       = errors.New("a person cannot take both seats")
	ErrSeatTaken  = errors.New("the seat is taken")
	ErrNotStarted = errors.New("the match has not started")
	ErrNotOver    = errors.New("the match is not over")
	ErrNotTurn    = errors.New("it is the other player's turn")
	ErrStale      = errors.New("the match has moved on")
	ErrIllegal    = errors.New("illegal move") // wraps the rules' error
	ErrSoloOnly   = errors.New("only in a match against the computer")
	ErrOneAttempt = errors.New("a daily match has no help and no rematch")
	ErrBusy       = errors.New("a match of this kind against the computer is running")
	ErrTooMany    = errors.New("too many open matches with people")
	ErrNoRematch  = errors.New("the opponent has gone")
	ErrDamaged    = errors.New("the stored match cannot be played")
)

// The errors of a [Store].
var (
	ErrNotFound  = errors.New("no such match")
	ErrConflict  = errors.New("the match or its slot was saved by someone else")
	ErrDuplicate = errors.New("the event was handled before")
	// ErrDatabase wraps a fault of the database. Nothing was written.
	ErrDatabase = errors.New("the database failed")
	// ErrUnconfirmed wraps a fault during a commit, which may have taken effect.
	ErrUnconfirmed = errors.New("the database did not confirm the write")
)
