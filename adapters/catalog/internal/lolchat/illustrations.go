package lolchat

import (
	"context"
	"slices"

	"lolbot/adapters/internal/picture"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/view"
	"lolbot/ai"
	"lolbot/ai/lolai"
	"lolbot/game/lol"
)

// ReviewImage draws the last moves of a game row by row. On a long board each
// row has only the squares round the last move.
func (Presenter) ReviewImage(_ context.Context, s present.Scene) (view.Image, error) {
	const mostRows = 16
	p := s.View.(lol.Position)
	mistakes, from := lolai.Review(p), 0
	to := len(p.Board)
	if to > shortBoard {
		from = min(max(p.Played[len(p.Played)-1].Square-longestPage/2, 0), to-longestPage)
		to = from + longestPage
	}
	var rows []picture.Row
	for i, move := range p.Played {
		if i < s.Opening {
			continue
		}
		tiles := tilesOf(p.After(i + 1))
		mark(tiles, picture.Last, move.Square)
		if square, won := p.After(i + 1).Line(); won {
			mark(tiles, picture.Win, square, square+1, square+2)
		}
		rows = append(rows, picture.Row{Label: i + 1 - s.Opening, Tiles: tiles[from:to]})
		if !slices.ContainsFunc(mistakes, func(m ai.Mistake) bool { return m.Index == i }) {
			continue
		}
		mark(tiles, picture.Mistake, move.Square)
		_, better := lolai.Solve(p.After(i))
		if better.Square == move.Square { // it needs a row of its own
			tiles = tilesOf(p.After(i))
			rows = append(rows, picture.Row{Tiles: tiles[from:to]})
		}
		tiles[better.Square-1] = picture.Tile{Letter: byte(better.Letter), Number: better.Square, Mark: picture.Better}
	}
	return view.Image{Picture: picture.Rows{Rows: rows[max(0, len(rows)-mostRows):]}, Description: sayReviewImage.With()}, nil
}

// lessonImage has a row for each numbered point of the lesson.
func lessonImage() view.Image {
	row := func(label int, b lol.Board, m picture.Mark, squares ...int) picture.Row {
		tiles := tilesOf(b)
		for i := range tiles {
			tiles[i].Number = 0
		}
		mark(tiles, m, squares...)
		return picture.Row{Label: label, Tiles: tiles}
	}
	return view.Image{Picture: picture.Rows{Rows: []picture.Row{
		row(1, "LOx", picture.Danger, 3),
		row(0, "LxL", picture.Danger, 2),
		row(2, "LxxL", picture.Danger, 2, 3),
		row(3, "xxxLxxx", picture.Last, 4),
	}}, Description: sayLessonImage.With()}
}
