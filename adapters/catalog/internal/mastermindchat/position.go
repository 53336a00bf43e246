package mastermindchat

import (
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/ai/mastermindai"
	"lolbot/game/mastermind"
)

// asData draws the guesses for a page. The secret is there only if the scene's view has it.
func asData(b mastermind.Board, s present.Scene) present.Picture {
	code := &view.Code{Pegs: b.Shape.Pegs, Guesses: guessesOf(b, s), Secret: pegsOf(b.Secret), Named: nameCode(b.Secret), Submit: labelGuess.With()}
	for _, c := range colors[:b.Shape.Colors] {
		code.Colors = append(code.Colors, c.name.With())
	}
	drawn := present.Picture{Position: &view.Position{Kind: mastermind.Rules().Kind, Open: s.Live && !s.Waiting, Code: code, Legend: sayLegend.With()}}
	switch {
	case !b.Set && drawn.Position.Open:
		drawn.Position.Prompt, code.Submit = sayChooseSecret.With(s.Names[mastermind.Maker], text.Int(b.Shape.Pegs)), labelSetSecret.With()
	case drawn.Position.Open && len(b.Rows) == 0:
		drawn.Position.Prompt = sayGoal.With(text.Int(b.Shape.Pegs))
	case s.Live && b.Set:
		drawn.Position.Prompt = sayGuessesLeft.With(text.Int(b.Guesses - len(b.Rows)))
	}
	if n := len(code.Guesses); n > 0 {
		drawn.News = text.Sentences(code.Guesses[n-1].Label, code.Guesses[n-1].Left)
	}
	return drawn
}

// guessesOf counts the codes that are left only where that helps nobody: after the end, or once the computer is guessing.
func guessesOf(b mastermind.Board, s present.Scene) (guesses []view.Guess) {
	var left []int
	if !s.Live || firstByComputer(b, s) < len(b.Rows) {
		left = mastermindai.Remaining(b.Shape, b.Rows)
	}
	for i, row := range b.Rows {
		black, white := row.Clue.Black, row.Clue.White
		guess := view.Guess{
			Notation: string(row.Guess), Pegs: pegsOf(row.Guess), Black: black, White: white,
			Label: sayRowInWords.With(text.Int(i+1), nameCode(row.Guess), text.Int(black), text.Int(white)),
		}
		if left != nil && black < b.Shape.Pegs {
			guess.Left = sayCodesLeft.With(text.Int(left[i]))
		}
		guesses = append(guesses, guess)
	}
	return guesses
}
