package picture

import (
	"image"
	"image/draw"
	"strconv"
	"sync"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// The digits' measures, in thousandths of the font size. They are all equally
// wide, so text can be laid out without the font.
const (
	digitWidth  = 556
	digitHeight = 723
)

var typeface = sync.OnceValues(func() (*opentype.Font, error) { return opentype.Parse(gobold.TTF) })

// glyph is a character at a font size, with its origin on the baseline and
// midway across.
type glyph struct {
	char rune
	size int
}

func (g glyph) draw() sprite {
	font, err := typeface()
	if err != nil {
		return nil
	}
	face, err := opentype.NewFace(font, &opentype.FaceOptions{Size: float64(g.size), DPI: 72})
	if err != nil {
		return nil
	}
	advance, _ := face.GlyphAdvance(g.char)
	bounds, src, from, _, ok := face.Glyph(fixed.Point26_6{X: -advance / 2}, g.char)
	if !ok {
		return nil
	}
	mask := image.NewAlpha(bounds)
	draw.Draw(mask, bounds, src, from, draw.Src)
	return sprite{{mask: mask}}
}

// align is how many halves of a text lie left of its anchor.
type align int

const (
	left align = iota
	centre
	right
)

// style is how text is written.
type style struct {
	size  int
	ink   ink
	align align
}

func (s style) advance() int { return (s.size*digitWidth + 999) / 1000 }

func (s style) width(text string) int { return len(text) * s.advance() }

// text writes digits and signs anchored at x, with their middle at y.
func (c *canvas) text(text string, x, y int, s style) {
	x += s.advance()/2 - s.width(text)*int(s.align)/2
	y += (s.size*digitHeight + 1000) / 2000
	for _, char := range text {
		for _, l := range sprites.get(glyph{char, s.size}) {
			c.paint(l.mask, x, y, s.ink)
		}
		x += s.advance()
	}
}

// number writes n, smaller if it would be wider than room. Zero stands for no
// number, so only positive ones are written.
func (c *canvas) number(n, x, y, room int, s style) {
	if n <= 0 {
		return
	}
	text := strconv.Itoa(n)
	for s.size > 1 && s.width(text) > room {
		s.size--
	}
	c.text(text, x, y, s)
}
