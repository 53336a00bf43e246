package mastermindchat

import (
	"context"

	"lolbot/adapters/internal/text"
	"lolbot/ai/mastermindai"
	"lolbot/game"
	"lolbot/game/mastermind"
)

// Hint implements [present.Presenter].
func (Presenter) Hint(ctx context.Context, seen game.View) (text.Text, error) {
	b := seen.(mastermind.Board)
	if !b.Set {
		return sayHintMaker.With(), nil
	}
	advice, err := mastermindai.Hint(ctx, b)
	if err != nil {
		return nil, err
	}
	phrase := sayHintProbe
	switch {
	case advice.Left == 1:
		return sayHintOnly.With(drawCode(advice.Guess, b.Shape)), nil
	case len(b.Rows) == b.Guesses-1:
		phrase = sayHintLast
	case advice.Possible:
		phrase = sayHint
	}
	return text.Sentences(sayCodesFit.With(text.Int(advice.Left)), phrase.With(drawCode(advice.Guess, b.Shape), text.Int(advice.AtMost))), nil
}
