// Package tictactoe holds the rules of tic-tac-toe.
package tictactoe

import (
	"errors"
	"iter"
	"slices"

	"lolbot/game"
)

// ErrTaken refuses a move on a marked square.
var ErrTaken = errors.New("the square is taken")

// Rules returns the rules of tic-tac-toe, which has no dimensions.
func Rules() game.Rules {
	return game.Rules{
		Kind:  "tictactoe",
		Start: func(game.Setup) game.State { return Position{Board: EmptyBoard} },
	}
}

// A Position is a board and the moves that made it. Nothing is hidden, so it
// is both the [game.State] and every seat's [game.View].
type Position struct {
	Board  Board
	Played []Square
}

// After returns the board as it stood after the first n moves.
func (p Position) After(n int) Board {
	b := p.Board
	for _, s := range p.Played[n:] {
		b = b.With(s, Blank)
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
		for _, s := range p.Board.Moves() {
			if !yield(game.Move(s.String())) {
				return
			}
		}
	}
}

// SeenBy implements [game.State].
func (p Position) SeenBy(game.Seat) game.View { return p }

// Play implements [game.State].
func (p Position) Play(m game.Move) (game.State, error) {
	if len(m) != 1 || m[0] < '1' || m[0] > '9' {
		return nil, game.ErrNotation
	}
	s := Square(m[0] - '0')
	switch {
	case p.Board.Over():
		return nil, game.ErrOver
	case p.Board.At(s) != Blank:
		return nil, ErrTaken
	}
	return Position{p.Board.With(s, p.Board.ToMove()), append(slices.Clip(p.Played), s)}, nil
}
