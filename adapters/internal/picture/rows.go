package picture

import "slices"

const (
	maxRows      = 16
	maxRowTiles  = 25
	maxRowsPitch = 80
	labelRoom    = 40
)

// PNG draws the rows one under another, their squares in line.
func (r Rows) PNG() []byte {
	rows := first(r.Rows, maxRows)
	columns, indent, ruler := 1, 0, 0
	for _, row := range rows {
		columns = clamp(len(row.Tiles), columns, maxRowTiles)
		if row.Label > 0 {
			indent = labelRoom
		}
	}
	w := width
	if columns > 12 {
		w = 720
	}
	pitch := min((w-2*margin-indent)/columns, maxRowsPitch)
	size := pitch - max(2, pitch/12)
	// Rows stand further apart than tiles, so that each reads across.
	gap := max(16, pitch/3)
	digits := style{clamp(pitch*2/3, 22, 28), muted, centre}
	if len(rows) > 0 && slices.ContainsFunc(rows[0].Tiles, func(t Tile) bool { return t.Number > 0 }) {
		ruler = digits.size + 12
	}
	every := 1
	if pitch < digits.width("00")+8 {
		every = 2 // the ruler's numbers would run together
	}

	h := ruler + len(rows)*(size+gap) - gap
	c := newCanvas(w, h+2*margin)
	x := (w + indent - (columns-1)*pitch - size) / 2
	y := (c.img.Rect.Dy()-h)/2 + ruler
	for i, row := range rows {
		c.number(row.Label, x-14, y+size/2, labelRoom, style{digits.size, white, right})
		for j, t := range first(row.Tiles, columns) {
			if i == 0 && j%every == 0 {
				c.number(t.Number, x+j*pitch+size/2, y-ruler+digits.size/3, every*pitch-4, digits)
			}
			t.Number = 0
			c.tile(t, x+j*pitch, y, size)
		}
		y += size + gap
	}
	return c.png()
}
