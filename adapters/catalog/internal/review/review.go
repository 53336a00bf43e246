// Package review words the mistakes of a game in which two players take turns.
package review

import (
	"lolbot/adapters/internal/text"
	"lolbot/ai"
	"lolbot/game"
)

const (
	sayFlawless   text.Phrase = "No mistakes: no move changed the result that perfect play would bring."
	sayWinToDraw  text.Phrase = "*Move {1}*, {2}: ✗ {3} turned a win into a draw. ✓ {4} wins."
	sayWinToLoss  text.Phrase = "*Move {1}*, {2}: ✗ {3} turned a win into a loss. ✓ {4} wins."
	sayDrawToLoss text.Phrase = "*Move {1}*, {2}: ✗ {3} turned a draw into a loss. ✓ {4} draws."
	sayLeftOut    text.Phrase = "Earlier mistakes, not listed: {1}."
)

// room is how many mistakes fit under a picture.
const room = 5

// Mistakes describes the last few, since those decided the game. Say puts a move into words.
func Mistakes(mistakes []ai.Mistake, names [2]text.Text, say func(index int, move game.Move) text.Text) text.Text {
	if len(mistakes) == 0 {
		return sayFlawless.With()
	}
	var lines []text.Text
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
		lines = append(lines, phrase.With(text.Int(m.Index+1), names[m.Index%2], say(m.Index, m.Played), say(m.Index, m.Better)))
	}
	return text.Lines(lines...)
}
