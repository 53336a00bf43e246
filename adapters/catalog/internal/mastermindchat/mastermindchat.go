// Package mastermindchat puts Mastermind into words and buttons.
package mastermindchat

import (
	"errors"

	"lolbot/adapters/chat"
	"lolbot/adapters/internal/text"
	"lolbot/ai/mastermindai"
	"lolbot/game"
	"lolbot/game/mastermind"
)

// Presenter is Mastermind's [chat.Presenter] and [chat.Drafter].
type Presenter struct{}

// Guide implements [chat.Presenter].
func (Presenter) Guide() chat.Guide {
	code := []chat.Option{{Name: "code", About: aboutCode, Type: chat.WordsOption}}
	return chat.Guide{
		Title: labelTitle, About: sayAbout, Goal: sayCardGoal, Gist: sayGist, Rules: sayRules, Duel: sayDuel,
		Dimensions: []chat.Dimension{
			{About: aboutColors, Aliases: []string{"colours"}, Label: labelColors},
			{About: aboutPegs, Label: labelPegs},
			{About: aboutGuesses, Label: labelGuesses},
		},
		Levels:     []chat.Choice{{Name: string(mastermindai.Knuth), Label: labelComputer}},
		Level:      mastermindai.Knuth,
		SideOption: chat.Option{Name: "role", About: aboutRole},
		Sides: []chat.Side{
			{Choice: chat.Choice{Name: "breaker", Label: labelBreaker}, Seat: mastermind.Breaker, Taken: sayIsBreaker},
			{Choice: chat.Choice{Name: "maker", Label: labelMaker}, Seat: mastermind.Maker, Taken: sayIsMaker},
		},
		Strategies: strategies,
		Moves: []chat.MoveCommand{
			{Name: "guess", About: aboutGuess, Options: code},
			{Name: "secret", About: aboutSecret, Options: code, Secret: true},
		},
	}
}

// Heading implements [chat.Presenter].
func (Presenter) Heading(s game.Setup) text.Text {
	return sayHeading.With(text.Phrase(labelTitle).With(),
		text.Join(", ", labelPegs.With(text.Int(s[1])), labelColors.With(text.Int(s[0])), labelGuesses.With(text.Int(s[2]))))
}

// Forecast implements [chat.Presenter].
func (Presenter) Forecast(s game.Setup) text.Text {
	return sayForecast.With(text.Int(mastermind.Shape{Colors: s[0], Pegs: s[1]}.Count()))
}

// Explain implements [chat.Presenter].
func (Presenter) Explain(err error, view game.View) text.Text {
	shape := view.(mastermind.Board).Shape
	if errors.Is(err, mastermind.ErrLength) {
		return sayWrongLength.With(text.Int(shape.Pegs))
	}
	return sayWrongColor.With(palette(shape))
}

// IsSecret implements [chat.Drafter].
func (Presenter) IsSecret(view game.View) bool { return !view.(mastermind.Board).Set }

// ShowDraft implements [chat.Drafter].
func (p Presenter) ShowDraft(view game.View, draft game.Move) (shown text.Text, complete bool, err error) {
	shape, code := view.(mastermind.Board).Shape, mastermind.Code(draft)
	switch err := shape.Check(code); {
	case err == nil:
		return sayDraftFull.With(drawCode(code, shape)), true, nil
	case errors.Is(err, mastermind.ErrColor):
		return nil, false, text.Refusal{Text: p.Explain(err, view)}
	case len(code) > shape.Pegs:
		return nil, false, sayTooManyPegs.Refuse(drawCode(code[:shape.Pegs], shape))
	}
	return sayDraft.With(drawCode(code, shape)), false, nil
}

// DescribeDraft is ShowDraft for a screen reader.
func (Presenter) DescribeDraft(_ game.View, draft game.Move) text.Text {
	return sayDraft.With(nameCode(mastermind.Code(draft)))
}
