package lolai

import (
	"lolbot/ai"
	"lolbot/game"
	"lolbot/game/lol"
)

// Review returns every move, of either player, that changed the game's value.
func Review(p lol.Position) []ai.Mistake {
	var mistakes []ai.Mistake
	b := p.After(0)
	for i, played := range p.Played {
		before, better := Solve(b)
		b = b.With(played)
		if forOpponent, _ := Solve(b); -forOpponent != before {
			mistakes = append(mistakes, ai.Mistake{
				Index:  i,
				Played: game.Move(played.String()),
				Better: game.Move(better.String()),
				Before: before,
				After:  -forOpponent,
			})
		}
	}
	return mistakes
}
