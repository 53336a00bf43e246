package terminal

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"lolbot/adapters/internal/command"
	"lolbot/adapters/internal/view"
)

// askOptions turns the card on the screen over, unseen, to all of its choices. It asks in words what
// the buttons there would set, presses them, and shows the card again.
func (s *session) askOptions(ctx context.Context) error {
	card := s.screen
	if response := s.pressUnseen(ctx, &card, view.More); response.Notice != nil {
		s.show(ctx, response)
		return nil
	}
	for _, o := range s.optionsOn(card) {
		value, err := s.choose(ctx, o)
		if err != nil || value == "" {
			return err
		}
		if value != o.Default {
			s.pressUnseen(ctx, &card, change(o, value))
		}
	}
	s.show(ctx, s.pressUnseen(ctx, &card, view.Card))
	return nil
}

// pressUnseen prints nothing. It keeps on up to date, since a card lives in its buttons.
func (s *session) pressUnseen(ctx context.Context, on *screen, action view.Action) view.Response {
	response := s.handle(ctx, s.pressOf(*on, action))
	if len(response.Replies) > 0 {
		on.Reply = response.Replies[0]
	}
	return response
}

// optionsOn returns the options of the game that has all of its own on the back
// of a card, with the card's values as their defaults.
func (s *session) optionsOn(card screen) []command.Option {
	for _, c := range s.bot.Commands() {
		if c.Subcommands == nil {
			continue
		}
		options := inAskingOrder(c.Subcommands[0].Options)
		for i, o := range options {
			options[i].Default = valueOn(card.buttons(false), o)
		}
		if !slices.ContainsFunc(options, func(o command.Option) bool { return o.Default == "" }) {
			return options
		}
	}
	return nil
}

// valueOn returns the value that buttons show for an option, or "" if they are not its buttons.
func valueOn(buttons []view.Button, o command.Option) string {
	find := func(action view.Action) int {
		return slices.IndexFunc(buttons, func(b view.Button) bool { return b.Action == action })
	}
	if i := find(step(o, 0)); i >= 0 {
		return strings.TrimFunc(buttons[i].Label.String(), func(r rune) bool { return !unicode.IsDigit(r) })
	}
	chosen := ""
	for _, c := range o.Choices {
		i := find(view.Action(c.Name))
		if i < 0 {
			return ""
		}
		if buttons[i].Look == view.Primary {
			chosen = c.Name
		}
	}
	return chosen
}

// change returns the action that takes an option from its default to a value.
func change(o command.Option, value string) view.Action {
	if o.Type != command.NumberOption {
		return view.Action(value)
	}
	from, _ := strconv.Atoi(o.Default) // both have been read as numbers
	to, _ := strconv.Atoi(value)
	return step(o, to-from)
}

func step(o command.Option, by int) view.Action { return view.Action(fmt.Sprintf("%s%+d", o.Name, by)) }
