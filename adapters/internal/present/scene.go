package present

import (
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game"
)

// A Scene is what a board is drawn from.
type Scene struct {
	View     game.View
	Names    [2]text.Text
	Computer game.Seat // or [game.Onlooker] between people
	Live     bool      // moves may still be made
	Familiar bool      // its players have had the rules, in an earlier game or round
	Waiting  bool      // only the player who is not to move sees it
	Stepping bool      // it is a step of a replay, so only one move is news
	InWords  bool      // for a screen reader
	Typed    bool      // moves are typed, so no button can be named
	AsData   bool      // the picture is to have a Position, in place of a board and its buttons
	Valued   bool      // and that is to tell the solver's findings
	Page     int       // from 1, as asked for by [Page]; 0 leaves it open

	// Picks allows a [Picker] its two presses, and Picked is the first of them, if that is to show.
	Picks  bool
	Picked game.Move

	Level, Proxy game.Level // as in [match.Match]
	ProxyFrom    int
	Opening      int
	// Resigner is the seat that resigned, if one did.
	Resigner *game.Seat
}

// FirstToReport returns the index from which a game's moves are news, if its
// players take turns: the last move, and the one before if the last was the computer's.
func (s Scene) FirstToReport(played int) int {
	last := played - 1
	if game.Seat(last%2) == s.Computer && !s.Stepping {
		last--
	}
	return max(last, s.Opening)
}

// IsNew reports whether either player may have yet to see the game, if they take turns.
func (s Scene) IsNew(played int) bool {
	if s.Typed && s.Computer == game.Onlooker { // at one keyboard, both have seen the first board
		return s.Live && played == s.Opening
	}
	return s.Live && played < s.Opening+len(s.Names)
}

// IsOpen reports whether the reader may make a move, or try one.
func (s Scene) IsOpen() bool {
	return s.Live && !s.Waiting || s.Valued && s.View.Outcome() == game.Undecided
}

// About fills a sentence about a seat, with its name as {1}. The computer has a
// sentence of its own, since many languages give it an article.
func (s Scene) About(seat game.Seat, person, computer text.Phrase, rest ...text.Text) text.Text {
	if seat == s.Computer {
		person = computer
	}
	return person.With(append([]text.Text{s.Names[seat]}, rest...)...)
}

// Result says who won a finished game.
func (s Scene) Result() text.Text {
	if winner, won := s.View.Outcome().Winner(); won {
		return s.About(winner, sayWon, sayComputerWon)
	}
	return sayDrawn.With()
}

// A Picture is the part of a board message that belongs to the game.
type Picture struct {
	Text     text.Text
	News     text.Text // the last moves, for a toast
	Pads     []view.Pad
	Image    view.Image
	Board    *view.Board    // may be nil
	Position *view.Position // only with [Scene.AsData]
	Posed    game.View      // a puzzle's position
}
