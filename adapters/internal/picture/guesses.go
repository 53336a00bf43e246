package picture

import (
	"math"
	"strconv"
)

const (
	maxGuesses       = 20
	minPegs, maxPegs = 3, 5
	guessPitch       = 60
	pegPitch         = 50
	cluePitch        = 24
	pegsX            = 66 // where the pegs begin, after the guess's number
)

// PNG draws the secret code, then each guess with its clue and the codes left.
func (g Guesses) PNG() []byte {
	guesses := first(g.Guesses, maxGuesses)
	pegs, most := minPegs, g.Codes
	for _, guess := range guesses {
		pegs = clamp(len(guess.Pegs), pegs, maxPegs)
		most = max(most, guess.Left)
	}
	clueX := pegsX + pegs*pegPitch + 8
	barX := clueX + pegs*cluePitch + 26

	w := width
	if g.Codes == 0 {
		w = barX + 2*margin
	}
	c := newCanvas(w, 2*margin+(len(guesses)+1)*guessPitch-12)
	y := margin + guessPitch/2 - 6
	for i := range pegs {
		colour := -1
		if i < len(g.Secret) {
			colour = g.Secret[i]
		}
		c.peg(colour, pegsX+i*pegPitch, y)
	}
	c.codesLeft(g.Codes, most, barX, y, track)
	for i, guess := range guesses {
		y += guessPitch
		mark, bar := Unmarked, blue
		if guess.Mistake {
			mark, bar = Mistake, red
		} else if guess.Black >= pegs {
			mark, bar = Win, gold
		}
		c.stamp(sprites.get(band{mark, w}), 0, y)
		c.number(i+1, 39, y, labelRoom, style{24, muted, centre})
		for j, colour := range first(guess.Pegs, pegs) {
			c.peg(colour, pegsX+j*pegPitch, y)
		}
		blacks := clamp(guess.Black, 0, pegs)
		c.stamp(sprites.get(clue{pegs, blacks, clamp(guess.White, 0, pegs-blacks)}), clueX, y)
		c.codesLeft(guess.Left, most, barX, y, bar)
	}
	return c.png()
}

// peg draws a peg with its digit, or a question mark if the colour is unknown.
func (c *canvas) peg(colour, x, y int) {
	ground, pen, text := slate, muted, "?"
	if colour >= 0 && colour < pegColours {
		ground, pen, text = firstPeg+ink(colour), black, strconv.Itoa(colour)
	}
	x += pegPitch / 2
	c.fill(disc(xy{float64(x), float64(y)}, pegPitch/2-3), ground)
	c.text(text, x, y, style{30, pen, centre})
}

// codesLeft draws n over a bar. The scale is logarithmic, since each good guess
// divides the codes.
func (c *canvas) codesLeft(n, most, x, y int, k ink) {
	if n <= 0 {
		return
	}
	const thickness = 10
	room := width - margin - 32 - x
	share := math.Log(float64(n)) / math.Log(float64(max(most, 2)))
	bar := func(length float64) shape { return box(float64(x), float64(y+10), length, thickness, thickness/2) }
	c.fill(bar(float64(room)), slate)
	c.fill(bar(thickness+share*float64(room-thickness)), k)
	c.number(n, x, y-8, room, style{26, white, left})
}

// band is the strip behind a guess, with its origin midway down the left edge
// of the picture.
type band struct {
	mark  Mark
	width int // of the picture
}

func (b band) draw() sprite {
	const x, h = margin - 6, guessPitch - 6
	w := float64(b.width - 2*x)
	s := sprite{}.with(box(x, -h/2, w, h, 14), panel)
	if b.mark == Mistake {
		s = sprite{}.with(box(x, -h/2, w, h, 14), red).with(box(x+2, 2-h/2, w-4, h-4, 12), panel)
	}
	return append(s, badge(b.mark, xy{x + w - 22, -6}, 13)...)
}

// clue is a tray of black and white pegs, with its origin midway down its left
// edge. The tray is a middle grey, on which both show.
type clue struct{ holes, black, white int }

func (c clue) draw() sprite {
	s := sprite{}.with(box(0, -17, float64(c.holes*cluePitch+10), 34, 17), track)
	for i := range c.holes {
		at := xy{float64(17 + i*cluePitch), 0}
		switch {
		case i < c.black:
			s = s.with(disc(at, 10), black)
		case i < c.black+c.white:
			s = s.with(disc(at, 10), white)
		default:
			s = s.with(disc(at, 2.5), slate)
		}
	}
	return s
}
