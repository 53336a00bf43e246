package lolchat

import (
	"slices"

	"lolbot/adapters/internal/picture"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/ai"
	"lolbot/ai/lolai"
	"lolbot/game/lol"
)

// reviewImage draws the last moves of a game row by row. On a long board each
// row has only the squares round the last move.
func reviewImage(s present.Scene, mistakes []ai.Mistake) view.Image {
	const mostRows, mostSquares = 16, 16
	p := s.View.(lol.Position)
	from, to := 0, len(p.Board)
	if to > shortBoard {
		from = min(max(p.Played[len(p.Played)-1].Square-mostSquares/2, 0), to-mostSquares)
		to = from + mostSquares
	}
	var rows []picture.Row
	for i, move := range p.Played {
		if i < s.Opening {
			continue
		}
		tiles := markedTiles(p.After(i+1), move.Square)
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
	return view.Image{Picture: picture.Rows{Rows: rows[max(0, len(rows)-mostRows):]}, Description: sayReviewImage.With()}
}

// Finish shows the last move of a duel's first game with its line, and in a picture the second game's row under it.
func (p Presenter) Finish(ended, next present.Scene) present.Picture {
	first, second := ended.View.(lol.Position), next.View.(lol.Position)
	news := p.Draw(ended).News
	if next.InWords {
		return present.Picture{Text: news, News: news}
	}
	rows := []picture.Row{
		{Label: 1, Tiles: markedTiles(first.Board, first.Played[len(first.Played)-1].Square)},
		{Label: 2, Tiles: markedTiles(second.Board, newSquares(next)...)},
	}
	return present.Picture{
		Text: text.Sentences(news, litWordOf(first.Board)), News: news,
		Image: view.Image{Picture: picture.Rows{Rows: rows}, Description: describe(second.Board)},
	}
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
