package terminal

import (
	"context"
	"errors"
	"slices"
	"strings"

	"lolbot/adapters/internal/command"
	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/text"
)

// setUp asks what to play and starts it. A chat command at any question is run
// at once, and ends the questions if it starts something.
func (s *session) setUp(ctx context.Context) error {
	games := command.Option{Name: wordGame, Type: command.ChoiceOption}
	starts := map[string]core.Command{}
	for _, c := range s.bot.Commands() {
		if c.Subcommands != nil {
			starts[c.Name] = c.Subcommands[0]
			games.Choices = append(games.Choices, command.Choice{Name: c.Name, Aliases: c.Aliases, About: c.About})
		}
	}
	games.About, games.Default = askGame, games.Choices[0].Name
	name, err := s.choose(ctx, games)
	if err != nil || name == "" {
		return err
	}
	line := "/" + name + " " + starts[name].Name
	for _, option := range inAskingOrder(starts[name].Options) {
		value, err := s.choose(ctx, option)
		if err != nil || value == "" {
			return err
		}
		line += " " + option.Name + ":" + value
	}
	s.send(ctx, line)
	return nil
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

// choose asks until it has a value. It returns "" if a command has taken over the screen.
func (s *session) choose(ctx context.Context, o command.Option) (string, error) {
	var names []string
	for _, c := range o.Choices {
		if names = append(names, c.Name); c.About != "" {
			s.console.sayText(sayChoice.With(text.Of(c.Name), c.About.With()))
		}
	}
	allowed := text.Of(strings.Join(names, ", "))
	if o.Type == command.NumberOption {
		allowed = askRange.With(text.Int(o.Min), text.Int(o.Max))
	}
	for asking := s.screen.id; ; {
		question := askOption.With(o.About.With(), allowed, text.Of(o.Default))
		answer, err := s.console.ask(ctx, s.console.translate(question).String(), false)
		if err != nil {
			return "", err
		}
		value, refusal := o.Read(answer)
		switch {
		case refusal == nil:
			return value, nil
		case !isCommand(answer) || !s.send(ctx, answer):
			why, _ := errors.AsType[text.Refusal](refusal) // it is never anything else
			s.console.sayText(why.Text)
		case s.screen.id != asking:
			return "", nil
		}
	}
}

// isCommand keeps a wrong answer, such as a size of 2, from being taken for a move.
func isCommand(answer string) bool {
	return strings.HasPrefix(answer, "/") || strings.HasPrefix(answer, "／") || strings.EqualFold(answer, wordHelp)
}
