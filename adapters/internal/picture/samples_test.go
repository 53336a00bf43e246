package picture

import (
	"math"
	"math/rand/v2"
	"strings"
	"time"
)

// tiles numbers a row written as letters and dots. Each mark stands under its
// tile: ^ last, * win, ! mistake, + better, # danger.
func tiles(letters, marks string) []Tile {
	row := make([]Tile, len(letters))
	for i := range row {
		row[i].Number = i + 1
		if letters[i] != '.' {
			row[i].Letter = letters[i]
		}
		if i < len(marks) {
			row[i].Mark = Mark(strings.IndexByte(" ^*!+#", marks[i]))
		}
	}
	return row
}

func board16() Board { return Board{tiles(".O.L...LOL..L.O.", "   ^   ***    ^"), 8} }

// review is a game of random moves, with a mistake in every third row.
func review(moves, squares int) Rows {
	random := rand.New(rand.NewPCG(1, 2))
	letters, order := []byte(strings.Repeat(".", squares)), random.Perm(squares)
	var game Rows
	for i, square := range order[:moves] {
		letters[square] = "LO"[random.IntN(2)]
		row := tiles(string(letters), "")
		row[square].Mark = Last
		if i%3 == 2 {
			row[square].Mark = Mistake
			row[order[moves]].Letter, row[order[moves]].Mark = "LO"[i%2], Better
		}
		game.Rows = append(game.Rows, Row{i + 1, row})
	}
	return game
}

func grids(n int) Grids {
	positions := [][]Tile{
		tiles("....X....", "    ^"), tiles("OO..X....", "+!"), tiles("XO..X....", "^       #"), tiles("XO..X.O.X", "*   *   *"),
	}
	var g Grids
	for i := range n {
		g.Grids = append(g.Grids, Row{i + 1, positions[i%len(positions)]})
	}
	return g
}

func guesses(n, pegs int) Guesses {
	random := rand.New(rand.NewPCG(3, 4))
	g := Guesses{Codes: 1 << (3 * pegs)}
	for i := range n {
		g.Guesses = append(g.Guesses, Guess{
			Pegs: random.Perm(pegColours)[:pegs], Black: i % pegs, White: random.IntN(3),
			Left: max(1, g.Codes>>(3*i+2)), Mistake: i%4 == 1,
		})
	}
	g.Guesses[n-1].Black, g.Guesses[n-1].Mistake = pegs, false
	return g
}

func graph(values ...float64) Graph {
	var g Graph
	for i, v := range values {
		g.Points = append(g.Points, Point{time.Date(2026, 3, 1+i, 0, 0, 0, 0, time.UTC), v})
	}
	return g
}

func walk(n int) Graph {
	random := rand.New(rand.NewPCG(5, 6))
	values := []float64{1000}
	for i := range n - 1 {
		values = append(values, values[i]+random.Float64()*36-16)
	}
	return graph(values...)
}

// samples holds every kind of picture, usual and extreme.
func samples() map[string]Picture {
	odd := []Tile{{'?', -1, -1}, {'L', math.MaxInt, 99}, {0, math.MaxInt, Better}, {'X', 0, Danger}}
	return map[string]Picture{
		"board-3":     Board{tiles("LOL", "***"), 3},
		"board-7":     Board{tiles(".L..O..", "    ^"), 8},
		"board-16":    board16(),
		"board-marks": Board{tiles("L..LOLOL.OXL", " ## !++  ^^!"), 5},
		"board-100":   Board{tiles(strings.Repeat("..L...O..L", 10), "  ^"), 10},
		"board-tall":  Board{make([]Tile, 500), math.MinInt},
		"board-odd":   Board{odd, math.MaxInt},
		"board-empty": Board{},
		"rows-7":      review(5, 7),
		"rows-16":     review(9, 16),
		"rows-25":     review(16, 25),
		"rows-thin":   Rows{[]Row{{0, make([]Tile, 25)}}},
		"rows-traps":  Rows{[]Row{{0, tiles("L..L", " ##")}, {0, tiles("LOL", "***")}}},
		"rows-odd":    Rows{append([]Row{{math.MaxInt, odd}, {-1, make([]Tile, 500)}}, make([]Row, 500)...)},
		"rows-empty":  Rows{},
		"grids-1":     grids(1),
		"grids-5":     grids(5),
		"grids-10":    grids(10),
		"grids-odd":   Grids{append([]Row{{math.MaxInt, odd}, {-1, make([]Tile, 50)}}, make([]Row, 500)...)},
		"grids-empty": Grids{},
		"guesses-3":   guesses(2, 3),
		"guesses-4":   guesses(5, 4),
		"guesses-20":  guesses(20, 5),
		"guesses-odd": Guesses{Codes: -1, Secret: []int{-1, 99, 0, 1, 2, 3}, Guesses: append([]Guess{
			{[]int{-1, 8, math.MaxInt, 0, 1, 2}, math.MaxInt, math.MaxInt, math.MaxInt, true}, {nil, -1, -1, -1, false},
		}, make([]Guess, 500)...)},
		"guesses-empty": Guesses{},
		"graph-1":       graph(1000),
		"graph-flat":    graph(1000, 1000),
		"graph-12":      walk(12),
		"graph-100":     walk(100),
		"graph-odd":     graph(math.NaN(), math.Inf(1), -maxValue, 1e300, maxValue, 0),
		"graph-empty":   Graph{},
	}
}
