package mastermindai

import (
	"context"
	"slices"

	"lolbot/ai/mastermindai/internal/codeset"
	"lolbot/game/mastermind"
)

// Remaining returns the number of codes that fit after each row.
func Remaining(shape mastermind.Shape, rows []mastermind.Row) []int {
	counts := make([]int, len(rows))
	fit := codeset.All(shape)
	for i, row := range rows {
		fit = fit.Fitting(row)
		counts[i] = len(fit)
	}
	return counts
}

// A Verdict judges one row.
type Verdict struct {
	Left        int             // codes that fit after the row
	Contradicts int             // the first earlier row that rules the guess out, from 1, or 0
	Knuth       mastermind.Code // what [Hint] advised in its place
}

// Review returns a verdict for each row.
func Review(ctx context.Context, b mastermind.Board) ([]Verdict, error) {
	verdicts := make([]Verdict, len(b.Rows))
	p := positionAfter(b.Shape, nil)
	for i, row := range b.Rows {
		advised, err := p.guess(ctx, position.knuth, b.Guesses-i)
		if err != nil {
			return nil, err
		}
		p = p.after(row)
		contradicted := slices.IndexFunc(b.Rows[:i], func(earlier mastermind.Row) bool {
			return mastermind.Score(row.Guess, earlier.Guess) != earlier.Clue
		})
		verdicts[i] = Verdict{Left: len(p.fit), Contradicts: contradicted + 1, Knuth: advised.Unpack()}
	}
	return verdicts, nil
}
