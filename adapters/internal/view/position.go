package view

import (
	"lolbot/adapters/internal/text"
	"lolbot/game"
)

// A Position is one seat's view of a game as data, for a platform that draws it
// and offers its moves itself. It has squares or a code.
type Position struct {
	Kind     game.Kind
	Notation string // as "bot solve" reads it
	Open     bool   // the reader may move
	Valued   bool   // each of those moves has a Worth
	Squares  []Square
	Columns  int // in which a row of squares fits a phone
	Code     *Code
	// Prompt says how a move begins, and Legend how to read the position. Either may be nil.
	Prompt, Legend text.Text
}

// A Square is numbered from 1.
type Square struct {
	Number    int
	Letter    string // empty if nothing is written there
	Last, Won bool   // it is a last move; it is part of the winning line
	Label     text.Text
	Question  text.Text // asks for the rest of a move that begins here
	Moves     []Move    // that take one press here
}

// A Move is one that the reader may make.
type Move struct {
	Action Action
	Letter string
	Label  text.Text
	Worth  Worth
}

// A Worth is what perfect play brings whoever makes a move.
type Worth int

// The worths. The zero Worth is not known, or not to be told.
const (
	Loses Worth = iota + 1
	Draws
	Wins
)

// A Code is a secret row of colours, and the guesses at it. A colour is a digit from 0.
type Code struct {
	Colors  []text.Text // their names
	Pegs    int
	Guesses []Guess
	Secret  Pegs      // nil while it is hidden from the reader
	Named   text.Text // the secret, in words
	Submit  text.Text // the label of the button that sends a row
}

// Pegs are a row of colours.
type Pegs []int

// A Guess is a row and its clue.
type Guess struct {
	Notation     string
	Pegs         Pegs
	Black, White int
	Label        text.Text // all that, in words
	Left         text.Text // how many codes still fit; nil unless that may be told
}

// Misses counts the pegs that get no clue.
func (g Guess) Misses() int { return len(g.Pegs) - g.Black - g.White }
