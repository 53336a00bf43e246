// Package mastermindai makes and breaks Mastermind codes, and coaches a person
// who breaks one. It works from the clues alone and never reads the secret.
package mastermindai

import (
	"context"
	"fmt"
	"math/rand/v2"

	"lolbot/game"
	"lolbot/game/mastermind"
)

const (
	// Knuth plays the guess whose worst clue leaves the fewest codes.
	Knuth game.Level = "knuth"
	// Best needs the fewest guesses in total where [Optimal] holds, and
	// elsewhere plays the guess whose clue tells the most.
	Best game.Level = "best"
)

// Computer plays either seat. It is safe for concurrent use.
type Computer struct{}

// Move returns a code drawn from rng for the maker, and the level's guess for
// the breaker. The last guess allowed always fits the clues.
func (Computer) Move(ctx context.Context, view game.View, level game.Level, rng *rand.Rand) (game.Move, error) {
	b, ok := view.(mastermind.Board)
	if !ok {
		return "", fmt.Errorf("%T is not a Mastermind board", view)
	}
	choose, err := strategyOf(level)
	if err != nil {
		return "", err
	}
	if b.Outcome() != game.Undecided {
		return "", game.ErrOver
	}
	if b.Turn() == mastermind.Maker {
		return game.Move(b.Shape.Code(rng.IntN(b.Shape.Count()))), nil
	}
	guess, err := positionAfter(b.Shape, b.Rows).guess(ctx, choose, b.Guesses-len(b.Rows))
	if err != nil {
		return "", err
	}
	return game.Move(guess.Unpack()), nil
}
