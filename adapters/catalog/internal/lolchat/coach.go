package lolchat

import (
	"context"
	"time"

	"lolbot/adapters/catalog/internal/review"
	"lolbot/adapters/chat"
	"lolbot/adapters/internal/text"
	"lolbot/ai"
	"lolbot/ai/lolai"
	"lolbot/game"
	"lolbot/game/lol"
)

// Hint implements [chat.Presenter].
func (Presenter) Hint(_ context.Context, view game.View) (text.Text, error) {
	return advise(lolai.Hint(view.(lol.Position).Board)), nil
}

func advise(a lolai.Advice) text.Text {
	return reasons[a.Reason].With(letterOf(a.Move), text.Int(a.Move.Square))
}

// Review implements [chat.Presenter].
func (Presenter) Review(_ context.Context, s chat.Scene) (text.Text, error) {
	p := s.View.(lol.Position)
	value, _ := lolai.Solve(p.Board)
	final := layout{board: p.Board, inWords: s.InWords}
	return text.Lines(final.text(), review.Mistakes(lolai.Review(p), s, value, func(_ int, move game.Move) text.Text {
		return spell(move)
	})), nil
}

// Recap names the word, since a duel's next game has taken the board.
func (Presenter) Recap(s chat.Scene) text.Text {
	b := s.View.(lol.Position).Board
	if s.InWords {
		return s.Result()
	}
	return text.Sentences(s.Result(), wordOf(b))
}

// Puzzler is the [chat.Puzzler] that sets a LOL position with one winning move.
type Puzzler struct{}

// Pose implements [chat.Puzzler].
func (Puzzler) Pose(day time.Time) chat.Picture { return pose(layout{board: lolai.Puzzle(day)}) }

// PoseInWords is Pose for a screen reader.
func (Puzzler) PoseInWords(day time.Time) chat.Picture {
	return pose(layout{board: lolai.Puzzle(day), inWords: true})
}

func pose(l layout) chat.Picture {
	return chat.Picture{Text: text.Lines(sayPuzzle.With(), l.text()), Pads: []chat.Pad{l.movePad(1, len(l.board))}, Image: l.image()}
}

// Judge implements [chat.Puzzler].
func (Puzzler) Judge(day time.Time, move game.Move) (solves bool, why text.Text, err error) {
	before := lol.Position{Board: lolai.Puzzle(day)}
	state, err := before.Play(move)
	if err != nil {
		return false, nil, text.Refusal{Text: Presenter{}.Explain(err, before)}
	}
	after := state.(lol.Position)
	tried := after.Played[0]
	switch reply := lolai.Hint(after.Board); reply.Value {
	case ai.Loss: // only one move wins, so it is the hint
		return true, text.Sentences(sayRight.With(), advise(lolai.Hint(before.Board))), nil
	case ai.Win:
		return false, sayGivesAway.With(letterOf(tried), text.Int(tried.Square)), nil
	}
	return false, sayOnlyDraws.With(letterOf(tried), text.Int(tried.Square)), nil
}

// ReadPuzzleMove returns the move that some words stand for, if they stand for one.
func (Puzzler) ReadPuzzleMove(words []string) (game.Move, bool) {
	move, err := Presenter{}.ReadMove(words, lol.Position{})
	return move, err == nil
}
