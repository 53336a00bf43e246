// Package lolchat puts LOL into words and buttons.
package lolchat

import (
	"errors"
	"regexp"
	"strconv"
	"strings"

	"lolbot/adapters/internal/command"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/ai"
	"lolbot/ai/lolai"
	"lolbot/game"
	"lolbot/game/lol"
)

// Presenter is LOL's [present.Presenter] and [present.Picker].
type Presenter struct{ picker }

// Guide implements [present.Presenter].
func (Presenter) Guide() present.Guide {
	turn, sides := present.Turns()
	return present.Guide{
		Title: "LOL", About: sayAbout, Goal: sayGoal, Gist: sayGist, Rules: sayRules,
		Lesson: sayLesson, LessonImage: lessonImage(),
		Dimensions: []present.Dimension{{About: aboutSize, Aliases: []string{"squares"}, Label: labelSize, FixedInDuels: true}},
		Levels:     levels, Level: ai.Medium, Strongest: ai.Hard,
		SideOption: turn, Sides: sides,
		Moves: []present.MoveCommand{{Name: "move", About: aboutMove, Options: []command.Option{
			{Name: "square", About: aboutSquare, Type: command.NumberOption, Min: 1, Max: lol.Rules().Dimensions[0].Max},
			{Name: "letter", About: aboutLetter, Type: command.ChoiceOption, Choices: []command.Choice{{Name: "L", Label: "L"}, {Name: "O", Label: "O"}}},
		}}},
	}
}

// Heading implements [present.Presenter].
func (Presenter) Heading(s game.Setup) text.Text {
	return sayHeading.With(labelSize.With(text.Int(s[0])))
}

// Forecast implements [present.Presenter].
func (Presenter) Forecast(s game.Setup) text.Text {
	value, _ := lolai.Solve(lol.EmptyBoard(s[0]))
	return forecasts[value].With()
}

// A move is a number and one letter, in either order. A zero is a likely slip for O.
var movePattern = regexp.MustCompile(`^(?:(-?\d+)[ :.-]*(\pL| 0)|(\pL)[ :.]*(-?\d+))$`)

// wordedMove is a move as the bot words it, such as "O on 4" or "write O in square 4".
var wordedMove = regexp.MustCompile(`^(?:(?:write|wrote|put|play) )?([lo]) \pL+ (?:square )?(\d+)$`)

func withoutFiller(words []string) string {
	return wordedMove.ReplaceAllString(strings.Join(words, " "), "$1 $2")
}

// Resembles implements [present.Presenter]. A number with e, m or h is a size and a mode, or with d a clock.
func (Presenter) Resembles(words []string) bool {
	parts := movePattern.FindStringSubmatch(withoutFiller(words))
	return parts != nil && !strings.ContainsAny(parts[2]+parts[3], "emhd")
}

// ReadMove implements [present.Presenter].
func (p Presenter) ReadMove(words []string, seen game.View) (game.Move, error) {
	parts := movePattern.FindStringSubmatch(withoutFiller(words))
	if parts == nil {
		return "", sayHowToMove.Refuse()
	}
	letter := strings.ToUpper(parts[2] + parts[3])
	if letter != string(lol.L) && letter != string(lol.O) {
		return "", sayOnlyLOrO.Refuse()
	}
	square, err := strconv.Atoi(parts[1] + parts[4])
	if err != nil { // too many digits
		return "", text.Refusal{Text: p.Explain(lol.ErrOffBoard, seen)}
	}
	return game.Move(strconv.Itoa(square) + letter), nil
}

// Explain implements [present.Presenter].
func (Presenter) Explain(err error, seen game.View) text.Text {
	switch {
	case errors.Is(err, lol.ErrTaken):
		return sayTaken.With()
	case errors.Is(err, lol.ErrOffBoard):
		return sayOffBoard.With(text.Int(len(seen.(lol.Position).Board)))
	}
	return sayHowToMove.With()
}
