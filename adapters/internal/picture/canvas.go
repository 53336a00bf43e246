package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"sync"
)

const (
	// width is about twice what a phone shows, for dense screens.
	width = 640
	// margin is the bare plate around a drawing.
	margin = 20
	// steps is how finely an edge is shaded: smooth, in few enough colours for
	// a palette.
	steps = 8
)

// canvas is a paletted image, which encodes several times faster and smaller
// than a true-colour one. Its palette grows as edges need blends.
type canvas struct {
	img *image.Paletted
	// blends holds palette indexes by ink, colour beneath and coverage. Zero
	// means not mixed yet.
	blends [len(inks)][256][steps]uint8
}

// newCanvas returns a bare plate, made taller if chat apps would refuse a strip
// so thin.
func newCanvas(w, h int) *canvas {
	palette := make(color.Palette, len(inks), 256)
	for i, c := range inks {
		palette[i] = c
	}
	return &canvas{img: image.NewPaletted(image.Rect(0, 0, w, max(h, w/9)), palette)}
}

// fill draws a shape that is not worth caching.
func (c *canvas) fill(s shape, k ink) { c.paint(s.mask(), 0, 0, k) }

// paint applies ink through a mask whose origin is put at x, y.
func (c *canvas) paint(mask *image.Alpha, x, y int, k ink) {
	r := mask.Rect.Add(image.Pt(x, y)).Intersect(c.img.Rect)
	for row := r.Min.Y; row < r.Max.Y; row++ {
		src := mask.Pix[mask.PixOffset(r.Min.X-x, row-y):][:r.Dx()]
		dst := c.img.Pix[c.img.PixOffset(r.Min.X, row):][:r.Dx()]
		for i, alpha := range src {
			switch cover := (int(alpha)*steps + 128) >> 8; cover {
			case 0:
			case steps:
				dst[i] = uint8(k)
			default:
				dst[i] = c.blend(k, dst[i], cover)
			}
		}
	}
}

// blend returns the palette index of k partly covering another entry.
func (c *canvas) blend(k ink, beneath uint8, cover int) uint8 {
	if beneath == uint8(k) {
		return beneath
	}
	index := &c.blends[k][beneath][cover]
	if *index == 0 {
		mix := func(a, b uint8) uint8 { return uint8((int(a)*cover + int(b)*(steps-cover)) / steps) }
		a, b := inks[k], c.img.Palette[beneath].(color.RGBA)
		*index = c.add(color.RGBA{mix(a.R, b.R), mix(a.G, b.G), mix(a.B, b.B), 0xff})
	}
	return *index
}

// add puts a colour in the palette, or finds the nearest if that is full.
func (c *canvas) add(colour color.RGBA) uint8 {
	if len(c.img.Palette) == 256 {
		return uint8(c.img.Palette.Index(colour))
	}
	c.img.Palette = append(c.img.Palette, colour)
	return uint8(len(c.img.Palette) - 1)
}

func (c *canvas) png() []byte {
	var out bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: &encoderBuffers}
	// Encoding fails only on an empty image or a failing writer.
	_ = encoder.Encode(&out, c.img)
	return out.Bytes()
}

var encoderBuffers bufferPool

// bufferPool reuses compressors, which take about a megabyte each.
type bufferPool struct{ pool sync.Pool }

func (p *bufferPool) Get() *png.EncoderBuffer {
	b, _ := p.pool.Get().(*png.EncoderBuffer)
	return b
}

func (p *bufferPool) Put(b *png.EncoderBuffer) { p.pool.Put(b) }
