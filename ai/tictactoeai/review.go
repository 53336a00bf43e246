package tictactoeai

import (
	"lolbot/ai"
	"lolbot/game"
	"lolbot/game/tictactoe"
)

// Review returns every move, of either player, that changed the game's value.
func Review(p tictactoe.Position) []ai.Mistake {
	var mistakes []ai.Mistake
	for i, played := range p.Played {
		b := p.After(i)
		if best, got := Hint(b), rate(b, played); got != best.Value {
			mistakes = append(mistakes, ai.Mistake{
				Index:  i,
				Played: game.Move(played.String()),
				Better: game.Move(best.Move.String()),
				Before: best.Value,
				After:  got,
			})
		}
	}
	return mistakes
}
