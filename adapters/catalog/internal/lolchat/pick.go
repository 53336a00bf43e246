package lolchat

import (
	"regexp"
	"strings"

	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game"
	"lolbot/game/lol"
)

// picker is the [present.Picker] of games and puzzles: a square, and then its letter.
type picker struct{}

// Any other number is more likely a code.
var loneSquare = regexp.MustCompile(`^(?:square )?([1-9]\d?|100)$`)

// ReadHalf implements [present.Picker].
func (p picker) ReadHalf(words []string) (view.Action, bool) {
	typed := strings.Join(words, " ")
	if found := loneSquare.FindStringSubmatch(typed); found != nil {
		return present.Pick(found[1]), true
	}
	letter := view.Action(strings.ToUpper(typed))
	return letter, p.Finishes(letter)
}

// AskRest implements [present.Picker].
func (picker) AskRest(seen game.View, picked game.Move) (text.Text, error) {
	if _, err := seen.(lol.Position).Play(picked + game.Move(lol.L)); err != nil {
		return nil, text.Refusal{Text: Presenter{}.Explain(err, seen)}
	}
	return sayWhichLetter.With(text.Of(string(picked))), nil
}

// Finishes implements [present.Picker].
func (picker) Finishes(action view.Action) bool {
	return action == view.Action(lol.L) || action == view.Action(lol.O)
}
