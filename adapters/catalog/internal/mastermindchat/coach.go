package mastermindchat

import (
	"context"

	"lolbot/adapters/internal/picture"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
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

// Review implements [present.Presenter].
func (Presenter) Review(ctx context.Context, s present.Scene) (text.Text, error) {
	b := s.View.(mastermind.Board)
	verdicts, err := mastermindai.Review(ctx, b)
	if err != nil {
		return nil, err
	}
	lines := []text.Text{sayReview.With(text.Int(b.Shape.Count()))}
	for i, v := range verdicts {
		lines = append(lines, judge(b, i, v, s))
	}
	if b.Set && b.Outcome() != game.WinFor(mastermind.Breaker) {
		lines = append(lines, revealed(b, s))
	}
	if s.Resigner != nil && len(b.Rows) > 0 && verdicts[len(verdicts)-1].Left <= b.Guesses-len(b.Rows) && *s.Resigner == mastermind.Breaker {
		lines = append(lines, sayResignedEarly.With(s.Names[mastermind.Breaker]))
	}
	return text.Lines(lines...), nil
}

// Verdicts has a word on each guess, after none on the secret. None is worth a
// second try, since the secret is known by then.
func (Presenter) Verdicts(ctx context.Context, s present.Scene) ([]present.Verdict, error) {
	b := s.View.(mastermind.Board)
	verdicts, err := mastermindai.Review(ctx, b)
	worded := make([]present.Verdict, 1+len(verdicts))
	for i, v := range verdicts {
		worded[1+i].Text = judge(b, i, v, s)
	}
	return worded, err
}

func judge(b mastermind.Board, i int, v mastermindai.Verdict, s present.Scene) text.Text {
	row := b.Rows[i]
	number, guess := text.Int(i+1), text.In(text.Code, string(row.Guess))
	left, suggested := sayLeft.With(number, guess, text.Int(v.Left)), sayKnuthDiffers.With(text.In(text.Code, string(v.Knuth)))
	found := row.Clue.Black == b.Shape.Pegs
	if found {
		left = sayFound.With(number, guess)
	}
	switch {
	case i >= firstByComputer(b, s):
		return text.Sentences(left, sayByComputer.With())
	case found:
		return left
	case v.Knuth == row.Guess:
		return text.Sentences(left, sayKnuthAgrees.With())
	case v.Contradicts > 0:
		return text.Sentences(left, sayContradicts.With(text.Int(v.Contradicts)), suggested)
	}
	return text.Sentences(left, suggested)
}

// Recap says how many guesses the breaker needed, which is what decides a duel.
func (Presenter) Recap(s present.Scene) text.Text {
	b := s.View.(mastermind.Board)
	if b.Outcome() != game.WinFor(mastermind.Breaker) {
		return text.Sentences(sayUnbroken.With(s.Names[mastermind.Breaker]), revealed(b, s))
	}
	return sayBroke.With(s.Names[mastermind.Breaker], text.Int(len(b.Rows)))
}

// ReviewImage draws the guesses, with the codes that each left.
func (Presenter) ReviewImage(ctx context.Context, s present.Scene) (view.Image, error) {
	b := s.View.(mastermind.Board)
	verdicts, err := mastermindai.Review(ctx, b)
	if len(verdicts) == 0 {
		return view.Image{}, err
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
	return view.Image{Picture: drawn, Description: sayReviewImage.With()}, err
}
