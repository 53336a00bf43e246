package lolchat

import (
	"time"

	"lolbot/adapters/catalog/internal/practice"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/ai"
	"lolbot/ai/lolai"
	"lolbot/game"
	"lolbot/game/lol"
	"lolbot/game/match"
)

// Puzzler is the [present.Puzzler] that sets a LOL position with one winning move. It sets the practice puzzles too.
type Puzzler struct{ picker }

// Pose implements [present.Puzzler].
func (Puzzler) Pose(day time.Time, how present.Scene) present.Picture {
	return pose(sayPuzzle, layout{board: lolai.Puzzle(day), Scene: how})
}

func pose(task text.Phrase, l layout) present.Picture {
	if l.AsData {
		return present.Picture{Text: task.With(), Position: l.position(true), Posed: lol.Position{Board: l.board}}
	}
	var row text.Text
	if l.takesTwoPresses() && !l.InWords { // its buttons take several rows
		row = sayFirstSteps.With(text.Int(len(l.board)))
	}
	posed := l.picture(text.Sentences(row, task.With()), l.text())
	posed.Pads, posed.Posed = l.pads(1), lol.Position{Board: l.board}
	return posed
}

// ReadPuzzleMove returns the move that some words stand for, if they stand for one.
func (Puzzler) ReadPuzzleMove(words []string) (game.Move, bool) {
	move, err := Presenter{}.ReadMove(words, lol.Position{})
	return move, err == nil
}

// Judge implements [present.Puzzler].
func (Puzzler) Judge(day time.Time, move game.Move) (solves bool, why text.Text, err error) {
	return judge(practice.SetTrap, lolai.Puzzle(day), move)
}

func judge(theme practice.Theme, b lol.Board, move game.Move) (solves bool, why text.Text, err error) {
	before := lol.Position{Board: b}
	state, err := before.Play(move)
	if err != nil {
		return false, nil, text.Refusal{Text: Presenter{}.Explain(err, before)}
	}
	tried, best := state.(lol.Position).Played[0], lolai.Hint(b)
	if practice.Solves(theme, b, tried) {
		if tried != best.Move { // the reason may not be this move's
			return true, sayRight.With(), nil
		}
		return true, text.Sentences(sayRight.With(), advise(best)), nil
	}
	phrase := sayOnlyDraws
	switch after := b.With(tried); {
	case theme == practice.Complete:
		phrase = sayNoLOL
	case after.Over():
	case lolai.Hint(after).Reason == lolai.CompletesLOL:
		phrase = sayGivesAway
	case lolai.Hint(after).Value == ai.Win:
		phrase = sayAllowsTrap
	}
	return false, phrase.With(letterOf(tried), text.Int(tried.Square)), nil
}

// Clue names the idea of a day's puzzle, but not its square.
func (Puzzler) Clue(day time.Time) text.Text {
	return clues[lolai.Hint(lolai.Puzzle(day)).Reason].With()
}

// Answer explains a day's puzzle, in words that fit a toast.
func (Puzzler) Answer(day time.Time) text.Text { return advise(lolai.Hint(lolai.Puzzle(day))) }

// Solved draws a day's puzzle with its winning move made.
func (Puzzler) Solved(day time.Time, how present.Scene) present.Picture {
	posed := lolai.Puzzle(day)
	best := lolai.Hint(posed).Move
	l := layout{board: posed.With(best), last: []int{best.Square}, Scene: how}
	if l.AsData {
		return present.Picture{Position: l.position(false)}
	}
	return l.picture(l.text())
}

// Won returns the game in which a day's puzzle has arisen, and its winning move has been made.
func (Puzzler) Won(day time.Time) (plan match.Plan, opening []game.Move) {
	posed := lolai.Puzzle(day)
	for square := 1; square <= len(posed); square++ {
		if letter := posed.At(square); letter != lol.Empty {
			opening = append(opening, game.Move(lol.Move{Square: square, Letter: letter}.String()))
		}
	}
	plan = match.Plan{Kind: lol.Rules().Kind, Setup: game.Setup{len(posed)}, Seat: game.Seat(len(opening) % 2)}
	return plan, append(opening, game.Move(lolai.Hint(posed).Move.String()))
}

// Levels returns how many levels of practice there are.
func (Puzzler) Levels() int { return int(practice.Themes) }

// Exercise poses the practice puzzle that a level, from 0, and a seed give.
func (Puzzler) Exercise(level int, seed int64, how present.Scene) present.Picture {
	return pose(tasks[level], layout{board: practice.Puzzle(practice.Theme(level), seed), Scene: how})
}

// Check is Judge for a practice puzzle.
func (Puzzler) Check(level int, seed int64, move game.Move) (solves bool, why text.Text, err error) {
	return judge(practice.Theme(level), practice.Puzzle(practice.Theme(level), seed), move)
}

// Solution explains a practice puzzle.
func (Puzzler) Solution(level int, seed int64) text.Text {
	b := practice.Puzzle(practice.Theme(level), seed)
	return text.Sentences(sayAnswerWas.With(wordOf(b)), advise(lolai.Hint(b)))
}
