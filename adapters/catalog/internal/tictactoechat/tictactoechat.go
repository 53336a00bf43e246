// Package tictactoechat puts tic-tac-toe into words and buttons.
package tictactoechat

import (
	"errors"
	"regexp"
	"strings"

	"lolbot/adapters/internal/command"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/ai"
	"lolbot/game"
	"lolbot/game/tictactoe"
)

// Presenter is tic-tac-toe's [present.Presenter].
type Presenter struct{}

// Guide implements [present.Presenter].
func (Presenter) Guide() present.Guide {
	turn, sides := present.Turns()
	return present.Guide{
		Title: labelTitle, Aliases: []string{"ttt"}, About: sayAbout, Goal: sayGoal, Gist: sayGist, Rules: sayRules,
		Levels: levels, Level: ai.Medium, Strongest: ai.Hard,
		SideOption: turn, Sides: sides,
		Moves: []present.MoveCommand{{Name: "move", About: aboutMove, Options: []command.Option{
			{Name: "square", About: aboutSquare, Type: command.NumberOption, Min: 1, Max: 9},
		}}},
	}
}

// Heading implements [present.Presenter].
func (Presenter) Heading(game.Setup) text.Text {
	return sayHeading.With(labelTitle.With())
}

// Forecast implements [present.Presenter].
func (Presenter) Forecast(game.Setup) text.Text { return sayForecast.With() }

var (
	anySquare    = regexp.MustCompile(`^(-?\d+|[a-z]\d|\d[a-z])$`)
	columnAndRow = regexp.MustCompile(`^(?:([a-c])([1-3])|([1-3])([a-c]))$`)
)

// wordedMove is a move as the bot words it, such as "X on 5" or "square 5".
var wordedMove = regexp.MustCompile(`^(?:(?:put )?[xo] (?:\pL+ )?|square )(\w+)$`)

func withoutFiller(words []string) string {
	return strings.ReplaceAll(wordedMove.ReplaceAllString(strings.Join(words, " "), "$1"), " ", "")
}

// Resembles implements [present.Presenter].
func (Presenter) Resembles(words []string) bool {
	return anySquare.MatchString(withoutFiller(words))
}

// ReadMove implements [present.Presenter]. The rules check a plain number.
func (Presenter) ReadMove(words []string, _ game.View) (game.Move, error) {
	typed := withoutFiller(words)
	if parts := columnAndRow.FindStringSubmatch(typed); parts != nil {
		column, row := (parts[1] + parts[4])[0]-'a', (parts[2] + parts[3])[0]-'1'
		typed = tictactoe.Square(3*row + column + 1).String()
	}
	return game.Move(typed), nil
}

// Explain implements [present.Presenter].
func (Presenter) Explain(err error, _ game.View) text.Text {
	if errors.Is(err, tictactoe.ErrTaken) {
		return sayTaken.With()
	}
	return sayHowToMove.With()
}
