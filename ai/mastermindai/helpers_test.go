package mastermindai_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"lolbot/ai/mastermindai"
	"lolbot/game"
	"lolbot/game/mastermind"
)

var (
	classic = mastermind.Shape{Pegs: 4, Colors: 6}
	largest = mastermind.Shape{Pegs: 5, Colors: 8}
	levels  = []game.Level{mastermindai.Knuth, mastermindai.Best}
)

func nameOf(shape mastermind.Shape) string { return fmt.Sprintf("%dx%d", shape.Pegs, shape.Colors) }

// forEachShape runs a seeded subtest for every shape that the rules allow.
func forEachShape(t *testing.T, test func(*testing.T, mastermind.Shape, *rand.Rand)) {
	for pegs := 3; pegs <= mastermind.MaxPegs; pegs++ {
		for colors := 2; colors <= mastermind.MaxColors; colors++ {
			shape := mastermind.Shape{Pegs: pegs, Colors: colors}
			t.Run(nameOf(shape), func(t *testing.T) {
				test(t, shape, rand.New(rand.NewPCG(uint64(pegs), uint64(colors))))
			})
		}
	}
}

func anyCode(shape mastermind.Shape, rng *rand.Rand) mastermind.Code {
	return shape.Code(rng.IntN(shape.Count()))
}

// wrongGuesses returns n guesses that pay no heed to the clues.
func wrongGuesses(shape mastermind.Shape, secret mastermind.Code, n int, rng *rand.Rand) []mastermind.Code {
	var guesses []mastermind.Code
	for len(guesses) < n {
		if guess := anyCode(shape, rng); guess != secret {
			guesses = append(guesses, guess)
		}
	}
	return guesses
}

// board returns the breaker's view of a game that allows twenty guesses.
func board(shape mastermind.Shape, secret mastermind.Code, guesses ...mastermind.Code) mastermind.Board {
	b := mastermind.Board{Shape: shape, Guesses: 20, Set: true}
	for _, guess := range guesses {
		b.Rows = append(b.Rows, row(secret, guess))
	}
	return b
}

func row(secret, guess mastermind.Code) mastermind.Row {
	return mastermind.Row{Guess: guess, Clue: mastermind.Score(secret, guess)}
}

func move(t testing.TB, b mastermind.Board, level game.Level) mastermind.Code {
	m, err := mastermindai.Computer{}.Move(t.Context(), b, level, nil)
	if err != nil {
		t.Fatalf("%s after %v: %v", level, b.Rows, err)
	}
	if err := b.Shape.Check(mastermind.Code(m)); err != nil {
		t.Fatalf("%s after %v plays %q: %v", level, b.Rows, m, err)
	}
	return mastermind.Code(m)
}

// finish lets the computer guess until the game is over.
func finish(t testing.TB, b mastermind.Board, secret mastermind.Code, level game.Level) mastermind.Board {
	for b.Outcome() == game.Undecided {
		b.Rows = append(b.Rows, row(secret, move(t, b, level)))
	}
	return b
}

func guessesOf(b mastermind.Board) []mastermind.Code {
	var guesses []mastermind.Code
	for _, r := range b.Rows {
		guesses = append(guesses, r.Guess)
	}
	return guesses
}
