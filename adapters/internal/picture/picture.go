// Package picture draws games as PNG images for a chat.
//
// A picture holds only tiles, digits, simple symbols and the letters L, O and
// X, so it serves every language. It stands on an opaque plate of its own, and
// whatever it says by colour it also says by shape. Equal values give equal
// bytes, and any number of goroutines may draw at once.
package picture

import "time"

// Picture is something that can be drawn.
type Picture interface {
	// PNG draws the picture. Odd input still gives a valid image: whatever is
	// beyond a documented limit is left out.
	PNG() []byte
}

// Mark is what a tile is singled out for.
type Mark int

// The marks, each with a shape of its own.
const (
	Unmarked Mark = iota
	Last          // a last move: a ring
	Win           // part of the winning line: lit, with a star
	Mistake       // a bad move: a cross
	Better        // the move that should have been made: a ghost letter, with a tick
	Danger        // an empty square in a trap: hatched
)

// Tile is one square of a game.
type Tile struct {
	Letter byte // 'L', 'O' or 'X'; 0 if empty
	Number int  // 0 for none
	Mark   Mark
}

// Board is a position of up to 100 large numbered tiles. They are one row of
// squares, wrapped like text.
type Board struct {
	Tiles   []Tile
	Columns int // tiles on a line, 3 to 10
}

// Row is a position with a label, such as the number of a move.
type Row struct {
	Label int // 0 for none
	Tiles []Tile
}

// Rows is a game row by row: up to 16 rows of up to 25 tiles. The Numbers of
// the first row make a ruler.
type Rows struct{ Rows []Row }

// Grids is up to 10 tic-tac-toe positions of 9 tiles each.
type Grids struct{ Grids []Row }

// Guess is a Mastermind guess with its clue.
type Guess struct {
	// Pegs holds up to 5 colours, 0 to 7: red, orange, yellow, green, blue,
	// purple, tan and silver.
	Pegs         []int
	Black, White int
	Left         int // codes still possible after the clue
	Mistake      bool
}

// Guesses is a Mastermind game of up to 20 guesses.
type Guesses struct {
	Codes   int   // possible at the start; 0 draws no counts
	Secret  []int // nil while it is hidden
	Guesses []Guess
}

// Point is a rating at a time.
type Point struct {
	At    time.Time
	Value float64
}

// Graph is a rating over time. It shows the last 100 points, evenly spaced,
// since games come in bursts.
type Graph struct{ Points []Point }
