// Package match runs games between people and the computer. Each operation
// changes a copy of a match, lets the computer reply, and saves the result only
// if nobody else has saved that match meanwhile. So a crash never leaves a game
// waiting for the computer, and no lock is held in memory.
package match

import (
	"fmt"
	"time"

	"lolbot/game"
)

// A Phase is a stage in a match's life. The values are stored.
type Phase int

// The phases, in order.
const (
	Invited  Phase = 0
	Running  Phase = 1
	Finished Phase = 2
)

// An Ending says how a match finished, apart from who won. The values are stored.
type Ending int

// The endings. The last four leave the outcome undecided.
const (
	PlayedOut Ending = 1
	Resigned  Ending = 2
	TimedOut  Ending = 3
	Lapsed    Ending = 4 // time ran out before both had moved
	Declined  Ending = 5
	Withdrawn Ending = 6 // or resigned before both had moved
	Voided    Ending = 7 // by a ban
)

// A Slot is held by at most one match in a place. Slots let the database
// enforce rules such as one game of a kind against the computer.
type Slot string

// A Player fills a seat. The computer and an open seat have no Person.
type Player struct {
	Person
	Draft        game.Move // a move that is half built
	Touched      time.Time
	Place        PlaceID // of the board that they last used; empty for the home board
	WantsRematch bool
	Score        int // wins before this match, in a run of rematches
}

// A Match is one game and the people who play it.
type Match struct {
	ID    ID
	Kind  game.Kind
	Setup game.Setup
	Level game.Level // the computer's; empty between people
	Place Place
	Slot  Slot
	Seats [2]Player
	Host  game.Seat // of the person who set the match up

	Code     Code          // until it has finished, if its guest may join from anywhere
	Clock    time.Duration // for each move; 0 means [Options.TurnTimeout]
	Friendly bool          // its result moves no rating
	Duel     bool
	Opening  int         // how many of the moves of each game were given
	Earlier  []game.Move // a duel's first game, once the second has begun
	Round    int         // of the tournament that it belongs to, from 1

	Purpose Purpose
	Day     int // of a daily match, counted from 1 January 1970

	Moves     []game.Move
	Phase     Phase
	Outcome   game.Outcome
	Ending    Ending
	MovedAt   time.Time // of a finished match, when it ended
	Deadline  time.Time // zero if the match waits for ever
	RemindAt  time.Time // zero if no reminder is to come
	OfferEnds time.Time // when a wish for a rematch lapses; zero if none is going to

	// Ratings are the players' before a rated result, which gave RatingShift to
	// the first from the second. The store fills them in as it saves that result.
	Ratings     [2]float64
	RatingShift float64

	Hinted    bool
	Proxy     game.Level // at which the computer took over the host's seat
	ProxyFrom int        // the number of moves made before it did

	// Board is the home board, in Place, and Owner and Language are as in [Board].
	Board    MessageID
	Owner    UserID
	Language Language
	Away     []Board
	Next     ID // the rematch
	// Claim is for the board that answers the action which made this change.
	// It is saved, but not loaded.
	Claim Claim

	// Version counts the changes that outdate a board's buttons, and Revision
	// counts every change.
	Version, Revision int

	actor   UserID // who made this change
	state   game.State
	earlier game.State
	damage  error // why there is no state
}

// Progress is the part of a [Match] that tells whether a board is current.
type Progress struct {
	Version, Revision int
	Ending            Ending
	Copied            int // the last version whose board was drawn again, or -1
}

// A Change is a match before and after an operation. Before is zero for a new match.
type Change struct{ Before, After Match }

// Solo reports whether m is played against the computer.
func (m Match) Solo() bool { return m.Level != "" }

// Rated reports whether m is a result that moves two people's ratings.
func (m Match) Rated() bool { return !m.Solo() && !m.Friendly && m.Outcome != game.Undecided }

// SeatOf returns the seat that p holds or is invited to.
func (m Match) SeatOf(p Person) (game.Seat, bool) {
	for seat, player := range m.Seats {
		if player.Is(p) {
			return game.Seat(seat), true
		}
	}
	return game.Onlooker, false
}

// SeenBy returns what a seat knows of a match that came from a [Service], or
// [ErrDamaged].
func (m Match) SeenBy(seat game.Seat) (game.View, error) {
	if m.state == nil {
		return nil, fmt.Errorf("%w: match %d: %w", ErrDamaged, m.ID, m.damage)
	}
	return m.state.SeenBy(seat), nil
}

// Score returns a seat's wins in the run of rematches, this match included.
func (m Match) Score(seat game.Seat) int {
	if m.Outcome == game.WinFor(seat) {
		return m.Seats[seat].Score + 1
	}
	return m.Seats[seat].Score
}

func (m *Match) finish(ending Ending, outcome game.Outcome) {
	m.Phase, m.Ending, m.Outcome = Finished, ending, outcome
	m.Deadline, m.RemindAt, m.Code = time.Time{}, time.Time{}, ""
	for seat := range m.Seats {
		player := &m.Seats[seat]
		if player.Draft = ""; player.ID == "" {
			player.Person = Person{} // a guest who never came leaves no name behind
		}
	}
	m.freeSlot()
}

// freeSlot keeps the slot of a message, so that a late press on its first
// button finds this match and does not make another. A daily match keeps its slot too.
func (m *Match) freeSlot() {
	if m.Slot != messageSlot(m.Board) && m.Purpose != Daily {
		m.Slot = ""
	}
}

func soloSlot(who UserID, kind game.Kind) Slot { return Slot(fmt.Sprint("solo ", who, " ", kind)) }

func inviteSlot(host UserID, guest Person, kind game.Kind) Slot {
	if guest.ID != "" {
		return Slot(fmt.Sprint("invite ", host, " ", guest.ID, " ", kind))
	}
	return Slot(fmt.Sprint("invite ", host, " @", guest.Handle, " ", kind))
}

func messageSlot(message MessageID) Slot { return Slot("message " + message) }
