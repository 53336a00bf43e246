// Package mastermindchat puts Mastermind into words and buttons.
package mastermindchat

import (
	"errors"

	"lolbot/adapters/internal/command"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/ai/mastermindai"
	"lolbot/game"
	"lolbot/game/mastermind"
)

// Presenter is Mastermind's [present.Presenter] and [present.Drafter].
type Presenter struct{}

// Guide implements [present.Presenter].
func (Presenter) Guide() present.Guide {
	code := []command.Option{{Name: "code", About: aboutCode, Type: command.WordsOption}}
	return present.Guide{
		Title: labelTitle, About: sayAbout, Goal: sayCardGoal, Gist: sayGist, Rules: sayRules, Duel: sayDuel,
		Dimensions: []present.Dimension{
			{About: aboutColors, Aliases: []string{"colours"}, Label: labelColors},
			{About: aboutPegs, Label: labelPegs},
			{About: aboutGuesses, Label: labelGuesses},
		},
		Levels: []command.Choice{{Name: string(mastermindai.Knuth), Label: labelComputer}},
		Level:  mastermindai.Knuth, Strongest: mastermindai.Knuth,
		SideOption: command.Option{Name: "role", About: aboutRole},
		Sides: []present.Side{
			{Choice: command.Choice{Name: "breaker", Label: labelBreaker}, Seat: mastermind.Breaker, Taken: sayIsBreaker},
			{Choice: command.Choice{Name: "maker", Label: labelMaker}, Seat: mastermind.Maker, Taken: sayIsMaker},
			{Choice: command.Choice{Name: "watch", Label: labelWatch, About: aboutWatch}, Seat: mastermind.Breaker, Proxy: mastermindai.Knuth},
		},
		Strategies: strategies,
		Moves: []present.MoveCommand{
			{Name: "guess", About: aboutGuess, Options: code},
			{Name: "secret", About: aboutSecret, Options: code, Secret: true},
		},
	}
}

// Heading implements [present.Presenter].
func (Presenter) Heading(s game.Setup) text.Text {
	return sayHeading.With(labelTitle.With(),
		text.Join(", ", labelPegs.With(text.Int(s[1])), labelColors.With(text.Int(s[0])), labelGuesses.With(text.Int(s[2]))))
}

// Forecast implements [present.Presenter].
func (Presenter) Forecast(s game.Setup) text.Text {
	return sayForecast.With(text.Int(mastermind.Shape{Colors: s[0], Pegs: s[1]}.Count()))
}

// Explain implements [present.Presenter].
func (Presenter) Explain(err error, seen game.View) text.Text {
	shape := seen.(mastermind.Board).Shape
	if errors.Is(err, mastermind.ErrLength) {
		return sayWrongLength.With(text.Int(shape.Pegs))
	}
	return sayWrongColor.With(palette(shape))
}

// IsSecret implements [present.Drafter].
func (Presenter) IsSecret(seen game.View) bool { return !seen.(mastermind.Board).Set }

// ShowDraft implements [present.Drafter].
func (p Presenter) ShowDraft(seen game.View, draft game.Move) (shown text.Text, complete bool, err error) {
	shape, code := seen.(mastermind.Board).Shape, mastermind.Code(draft)
	switch err := shape.Check(code); {
	case err == nil:
		return sayDraftFull.With(drawCode(code, shape)), true, nil
	case errors.Is(err, mastermind.ErrColor):
		return nil, false, text.Refusal{Text: p.Explain(err, seen)}
	case len(code) > shape.Pegs:
		return nil, false, sayTooManyPegs.Refuse(drawCode(code[:shape.Pegs], shape))
	}
	return sayDraft.With(drawCode(code, shape)), false, nil
}

// DescribeDraft is ShowDraft for a screen reader.
func (Presenter) DescribeDraft(_ game.View, draft game.Move) text.Text {
	return sayDraft.With(nameCode(mastermind.Code(draft)))
}
