package picture

import (
	"math"
	"slices"
	"strconv"
	"time"
)

const (
	maxPoints   = 100
	maxValue    = 999_999
	maxDots     = 30 // more would blur into the line
	graphHeight = 380
	plotTop     = 36
	plotBottom  = graphHeight - 62
)

// PNG draws the line, with its last value on a tag. Points whose value is not
// a number or is out of all scale are left out.
func (g Graph) PNG() []byte {
	points := slices.DeleteFunc(slices.Clone(g.Points), func(p Point) bool {
		return math.IsNaN(p.Value) || math.Abs(p.Value) > maxValue
	})
	points = points[max(0, len(points)-maxPoints):]
	c := newCanvas(width, graphHeight)
	if len(points) == 0 {
		return c.png()
	}
	last := points[len(points)-1]
	a := newAxis(points)
	labels, tag := style{24, muted, right}, style{28, black, centre}
	value := strconv.Itoa(int(math.Round(last.Value)))
	tagWidth := tag.width(value) + 20
	from := margin + max(labels.width(strconv.Itoa(a.low)), labels.width(strconv.Itoa(a.high))) + 14
	to := width - margin - tagWidth - 16

	line := make([]xy, len(points))
	for i, p := range points {
		back := float64(len(points)-1-i) / float64(max(1, len(points)-1))
		line[i] = xy{float64(to) - back*float64(to-from), a.y(p.Value)}
	}
	end := line[len(line)-1]

	c.fill(shape{slices.Concat(line, []xy{{end.x, plotBottom}, {line[0].x, plotBottom}})}, shade)
	for v := a.low; v <= a.high; v += a.step {
		y := math.Round(a.y(float64(v)))
		c.fill(box(float64(from), y-1, float64(to-from), 2, 0), slate)
		c.text(strconv.Itoa(v), from-14, int(y), labels)
	}
	c.fill(stroke(4.5, line...), paleBlue)
	if len(line) <= maxDots {
		for _, p := range line {
			c.fill(disc(p, 5.5), paleBlue)
		}
	}
	c.fill(disc(end, 12), plate)
	c.fill(disc(end, 9), gold)
	c.fill(box(end.x+16, math.Round(end.y)-20, float64(tagWidth), 40, 12), gold)
	c.text(value, to+16+tagWidth/2, int(math.Round(end.y)), tag)

	c.text(points[0].At.Format(time.DateOnly), from, plotBottom+34, style{labels.size, muted, left})
	c.text(last.At.Format(time.DateOnly), to, plotBottom+34, labels)
	return c.png()
}

// axis is a range of values that begins and ends on a round step.
type axis struct{ low, high, step int }

// newAxis returns an axis of a few steps that holds all the points.
func newAxis(points []Point) axis {
	low, high := math.Inf(1), math.Inf(-1)
	for _, p := range points {
		low, high = min(low, p.Value), max(high, p.Value)
	}
	// The slack gives a flat line a range, and keeps any line off the edges.
	low, high = low-1, high+1
	for power := 1.0; ; power *= 10 {
		for _, step := range []float64{power, 2 * power, 5 * power} {
			if from, to := math.Floor(low/step), math.Ceil(high/step); to-from <= 5 {
				return axis{int(from * step), int(to * step), int(step)}
			}
		}
	}
}

func (a axis) y(value float64) float64 {
	return plotBottom - (value-float64(a.low))/float64(a.high-a.low)*(plotBottom-plotTop)
}
