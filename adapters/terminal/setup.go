package terminal

import (
	"context"
	"errors"
	"strings"

	"lolbot/adapters/internal/command"
	"lolbot/adapters/internal/text"
)

// setUp asks what to play and starts it. A chat command at any question is run at once.
// If it only shows a menu, the questions that are left can still be answered.
func (s *session) setUp(ctx context.Context) error {
	for s.questions = newQuestions(s.bot.Commands()); s.questions.open(); {
		value, err := s.choose(ctx, s.questions.left[0])
		if err != nil || value == "" {
			s.dropQuestionsForPlay()
			return err
		}
		s.questions.take(value)
	}
	s.send(ctx, s.questions.line)
	return nil
}

func (s *session) dropQuestionsForPlay() {
	if s.board.live() || s.screen.isCard() || s.screen.example() != "" {
		s.questions = questions{}
	}
}

// followAnswer goes on from an answer that was typed under a menu. A game's name
// also shows its card, so that either the card or the questions can start it.
func (s *session) followAnswer(ctx context.Context, line string) error {
	switch {
	case !s.questions.open():
		s.send(ctx, s.questions.line)
	case s.namesCommand(s.inEnglish(ctx, line)):
		return s.obey(ctx, line)
	case !s.pressUnlisted(ctx, line):
		s.console.sayText(questionFor(s.questions.left[0]))
	}
	return nil
}

func questionFor(o command.Option) text.Text {
	var names []string
	for _, c := range o.Choices {
		names = append(names, c.Name)
	}
	allowed := text.Of(strings.Join(names, ", "))
	if o.Type == command.NumberOption {
		allowed = askRange.With(text.Int(o.Min), text.Int(o.Max))
	}
	return askOption.With(o.About.With(), allowed, text.Of(o.Default))
}

// choose asks until it has a value. It returns "" if a command has taken over the screen.
func (s *session) choose(ctx context.Context, o command.Option) (string, error) {
	for _, c := range o.Choices {
		if c.About != "" {
			s.console.sayText(sayChoice.With(text.Of(c.Name), c.About.With()))
		}
	}
	for asking := s.screen.id; ; {
		answer, err := s.console.ask(ctx, s.console.translate(questionFor(o)).String(), false)
		if err != nil {
			return "", err
		}
		value, refusal := o.Read(s.inEnglish(ctx, answer))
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
