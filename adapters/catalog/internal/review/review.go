// Package review words the mistakes of a game in which two players take turns.
package review

import (
	"lolbot/adapters/internal/text"
	"lolbot/ai"
)

const (
	sayFlawless   text.Phrase = "Flawless: no move changed the result that perfect play would bring."
	sayWinToDraw  text.Phrase = "*Move {1}.* {2} played {3}, which turned a win into a draw. {4} would have won."
	sayWinToLoss  text.Phrase = "*Move {1}.* {2} played {3}, which turned a win into a loss. {4} would have won."
	sayDrawToLoss text.Phrase = "*Move {1}.* {2} played {3}, which turned a draw into a loss. {4} would have held the draw."
	sayIntro      text.Phrase = "These moves changed the result. Each board is as it stood before the move."
	sayLeftOut    text.Phrase = "Earlier mistakes left out, to fit one message: {1}."
)

// Mistakes describes at most room of them, the last ones, since those decided
// the game. Board draws the position before a mistake.
func Mistakes(mistakes []ai.Mistake, names [2]text.Text, room int, board func(ai.Mistake) text.Text) text.Text {
	if len(mistakes) == 0 {
		return sayFlawless.With()
	}
	lines := []text.Text{sayIntro.With()}
	if extra := len(mistakes) - room; extra > 0 {
		lines, mistakes = append(lines, sayLeftOut.With(text.Int(extra))), mistakes[extra:]
	}
	for _, m := range mistakes {
		phrase := sayWinToLoss
		if m.Before == ai.Draw {
			phrase = sayDrawToLoss
		} else if m.After == ai.Draw {
			phrase = sayWinToDraw
		}
		lines = append(lines,
			phrase.With(text.Int(m.Index+1), names[m.Index%2], text.Of(string(m.Played)), text.Of(string(m.Better))),
			board(m))
	}
	return text.Lines(lines...)
}
