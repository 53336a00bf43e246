// Package lol holds the rules of LOL. In turn, each player writes L or O in an
// empty square of a row. Whoever completes LOL wins; a full row is a draw.
package lol

import (
	"errors"
	"iter"
	"slices"

	"lolbot/game"
)

// MinSize is the shortest board with room for LOL.
const MinSize = 3

// The reasons for which a well-formed move is refused.
var (
	ErrOffBoard = errors.New("the square is off the board")
	ErrTaken    = errors.New("the square is taken")
)

// Rules returns the rules of LOL, whose one dimension is the number of squares.
func Rules() game.Rules {
	return game.Rules{
		Kind:       "lol",
		Dimensions: []game.Dimension{{Name: "size", Min: MinSize, Max: 100, Default: 7}},
		Start:      func(s game.Setup) game.State { return Position{Board: EmptyBoard(s[0])} },
	}
}

// A Position is a board and the moves that made it. Nothing in LOL is hidden,
// so it is both the [game.State] and every seat's [game.View].
type Position struct {
	Board  Board
	Played []Move
}

// After returns the board as it stood after the first n moves.
func (p Position) After(n int) Board {
	b := p.Board
	for _, m := range p.Played[n:] {
		b = b.With(Move{m.Square, Empty})
	}
	return b
}

// Turn implements [game.View].
func (p Position) Turn() game.Seat { return game.Seat(len(p.Played) % 2) }

// Outcome implements [game.View].
func (p Position) Outcome() game.Outcome {
	if _, won := p.Board.Line(); won {
		return game.WinFor(p.Turn().Other())
	}
	if p.Board.Over() {
		return game.Draw
	}
	return game.Undecided
}

// Moves implements [game.View].
func (p Position) Moves() iter.Seq[game.Move] {
	return func(yield func(game.Move) bool) {
		for m := range p.Board.Moves() {
			if !yield(game.Move(m.String())) {
				return
			}
		}
	}
}

// SeenBy implements [game.State].
func (p Position) SeenBy(game.Seat) game.View { return p }

// Play implements [game.State].
func (p Position) Play(notation game.Move) (game.State, error) {
	m, err := parseMove(notation)
	switch {
	case err != nil:
		return nil, err
	case p.Board.Over():
		return nil, game.ErrOver
	case m.Square < 1 || m.Square > len(p.Board):
		return nil, ErrOffBoard
	case p.Board.At(m.Square) != Empty:
		return nil, ErrTaken
	}
	return Position{p.Board.With(m), append(slices.Clip(p.Played), m)}, nil
}
