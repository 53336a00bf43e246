package picture

// badge is the symbol of a mark on a disc of radius r, if the mark has one. A
// rim of plate parts it from what lies beneath.
func badge(m Mark, c xy, r float64) sprite {
	on := func(k ink) sprite { return sprite{}.with(disc(c, r*1.18), plate).with(disc(c, r), k) }
	switch m {
	case Win:
		return on(gold).with(star(c, r*0.8), black)
	case Mistake:
		return on(red).with(cross(c, r*0.38, r*0.3), white)
	case Better:
		return on(white).with(tick(c, r*0.48, r*0.32), black)
	}
	return nil
}

// dashes is the broken outline of a tile: its corners, and a dash on each side.
func dashes(size, pen float64) shape {
	near, far := pen/2, size-pen/2
	var s shape
	for _, corner := range corners(near, near, size-pen, size-pen, size*0.18) {
		s = append(s, curve(pen, corner)...)
	}
	from, to := size*0.37, size*0.63
	for _, side := range []float64{near, far} {
		s = append(s, curve(pen, []xy{{from, side}, {to, side}})...)
		s = append(s, curve(pen, []xy{{side, from}, {side, to}})...)
	}
	return s
}

// hatching is diagonal stripes across a tile.
func hatching(size float64) shape {
	near, far := size*0.12, size*0.88
	var s shape
	for i := -2.0; i <= 2; i++ {
		shift := i * size * 0.28
		a, b := near+max(shift, 0), far+min(shift, 0)
		s = append(s, stroke(size*0.09, xy{a, b}, xy{b, a})...)
	}
	return s
}
