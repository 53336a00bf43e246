// Package game holds what all games share: seats, moves, outcomes, and the
// shape of a set of rules. Rules are pure, with no I/O, clock or randomness,
// so a set-up and a list of moves always replay to the same state.
package game

import (
	"errors"
	"iter"
)

// A Kind names a game. It is stored, and it is the game's chat command.
type Kind string

// A Level names one way in which the computer plays a game. It is stored.
type Level string

// A Move is written in its game's notation, which has no spaces or colons.
type Move string

// A Seat is a point of view on a game.
type Seat int

// First and Second play; First makes the first move. An Onlooker knows only
// what both of them know, and the Referee knows everything.
const (
	First Seat = iota
	Second
	Onlooker
	Referee
)

// Other returns the opponent of a playing seat.
func (s Seat) Other() Seat { return Second - s }

// An Outcome says who won. The values are stored.
type Outcome int

// The outcomes of a game.
const (
	Undecided  Outcome = 0
	FirstWins  Outcome = 1
	SecondWins Outcome = 2
	Draw       Outcome = 3
)

// WinFor returns the outcome in which a playing seat wins.
func WinFor(s Seat) Outcome { return FirstWins + Outcome(s) }

// Winner returns the seat that won, if one did.
func (o Outcome) Winner() (Seat, bool) {
	return Seat(o - FirstWins), o == FirstWins || o == SecondWins
}

// A View is what one seat knows of a game. Boards, hints and the computer are
// given a View and never the State, so they cannot give away a secret. Each
// game has one concrete type of View.
type View interface {
	// Turn returns the seat to move. Turns need not alternate.
	Turn() Seat
	Outcome() Outcome
	// Moves yields every legal move, and none once the game is decided.
	Moves() iter.Seq[Move]
}

// A State is a whole position, secrets included. It never changes.
type State interface {
	// Play returns the state after the seat to move plays m.
	Play(m Move) (State, error)
	SeenBy(Seat) View
}

// Errors that Play may return in any game. Games add their own.
var (
	ErrOver     = errors.New("the game is over")
	ErrNotation = errors.New("not a move of this game")
)
