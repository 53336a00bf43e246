package tictactoechat

import (
	"context"
	"slices"
	"strconv"

	"lolbot/adapters/catalog/internal/review"
	"lolbot/adapters/internal/picture"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/ai"
	"lolbot/ai/tictactoeai"
	"lolbot/game"
	"lolbot/game/tictactoe"
)

// Hint implements [present.Presenter].
func (Presenter) Hint(_ context.Context, seen game.View) (text.Text, error) {
	return advise(seen.(tictactoe.Position).Board), nil
}

func advise(b tictactoe.Board) text.Text {
	advice := tictactoeai.Hint(b)
	return text.Sentences(reasons[advice.Reason].With(text.Int(int(advice.Move))), outlooks[advice.Value].With())
}

func reviewOf(s present.Scene) review.Game {
	p := s.View.(tictactoe.Position)
	return review.Game{
		Scene: s, Played: len(p.Played), Mistakes: tictactoeai.Review(p),
		Value: func(i int) ai.Value {
			value, _ := tictactoeai.Solve(p.After(i))
			return value
		},
		Hint: func(i int) text.Text { return advise(p.After(i)) },
		Spell: func(i int, move game.Move) text.Text {
			return sayMarkOn.With(text.Of(string(p.After(i).ToMove())), text.Of(string(move)))
		},
		Tell: func(i int) text.Text { return text.Sentences(marked(s, i), harmOf(p.After(i+1))) },
	}
}

// harmOf says what the player to move has been given.
func harmOf(b tictactoe.Board) text.Text {
	if value, _ := tictactoeai.Solve(b); value != ai.Win {
		return nil
	} else if tictactoeai.Hint(b).Reason == tictactoeai.CompletesLine {
		return sayLeftLine.With()
	}
	return sayAllowedFork.With()
}

// Lead implements [present.Reviewer].
func (Presenter) Lead(_ context.Context, s present.Scene, reader game.Seat) (present.Lead, error) {
	g := reviewOf(s)
	lead := g.Lead(reader)
	if g.Played > s.Opening {
		lead.Image = reviewImage(s.View.(tictactoe.Position), g.Mistakes)
	}
	return lead, nil
}

// Review implements [present.Presenter].
func (Presenter) Review(_ context.Context, s present.Scene) (text.Text, error) {
	return reviewOf(s).All(), nil
}

// Verdicts has the solver's word on each move.
func (Presenter) Verdicts(_ context.Context, s present.Scene) ([]present.Verdict, error) {
	return reviewOf(s).Verdicts(), nil
}

// reviewImage draws the grid after each move.
func reviewImage(p tictactoe.Position, mistakes []ai.Mistake) view.Image {
	var grids []picture.Row
	for i, played := range p.Played {
		b, tiles := p.After(i+1), make([]picture.Tile, 9)
		line, _ := b.Line()
		for square := tictactoe.Square(1); square <= 9; square++ {
			tile := &tiles[square-1]
			if b.At(square) != tictactoe.Blank {
				tile.Letter = byte(b.At(square))
			}
			if slices.Contains(line[:], square) {
				tile.Mark = picture.Win
			} else if square == played {
				tile.Mark = picture.Last
			}
		}
		grids = append(grids, picture.Row{Label: i + 1, Tiles: tiles})
	}
	for _, m := range mistakes {
		tiles, played := grids[m.Index].Tiles, p.Played[m.Index]
		better, _ := strconv.Atoi(string(m.Better)) // the solver's own notation
		tiles[played-1].Mark = picture.Mistake
		tiles[better-1] = picture.Tile{Letter: tiles[played-1].Letter, Mark: picture.Better}
	}
	return view.Image{Picture: picture.Grids{Grids: grids}, Description: sayReviewImage.With()}
}
