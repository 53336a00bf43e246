package terminal

import (
	"slices"

	"lolbot/adapters/internal/command"
	"lolbot/adapters/internal/core"
)

// questions build the command that starts a game, an answer at a time. The zero value has none.
type questions struct {
	starts map[string]core.Command // by game
	left   []command.Option
	line   string // the command so far
}

func newQuestions(commands []core.Command) questions {
	games := command.Option{Name: wordGame, About: askGame, Type: command.ChoiceOption}
	starts := map[string]core.Command{}
	for _, c := range commands {
		if c.Subcommands != nil {
			starts[c.Name] = c.Subcommands[0]
			games.Choices = append(games.Choices, command.Choice{Name: c.Name, Aliases: c.Aliases, About: c.About})
		}
	}
	games.Default = games.Choices[0].Name
	return questions{starts: starts, left: []command.Option{games}}
}

func (q *questions) open() bool { return len(q.left) > 0 }

// take reports whether a line answers the next question, and if so moves on.
func (q *questions) take(line string) bool {
	if !q.open() {
		return false
	}
	value, refusal := q.left[0].Read(line)
	switch {
	case refusal != nil:
		return false
	case q.line == "":
		q.line, q.left = "/"+value+" "+q.starts[value].Name, inAskingOrder(q.starts[value].Options)
	default:
		q.line, q.left = q.line+" "+q.left[0].Name+":"+value, q.left[1:]
	}
	return true
}

// inAskingOrder returns the choices, last first, and then the numbers: turn, mode, size.
func inAskingOrder(options []command.Option) []command.Option {
	var choices, numbers []command.Option
	for _, o := range options {
		switch {
		case o.Optional: // it is for two people
		case o.Type == command.ChoiceOption:
			choices = slices.Insert(choices, 0, o)
		case o.Type == command.NumberOption:
			numbers = append(numbers, o)
		}
	}
	return append(choices, numbers...)
}
