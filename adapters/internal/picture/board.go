package picture

import "slices"

const (
	maxTiles               = 100
	minColumns, maxColumns = 3, 10
	maxBoardPitch          = 120
	lineGap                = 38 // between the lines of a wrapped board
	turnRoom               = 18 // beside them, for the arrow
)

// PNG draws the board, with an arrow from the end of each line to the next.
func (b Board) PNG() []byte {
	tiles := first(b.Tiles, maxTiles)
	columns := clamp(min(b.Columns, len(tiles)), minColumns, maxColumns)
	lines := max(1, (len(tiles)+columns-1)/columns)

	w := width + max(0, columns-8)*40
	room := w - 2*margin
	if lines > 1 {
		room -= 2 * turnRoom
	}
	pitch := min(room/columns, maxBoardPitch)
	size := pitch - pitch/12
	span := (columns-1)*pitch + size

	c := newCanvas(w, 2*margin+lines*(size+lineGap)-lineGap)
	x, y := (w-span)/2, margin
	for line := range slices.Chunk(tiles, columns) {
		if lines--; lines > 0 {
			c.stamp(sprites.get(turn{span, size}), x, y)
		}
		for i, t := range line {
			c.tile(t, x+i*pitch, y, size)
		}
		y += size + lineGap
	}
	return c.png()
}

// turn is the arrow that leaves a line of tiles on the right and runs back to
// enter the next on the left. Its origin is the first line's top left corner.
type turn struct{ span, size int }

func (t turn) draw() sprite {
	const pen, r, reach = 4, 12, 28
	end := float64(t.span)
	top := float64(t.size / 2)
	middle := float64(t.size + lineGap/2)
	bottom := top + float64(t.size+lineGap)
	path := slices.Concat(
		[]xy{{end + 3, top}},
		arc(xy{end + reach - r - 4, top + r}, r, -0.25, 0),
		arc(xy{end + reach - r - 4, middle - r}, r, 0, 0.25),
		arc(xy{r - reach, middle + r}, r, 0.75, 0.5),
		arc(xy{r - reach, bottom - r}, r, 0.5, 0.25),
	)
	head := shape{{{-17, bottom - 10}, {-2, bottom}, {-17, bottom + 10}}}
	return sprite{}.with(append(curve(pen, path), head...), track)
}
