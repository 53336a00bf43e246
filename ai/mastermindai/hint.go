package mastermindai

import (
	"context"
	"slices"

	"lolbot/game"
	"lolbot/game/mastermind"
)

// Advice is a guess and the reasons for it.
type Advice struct {
	Guess    mastermind.Code
	Left     int  // codes that fit now
	AtMost   int  // the most that can be left after Guess
	Possible bool // whether Guess itself fits the clues
}

// Hint returns the guess that [Knuth] would play, or [game.ErrOver].
func Hint(ctx context.Context, b mastermind.Board) (Advice, error) {
	if b.Outcome() != game.Undecided {
		return Advice{}, game.ErrOver
	}
	p := positionAfter(b.Shape, b.Rows)
	guess, err := p.guess(ctx, position.knuth, b.Guesses-len(b.Rows))
	if err != nil {
		return Advice{}, err
	}
	sizes := p.fit.Sizes(guess)
	return Advice{
		Guess:    guess.Unpack(),
		Left:     len(p.fit),
		AtMost:   int(slices.Max(sizes[:])),
		Possible: p.fit.Has(guess),
	}, nil
}
