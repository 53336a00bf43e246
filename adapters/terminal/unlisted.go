package terminal

import (
	"context"
	"errors"
	"regexp"
	"slices"

	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
)

var (
	plainAction = regexp.MustCompile(`^[a-z]+([+-]\d+)?$`)
	// A board takes any other action for a move.
	boardAction = regexp.MustCompile(`^(auto-[a-z]+|page-\d+|\+\d|undo|submit|solve)$`)
)

// pressUnlisted presses the action that a line names on the card or the board,
// though no button there has it, and reports whether the bot knew it. The bot
// takes every released button for ever, so a released prompt's words outlive its layout.
func (s *session) pressUnlisted(ctx context.Context, line string) bool {
	on, action := s.board, actionIn(line)
	if english := s.inEnglish(ctx, line); plainAction.MatchString(english) {
		action = english
	}
	if s.screen.isCard() && plainAction.MatchString(action) {
		on = s.screen
	} else if on.example() == "" || !boardAction.MatchString(action) {
		return false
	}
	response := s.pressUnseen(ctx, &on, view.Action(action))
	if isUnknownButton(response) {
		return false
	}
	if slices.ContainsFunc(on.offers(), func(b view.Button) bool { return b.Action == view.Card }) {
		response = s.pressUnseen(ctx, &on, view.Card) // a keyboard sees only a card's front
	}
	s.show(ctx, response)
	return true
}

func isUnknownButton(response view.Response) bool {
	unknown, _ := errors.AsType[text.Refusal](core.ErrOldButton) // it is one
	return response.Notice.String() == response.Say(unknown.Text).String()
}
