package lolchat

import (
	"context"

	"lolbot/adapters/catalog/internal/review"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/ai"
	"lolbot/ai/lolai"
	"lolbot/game"
	"lolbot/game/lol"
)

// Hint implements [present.Presenter].
func (Presenter) Hint(_ context.Context, seen game.View) (text.Text, error) {
	return advise(lolai.Hint(seen.(lol.Position).Board)), nil
}

func advise(a lolai.Advice) text.Text {
	return reasons[a.Reason].With(letterOf(a.Move), text.Int(a.Move.Square))
}

// Review implements [present.Presenter].
func (Presenter) Review(_ context.Context, s present.Scene) (text.Text, error) {
	p := s.View.(lol.Position)
	value, _ := lolai.Solve(p.Board)
	final := layout{board: p.Board, inWords: s.InWords}
	return text.Lines(final.text(), review.Mistakes(lolai.Review(p), s, value, func(_ int, move game.Move) text.Text {
		return spell(move)
	})), nil
}

// Recap names the word, since a duel's next game has taken the board.
func (Presenter) Recap(s present.Scene) text.Text {
	b := s.View.(lol.Position).Board
	if s.InWords {
		return s.Result()
	}
	return text.Sentences(s.Result(), wordOf(b))
}

// Verdicts has the solver's word on each move.
func (Presenter) Verdicts(_ context.Context, s present.Scene) ([]present.Verdict, error) {
	p := s.View.(lol.Position)
	values := make([]ai.Value, len(p.Played))
	for i := range values {
		values[i], _ = lolai.Solve(p.After(i))
	}
	return review.Verdicts(values, lolai.Review(p), s, func(_ int, move game.Move) text.Text { return spell(move) }), nil
}
