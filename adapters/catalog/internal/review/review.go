// Package review words the mistakes of a game in which two players take turns.
package review

import (
	"slices"

	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/ai"
	"lolbot/game"
)

// room is how many mistakes fit under a picture.
const room = 5

// Own returns the mistakes that the players made, and not the opening.
func Own(mistakes []ai.Mistake, s present.Scene) []ai.Mistake {
	return slices.DeleteFunc(mistakes, func(m ai.Mistake) bool { return m.Index < s.Opening })
}

// Mistakes describes the last few, since those decided the game, and a resignation
// that was one. Final is the last position's value for the seat to move, and say
// puts a move into words.
func Mistakes(mistakes []ai.Mistake, s present.Scene, final ai.Value, say func(index int, move game.Move) text.Text) text.Text {
	var lines []text.Text
	mistakes = Own(mistakes, s)
	if extra := len(mistakes) - room; extra > 0 {
		lines, mistakes = append(lines, sayLeftOut.With(text.Int(extra))), mistakes[extra:]
	}
	for _, m := range mistakes {
		lines = append(lines, describe(m, s, say))
	}
	if s.Resigner != nil {
		if *s.Resigner != s.View.Turn() {
			final = -final
		}
		if phrase, ok := needlessResignations[final]; ok {
			lines = append(lines, phrase.With(s.Names[*s.Resigner]))
		}
	}
	if lines == nil {
		return sayFlawless.With()
	}
	return text.Lines(lines...)
}

func describe(m ai.Mistake, s present.Scene, say func(int, game.Move) text.Text) text.Text {
	phrase := sayWinToLoss
	if m.Before == ai.Draw {
		phrase = sayDrawToLoss
	} else if m.After == ai.Draw {
		phrase = sayWinToDraw
	}
	return phrase.With(text.Int(m.Index+1-s.Opening), s.Names[m.Index%2], say(m.Index, m.Played), say(m.Index, m.Better))
}

// Verdicts has a word on each move, given the value for its player before it.
func Verdicts(values []ai.Value, mistakes []ai.Mistake, s present.Scene, say func(int, game.Move) text.Text) []present.Verdict {
	verdicts := make([]present.Verdict, len(values))
	for i, value := range values {
		verdicts[i].Text = soundMoves[value].With()
	}
	for _, m := range Own(mistakes, s) {
		verdicts[m.Index] = present.Verdict{Text: describe(m, s, say), Mistake: true}
	}
	return verdicts
}

var soundMoves = map[ai.Value]text.Phrase{ai.Win: sayKeepsWin, ai.Draw: sayKeepsDraw, ai.Loss: sayLostAnyway}

var needlessResignations = map[ai.Value]text.Phrase{ai.Win: sayResignedWon, ai.Draw: sayResignedDrawn}
