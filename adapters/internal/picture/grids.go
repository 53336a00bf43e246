package picture

const (
	maxGrids     = 10
	maxGridPitch = 84
	gridGap      = 32
	gridHeading  = 38
)

// PNG draws the grids in reading order, each under its label.
func (g Grids) PNG() []byte {
	grids := first(g.Grids, maxGrids)
	columns := clamp(len(grids), 1, 3)
	if n := len(grids); n > 3 && (n%4 == 0 || n%3 == 1) {
		columns = 4 // no grid is left alone on the last line
	}
	lines := (len(grids) + columns - 1) / columns
	heading := 0
	for _, grid := range grids {
		if grid.Label > 0 {
			heading = gridHeading
		}
	}
	pitch := min((width-2*margin-(columns-1)*gridGap)/columns/3, maxGridPitch)
	size := pitch - pitch/12
	side := 2*pitch + size
	across, down := side+gridGap, heading+side+gridGap

	c := newCanvas(width, 2*margin+lines*down-gridGap)
	indent := (width - columns*across + gridGap) / 2
	for i, grid := range grids {
		x, y := indent+i%columns*across, margin+i/columns*down
		c.number(grid.Label, x+side/2, y+12, side, style{30, white, centre})
		for j, t := range first(grid.Tiles, 9) {
			if t.Letter != 0 {
				t.Number = 0 // too small to read beside a letter
			}
			c.tile(t, x+j%3*pitch, y+heading+j/3*pitch, size)
		}
	}
	return c.png()
}
