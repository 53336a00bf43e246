package picture

import (
	"image"
	"math"
	"slices"

	"golang.org/x/image/vector"
)

// xy is a position in pixels, with y growing downwards.
type xy struct{ x, y float64 }

// shape is a set of polygons. Clockwise ones add up; the others cut holes.
type shape [][]xy

// mask rasterises the shape within its own bounds.
func (s shape) mask() *image.Alpha {
	var bounds image.Rectangle
	for _, p := range slices.Concat(s...) {
		x, y := int(math.Floor(p.x)), int(math.Floor(p.y))
		bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
	}
	if bounds.Empty() {
		return &image.Alpha{}
	}
	local := func(p xy) (x, y float32) {
		return float32(p.x - float64(bounds.Min.X)), float32(p.y - float64(bounds.Min.Y))
	}
	r := vector.NewRasterizer(bounds.Dx(), bounds.Dy())
	for _, polygon := range s {
		r.MoveTo(local(polygon[0]))
		for _, p := range polygon[1:] {
			r.LineTo(local(p))
		}
		r.ClosePath()
	}
	mask := image.NewAlpha(r.Bounds())
	r.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	mask.Rect = bounds
	return mask
}

// polar returns the point at distance r from c. Angles are in turns, clockwise
// from the right.
func polar(c xy, r, angle float64) xy {
	sin, cos := math.Sincos(2 * math.Pi * angle)
	return xy{c.x + r*cos, c.y + r*sin}
}

// arc returns points along a circle, from one angle to another.
func arc(c xy, r, from, to float64) []xy {
	segments := 3 + int(math.Abs(to-from)*(12+2*r))
	points := make([]xy, segments+1)
	for i := range points {
		points[i] = polar(c, r, from+(to-from)*float64(i)/float64(segments))
	}
	return points
}

func disc(c xy, r float64) shape { return shape{arc(c, r, 0, 1)} }

// ring is a circle of radius r drawn with a pen of the given thickness.
func ring(c xy, r, pen float64) shape {
	return shape{arc(c, r+pen/2, 0, 1), arc(c, r-pen/2, 1, 0)}
}

// corners returns the four corners of a rounded rectangle, clockwise.
func corners(x, y, w, h, r float64) [][]xy {
	return [][]xy{
		arc(xy{x + w - r, y + h - r}, r, 0, 0.25),
		arc(xy{x + r, y + h - r}, r, 0.25, 0.5),
		arc(xy{x + r, y + r}, r, 0.5, 0.75),
		arc(xy{x + w - r, y + r}, r, 0.75, 1),
	}
}

// box is a rectangle with corners of radius r.
func box(x, y, w, h, r float64) shape { return shape{slices.Concat(corners(x, y, w, h, r)...)} }

// stroke is a line through the points, with round ends and joints.
func stroke(pen float64, points ...xy) shape {
	var s shape
	for i := 1; i < len(points); i++ {
		a, b := points[i-1], points[i]
		angle := math.Atan2(b.y-a.y, b.x-a.x) / (2 * math.Pi)
		s = append(s, append(arc(b, pen/2, angle-0.25, angle+0.25), arc(a, pen/2, angle+0.25, angle+0.75)...))
	}
	return s
}

// curve is a stroke along a smooth path, with flat ends. Unlike stroke it is a
// single outline, since overlapping segments would coarsen the edge.
func curve(pen float64, points []xy) shape {
	n := len(points)
	outline := make([]xy, 2*n)
	for i, p := range points {
		a, b := points[max(i-1, 0)], points[min(i+1, n-1)]
		angle := math.Atan2(b.y-a.y, b.x-a.x) / (2 * math.Pi)
		outline[i], outline[2*n-1-i] = polar(p, pen/2, angle-0.25), polar(p, pen/2, angle+0.25)
	}
	return shape{outline}
}

func star(c xy, r float64) shape {
	var points []xy
	for i := range 5 {
		angle := float64(i)/5 - 0.25
		points = append(points, polar(c, r, angle), polar(c, r*0.46, angle+0.1))
	}
	return shape{points}
}

// cross reaches r from its centre along each axis.
func cross(c xy, r, pen float64) shape {
	return append(
		stroke(pen, xy{c.x - r, c.y - r}, xy{c.x + r, c.y + r}),
		stroke(pen, xy{c.x + r, c.y - r}, xy{c.x - r, c.y + r})...)
}

func tick(c xy, r, pen float64) shape {
	return stroke(pen, xy{c.x - r, c.y + 0.1*r}, xy{c.x - 0.3*r, c.y + 0.8*r}, xy{c.x + r, c.y - 0.7*r})
}
