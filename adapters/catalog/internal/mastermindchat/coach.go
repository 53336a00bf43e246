package mastermindchat

import (
	"context"

	"lolbot/adapters/chat"
	"lolbot/adapters/internal/picture"
	"lolbot/adapters/internal/text"
	"lolbot/ai/mastermindai"
	"lolbot/game"
	"lolbot/game/mastermind"
)

// Hint implements [chat.Presenter].
func (Presenter) Hint(ctx context.Context, view game.View) (text.Text, error) {
	b := view.(mastermind.Board)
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
		phrase = sayHintOnly
	case len(b.Rows) == b.Guesses-1:
		phrase = sayHintLast
	case advice.Possible:
		phrase = sayHint
	}
	return phrase.With(drawCode(advice.Guess, b.Shape), text.Int(advice.Left), text.Int(advice.AtMost)), nil
}

// Review implements [chat.Presenter].
func (Presenter) Review(ctx context.Context, s chat.Scene) (text.Text, error) {
	b := s.View.(mastermind.Board)
	verdicts, err := mastermindai.Review(ctx, b)
	if err != nil {
		return nil, err
	}
	lines := []text.Text{sayReview.With(text.Int(b.Shape.Count()))}
	for i, v := range verdicts {
		row := b.Rows[i]
		number, guess := text.Int(i+1), text.In(text.Code, string(row.Guess))
		result, knuth := sayLeft.With(number, guess, text.Int(v.Left)), sayKnuthAgrees.With()
		if row.Clue.Black == b.Shape.Pegs {
			result = sayFound.With(number, guess)
		}
		if v.Knuth != row.Guess {
			knuth = sayKnuthDiffers.With(text.In(text.Code, string(v.Knuth)))
		}
		var contradiction text.Text
		if v.Contradicts > 0 && v.Knuth != row.Guess {
			contradiction = sayContradicts.With(text.Int(v.Contradicts))
		}
		if i >= firstByComputer(b, s) {
			contradiction, knuth = nil, sayByComputer.With()
		} else if row.Clue.Black == b.Shape.Pegs {
			knuth = nil
		}
		lines = append(lines, text.Sentences(result, contradiction, knuth))
	}
	if s.Resigner != nil && len(b.Rows) > 0 && verdicts[len(verdicts)-1].Left <= b.Guesses-len(b.Rows) && *s.Resigner == mastermind.Breaker {
		lines = append(lines, sayResignedEarly.With(s.Names[mastermind.Breaker]))
	}
	return text.Lines(lines...), nil
}

// Recap says how many guesses the breaker needed, which is what decides a duel.
func (Presenter) Recap(s chat.Scene) text.Text {
	b := s.View.(mastermind.Board)
	if b.Outcome() == game.WinFor(mastermind.Maker) {
		return sayUnbroken.With(s.Names[mastermind.Breaker])
	}
	return sayBroke.With(s.Names[mastermind.Breaker], text.Int(len(b.Rows)))
}

// ReviewImage draws the guesses, with the codes that each left.
func (Presenter) ReviewImage(ctx context.Context, s chat.Scene) (chat.Image, error) {
	b := s.View.(mastermind.Board)
	verdicts, err := mastermindai.Review(ctx, b)
	if len(verdicts) == 0 {
		return chat.Image{}, err
	}
	drawn := picture.Guesses{Codes: b.Shape.Count()}
	for i, v := range verdicts {
		row := b.Rows[i]
		guess := picture.Guess{Black: row.Clue.Black, White: row.Clue.White, Left: v.Left, Mistake: v.Contradicts > 0 && v.Knuth != row.Guess && i < firstByComputer(b, s)}
		for _, digit := range row.Guess {
			guess.Pegs = append(guess.Pegs, int(digit-'0'))
		}
		drawn.Guesses = append(drawn.Guesses, guess)
	}
	return chat.Image{Picture: drawn, Description: sayReviewImage.With()}, err
}
