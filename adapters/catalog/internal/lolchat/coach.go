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

func reviewOf(s present.Scene) review.Game {
	p := s.View.(lol.Position)
	return review.Game{
		Scene: s, Played: len(p.Played), Mistakes: lolai.Review(p),
		Value: func(i int) ai.Value {
			value, _ := lolai.Solve(p.After(i))
			return value
		},
		Hint:  func(i int) text.Text { return advise(lolai.Hint(p.After(i))) },
		Spell: func(_ int, move game.Move) text.Text { return spell(move) },
		Tell:  func(i int) text.Text { return text.Sentences(wrote(s, i), harmOf(p.After(i+1))) },
	}
}

// harmOf says what the player to move has been given.
func harmOf(b lol.Board) text.Text {
	switch {
	case b.Over():
	case lolai.Hint(b).Reason == lolai.CompletesLOL:
		return sayHandedOver.With()
	case lolai.Hint(b).Value == ai.Win:
		return sayAllowedTrap.With()
	}
	return nil
}

// Lead implements [present.Reviewer].
func (Presenter) Lead(_ context.Context, s present.Scene, reader game.Seat) (present.Lead, error) {
	g := reviewOf(s)
	lead := g.Lead(reader)
	if g.Played > s.Opening {
		lead.Image = reviewImage(s, g.Mistakes)
	}
	return lead, nil
}

// Review implements [present.Presenter].
func (Presenter) Review(_ context.Context, s present.Scene) (text.Text, error) {
	final := layout{board: s.View.(lol.Position).Board, Scene: s}
	return text.Lines(final.text(), reviewOf(s).All()), nil
}

// Verdicts has the solver's word on each move.
func (Presenter) Verdicts(_ context.Context, s present.Scene) ([]present.Verdict, error) {
	return reviewOf(s).Verdicts(), nil
}
