package picture

// tile draws t as a square of the given size, with its top left corner at x, y.
func (c *canvas) tile(t Tile, x, y, size int) {
	f := face{letter: t.Letter, mark: t.Mark, size: size}
	if f.letter != 'L' && f.letter != 'O' && f.letter != 'X' {
		f.letter = 0
	}
	f.numbered = t.Number > 0
	c.stamp(sprites.get(f), x, y)

	_, pen := f.colours()
	if f.letter != 0 {
		c.number(t.Number, x+size*12/100, y+size*23/100, size*55/100, style{size * 27 / 100, pen, left})
	} else {
		c.number(t.Number, x+size/2, y+size/2, size*80/100, style{size * 52 / 100, pen, centre})
	}
}

// face is a tile without its number.
type face struct {
	letter   byte
	mark     Mark
	size     int
	numbered bool // room is left for a number
}

// colours returns the inks of the tile and of what is written on it.
func (f face) colours() (ground, pen ink) {
	switch {
	case f.mark == Win:
		return gold, black
	case f.mark == Better && f.letter == 'O':
		return plate, paleGreen
	case f.mark == Better:
		return plate, paleBlue
	case f.letter == 'O':
		return green, white
	case f.letter != 0:
		return blue, white
	case f.mark == Danger:
		return panel, white
	default:
		return slate, muted
	}
}

func (f face) draw() sprite {
	size := float64(f.size)
	ground, pen := f.colours()
	// square is the tile's outline moved inwards.
	square := func(inset float64) shape {
		return box(inset, inset, size-2*inset, size-2*inset, size*0.18-inset)
	}
	rim := float64(max(2, (f.size+8)/17))

	var s sprite
	switch f.mark {
	case Last:
		s = s.with(square(-1), white).with(square(rim-1), ground)
	case Mistake:
		s = s.with(square(-1), red).with(square(rim-1), ground)
	case Better:
		s = s.with(dashes(size, rim*0.8), pen)
	case Danger:
		s = s.with(square(0), ground).with(hatching(size), rust)
		if f.numbered {
			s = s.with(box(size*0.18, size*0.24, size*0.64, size*0.52, size*0.14), ground)
		}
	default:
		s = s.with(square(0), ground)
	}
	s = s.with(f.letterShape(), pen)

	// On a small tile the badge rides higher, to keep clear of the letter.
	r := max(8, size*0.17)
	return append(s, badge(f.mark, xy{size - r*0.85, size*0.25 - r}, r)...)
}

// letterShape draws with a round pen rather than the font, so that an O is a
// full circle that nobody takes for a zero.
func (f face) letterShape() shape {
	size := float64(f.size)
	c, r, pen := xy{size / 2, size / 2}, size*0.24, size*0.13
	if f.numbered {
		c, r, pen = xy{size * 0.56, size * 0.62}, size*0.19, size*0.115
	}
	if f.mark == Better {
		pen *= 0.75
	}
	switch f.letter {
	case 'L':
		return stroke(pen, xy{c.x - 0.55*r, c.y - r}, xy{c.x - 0.55*r, c.y + r}, xy{c.x + 0.75*r, c.y + r})
	case 'O':
		return ring(c, r, pen)
	case 'X':
		return cross(c, r*0.9, pen)
	}
	return nil
}
