// Package mastermind holds the rules of Mastermind. The maker's only move is
// the secret code, so a replay needs no dice. The breaker then guesses until
// a guess is right or none is left.
package mastermind

import (
	"iter"
	"slices"

	"lolbot/game"
)

// The seats of the two roles.
const (
	Maker   = game.First
	Breaker = game.Second
)

// Rules returns the rules of Mastermind, whose dimensions are the numbers of
// colours, pegs and guesses.
func Rules() game.Rules {
	return game.Rules{
		Kind: "mastermind",
		Dimensions: []game.Dimension{
			{Name: "colors", Min: 2, Max: MaxColors, Default: 5},
			{Name: "pegs", Min: 3, Max: MaxPegs, Default: 4},
			{Name: "guesses", Min: 1, Max: 20, Default: 10},
		},
		Start: func(s game.Setup) game.State {
			return state{Board{Shape: Shape{Colors: s[0], Pegs: s[1]}, Guesses: s[2]}}
		},
	}
}

// A Row is a guess and its clue.
type Row struct {
	Guess Code
	Clue  Clue
}

// A Board is one seat's [game.View].
type Board struct {
	Shape   Shape
	Guesses int  // allowed in all
	Set     bool // whether the maker has moved
	Secret  Code // empty unless the seat may know it
	Rows    []Row
}

// Turn implements [game.View].
func (b Board) Turn() game.Seat {
	if b.Set {
		return Breaker
	}
	return Maker
}

// Outcome implements [game.View].
func (b Board) Outcome() game.Outcome {
	switch n := len(b.Rows); {
	case n > 0 && b.Rows[n-1].Clue.Black == b.Shape.Pegs:
		return game.WinFor(Breaker)
	case n == b.Guesses:
		return game.WinFor(Maker)
	}
	return game.Undecided
}

// Moves implements [game.View].
func (b Board) Moves() iter.Seq[game.Move] {
	return func(yield func(game.Move) bool) {
		if b.Outcome() != game.Undecided {
			return
		}
		for c := range b.Shape.Codes() {
			if !yield(game.Move(c)) {
				return
			}
		}
	}
}

type state struct{ board Board }

func (s state) SeenBy(seat game.Seat) game.View {
	b := s.board
	if seat != Maker && seat != game.Referee {
		b.Secret = ""
	}
	return b
}

func (s state) Play(m game.Move) (game.State, error) {
	b, code := s.board, Code(m)
	if b.Outcome() != game.Undecided {
		return nil, game.ErrOver
	}
	if err := b.Shape.Check(code); err != nil {
		return nil, err
	}
	if b.Set {
		b.Rows = append(slices.Clip(b.Rows), Row{code, Score(b.Secret, code)})
	} else {
		b.Set, b.Secret = true, code
	}
	return state{b}, nil
}
