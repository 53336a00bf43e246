package picture

import "strconv"

const (
	maxScores, maxRounds = 16, 6
	scorePitch           = 54
)

// Score is a player's line in a tournament.
type Score struct {
	Rank   int
	Rounds []int // the points from each: 0, 1 or 2, or below 0 if they took no part
	Total  int
	Won    bool
}

// Results is a tournament of up to 16 players and 6 rounds.
type Results struct{ Scores []Score }

// PNG draws a line for each player: their rank, a tile for each round, and a bar of their points.
func (r Results) PNG() []byte {
	const tilesX, size = 84, scorePitch - 14
	scores, rounds := first(r.Scores, maxScores), 1
	for _, s := range scores {
		rounds = clamp(len(s.Rounds), rounds, maxRounds)
	}
	totalX := tilesX + rounds*(size+6) + 34
	barX := totalX + 30
	room := float64(width - margin - 44 - barX)

	c := newCanvas(width, 2*margin+len(scores)*(scorePitch+6)-12)
	for i, s := range scores {
		y := margin + scorePitch/2 - 3 + i*(scorePitch+6)
		mark, pen, bar := Unmarked, muted, blue
		if s.Won {
			mark, pen, bar = Win, gold, gold
		}
		c.stamp(sprites.get(band{mark, width}), 0, y)
		c.number(s.Rank, 48, y, labelRoom, style{28, pen, centre})
		for j, points := range first(s.Rounds, rounds) {
			if x := tilesX + j*(size+6); points >= 0 {
				c.fill(box(float64(x), float64(y-size/2), size, size, 8), [...]ink{slate, track, green}[min(points, 2)])
				c.text(strconv.Itoa(min(points, 2)), x+size/2, y, style{26, white, centre})
			}
		}
		total := clamp(s.Total, 0, 2*rounds)
		c.text(strconv.Itoa(total), totalX, y, style{32, white, centre})
		c.fill(box(float64(barX), float64(y-6), 12+(room-12)*float64(total)/float64(2*rounds), 12, 6), bar)
	}
	return c.png()
}
