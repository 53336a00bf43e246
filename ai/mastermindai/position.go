package mastermindai

import (
	"context"
	"errors"
	"fmt"

	"lolbot/ai/mastermindai/internal/codeset"
	"lolbot/game"
	"lolbot/game/mastermind"
)

var errNoCodeFits = errors.New("no code fits the clues")

// A position is all that the breaker knows.
type position struct {
	shape  mastermind.Shape
	fit    codeset.Set // the codes that agree with every clue
	branch branch      // offTree once a guess has left the stored tree
}

func positionAfter(shape mastermind.Shape, rows []mastermind.Row) position {
	p := position{shape, codeset.All(shape), root(shape)}
	for _, row := range rows {
		p = p.after(row)
	}
	return p
}

func (p position) after(row mastermind.Row) position {
	next := position{p.shape, p.fit.Fitting(row), offTree}
	if guess, ok := p.treeGuess(); ok && guess == codeset.Pack(row.Guess) {
		next.branch = p.branch.follow(row.Clue)
	}
	return next
}

// A strategy picks a guess in a position where some code fits.
type strategy func(position, context.Context) (codeset.Code, error)

func strategyOf(level game.Level) (strategy, error) {
	switch level {
	case Knuth:
		return position.knuth, nil
	case Best:
		return position.best, nil
	}
	return nil, fmt.Errorf("mastermind has no level %q", level)
}

func (p position) knuth(ctx context.Context) (codeset.Code, error) {
	return p.cheapest(ctx, largestGroup)
}

func (p position) best(ctx context.Context) (codeset.Code, error) {
	if guess, ok := p.treeGuess(); ok {
		return guess, nil
	}
	return p.cheapest(ctx, missingBits)
}

// guess returns the strategy's choice, unless that would spend the last guess
// on a code that cannot be the secret.
func (p position) guess(ctx context.Context, choose strategy, guessesLeft int) (codeset.Code, error) {
	if err := ctx.Err(); err != nil {
		return codeset.Code{}, err
	}
	if len(p.fit) == 0 {
		return codeset.Code{}, errNoCodeFits
	}
	guess, err := choose(p, ctx)
	if err != nil {
		return codeset.Code{}, err
	}
	if guessesLeft == 1 && !p.fit.Has(guess) {
		return p.fit[0], nil
	}
	return guess, nil
}
