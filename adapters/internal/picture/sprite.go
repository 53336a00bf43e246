package picture

import (
	"image"
	"sync"
)

// sprite is a drawing rasterised for reuse. It is never changed once cached.
type sprite []layer

type layer struct {
	mask *image.Alpha
	ink  ink
}

// with returns the sprite with one more shape on top.
func (s sprite) with(top shape, k ink) sprite { return append(s, layer{top.mask(), k}) }

func (s sprite) bytes() int {
	n := 0
	for _, l := range s {
		n += len(l.mask.Pix)
	}
	return n
}

// stamp draws a sprite with its origin at x, y.
func (c *canvas) stamp(s sprite, x, y int) {
	for _, l := range s {
		c.paint(l.mask, x, y, l.ink)
	}
}

// design is a comparable value that fully describes a sprite.
type design interface{ draw() sprite }

// cacheBytes bounds the cached masks. The boards in common use need a fraction.
const cacheBytes = 1 << 20

var sprites cache

// cache keeps sprites until it is full and then starts afresh, since they are
// cheap to draw again.
type cache struct {
	mu    sync.Mutex
	held  map[design]sprite
	bytes int
}

func (c *cache) get(d design) sprite {
	c.mu.Lock()
	defer c.mu.Unlock()
	if s, ok := c.held[d]; ok {
		return s
	}
	s := d.draw()
	if c.held == nil || c.bytes+s.bytes() > cacheBytes {
		c.held, c.bytes = map[design]sprite{}, 0
	}
	c.held[d] = s
	c.bytes += s.bytes()
	return s
}
