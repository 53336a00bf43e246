package terminal

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"lolbot/adapters/chat"
)

// askOptions turns the card on the screen over, unseen. It asks in words what
// the buttons there would set, presses them, and shows the card again.
func (s *session) askOptions(ctx context.Context) error {
	card := s.screen
	// press keeps up with the card, which lives in its buttons.
	press := func(action chat.Action) chat.Response {
		response := s.handle(ctx, s.pressOf(card, action))
		if len(response.Replies) > 0 {
			card.Reply = response.Replies[0]
		}
		return response
	}
	if response := press(chat.Options); response.Notice != nil {
		s.show(ctx, response)
		return nil
	}
	for _, o := range s.optionsOn(card) {
		value, err := s.choose(ctx, o)
		if err != nil || value == "" {
			return err
		}
		if value != o.Default {
			press(change(o, value))
		}
	}
	s.show(ctx, press(actionCard))
	return nil
}

// optionsOn returns the options of the game that has all of its own on the back
// of a card, with the card's values as their defaults.
func (s *session) optionsOn(card screen) []chat.Option {
	for _, c := range s.bot.Commands() {
		if c.Subcommands == nil {
			continue
		}
		options := inAskingOrder(c.Subcommands[0].Options)
		for i, o := range options {
			options[i].Default = valueOn(card.buttons(false), o)
		}
		if !slices.ContainsFunc(options, func(o chat.Option) bool { return o.Default == "" }) {
			return options
		}
	}
	return nil
}

// valueOn returns the value that buttons show for an option, or "" if they are not its buttons.
func valueOn(buttons []chat.Button, o chat.Option) string {
	find := func(action chat.Action) int {
		return slices.IndexFunc(buttons, func(b chat.Button) bool { return b.Action == action })
	}
	if i := find(step(o, 0)); i >= 0 {
		return strings.TrimFunc(buttons[i].Label, func(r rune) bool { return !unicode.IsDigit(r) })
	}
	chosen := ""
	for _, c := range o.Choices {
		i := find(chat.Action(c.Name))
		if i < 0 {
			return ""
		}
		if buttons[i].Look == chat.Primary {
			chosen = c.Name
		}
	}
	return chosen
}

// change returns the action that takes an option from its default to a value.
func change(o chat.Option, value string) chat.Action {
	if o.Type != chat.NumberOption {
		return chat.Action(value)
	}
	from, _ := strconv.Atoi(o.Default) // both have been read as numbers
	to, _ := strconv.Atoi(value)
	return step(o, to-from)
}

func step(o chat.Option, by int) chat.Action { return chat.Action(fmt.Sprintf("%s%+d", o.Name, by)) }
