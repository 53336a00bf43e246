package picture

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"sync"
	"testing"
)

var sampleDir = flag.String("samples", "", "write the sample pictures to this `directory`")

func decode(t *testing.T, data []byte) *image.Paletted {
	t.Helper()
	img, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return img.(*image.Paletted)
}

func grey(t *testing.T, p Picture) *image.Gray {
	t.Helper()
	img := decode(t, p.PNG())
	out := image.NewGray(img.Rect)
	draw.Draw(out, out.Rect, img, image.Point{}, draw.Src)
	return out
}

// wantDistinct fails if two pictures of one size look alike without colour.
func wantDistinct(t *testing.T, pictures map[string]Picture) {
	t.Helper()
	const contrast, pixels = 40, 30
	seen := map[string]*image.Gray{}
	for name, p := range pictures {
		img := grey(t, p)
		for other, before := range seen {
			if img.Rect != before.Rect {
				continue
			}
			differing := 0
			for i, v := range img.Pix {
				if max(v, before.Pix[i])-min(v, before.Pix[i]) >= contrast {
					differing++
				}
			}
			if differing < pixels {
				t.Errorf("%s and %s differ in only %d pixels", name, other, differing)
			}
		}
		seen[name] = img
	}
}

func TestEveryPictureSuitsAChat(t *testing.T) {
	for name, p := range samples() {
		t.Run(name, func(t *testing.T) {
			data := p.PNG()
			if *sampleDir != "" {
				if err := os.WriteFile(filepath.Join(*sampleDir, name+".png"), data, 0o600); err != nil {
					t.Fatal(err)
				}
			}
			img := decode(t, data)
			w, h := img.Rect.Dx(), img.Rect.Dy()
			if w < 360 || w > 720 || w >= 10*h || h >= 10*w {
				t.Errorf("size is %dx%d", w, h)
			}
			if !img.Opaque() {
				t.Error("the chat's theme shows through")
			}
			if len(data) > 100_000 {
				t.Errorf("takes %d bytes", len(data))
			}
		})
	}
}

func TestUsualBoardIsSmall(t *testing.T) {
	data := board16().PNG()
	size := decode(t, data).Rect.Size()
	if len(data) >= 20_000 || size.Y*100 > size.X*40 {
		t.Errorf("board is %v in %d bytes", size, len(data))
	}
}

func TestTilesDifferWithoutColour(t *testing.T) {
	all := []Tile{{}, {Mark: Danger}}
	for _, letter := range []byte("LOX") {
		for mark := range Danger {
			all = append(all, Tile{Letter: letter, Mark: mark})
		}
	}
	for kind, place := range map[string]func(Tile) Picture{
		"board": func(t Tile) Picture { t.Number = 1; return Board{[]Tile{t, 9: {}}, 10} },
		"rows":  func(t Tile) Picture { return Rows{[]Row{{1, []Tile{t, 24: {}}}}} },
		"grids": func(t Tile) Picture { return Grids{[]Row{{1, []Tile{t}}, 3: {}}} },
	} {
		pictures := map[string]Picture{}
		for _, tile := range all {
			pictures[fmt.Sprintf("%s %q mark %d", kind, tile.Letter, tile.Mark)] = place(tile)
		}
		wantDistinct(t, pictures)
	}
}

func TestLastMoveIsRinged(t *testing.T) {
	const size = 60
	c := newCanvas(size, size)
	c.tile(Tile{Letter: 'L', Mark: Last}, 0, 0, size)
	for _, edge := range []image.Point{{1, size / 2}, {size - 2, size / 2}, {size / 2, 1}, {size / 2, size - 2}} {
		if got := c.img.ColorIndexAt(edge.X, edge.Y); ink(got) != white {
			t.Errorf("at %v is colour %d, want the ring", edge, got)
		}
	}
}

func TestEveryFactShows(t *testing.T) {
	guess := func(g Guess) Picture { return Guesses{Codes: 100, Guesses: []Guess{g}} }
	later := graph(1000, 1016)
	later.Points[1].At = later.Points[1].At.AddDate(1, 1, 1)
	wantDistinct(t, map[string]Picture{
		"empty 1":    Board{Tiles: []Tile{{Number: 1}}},
		"empty 2":    Board{Tiles: []Tile{{Number: 2}}},
		"written 1":  Board{Tiles: []Tile{{Letter: 'L', Number: 1}}},
		"written 2":  Board{Tiles: []Tile{{Letter: 'L', Number: 2}}},
		"row":        Rows{[]Row{{1, []Tile{{Number: 1}}}}},
		"row label":  Rows{[]Row{{2, []Tile{{Number: 1}}}}},
		"row ruler":  Rows{[]Row{{1, []Tile{{Number: 2}}}}},
		"grid":       Grids{[]Row{{Label: 1}}},
		"grid label": Grids{[]Row{{Label: 2}}},
		"guess":      guess(Guess{}),
		"black":      guess(Guess{Black: 1}),
		"white":      guess(Guess{White: 1}),
		"left":       guess(Guess{Left: 9}),
		"mistake":    guess(Guess{Mistake: true}),
		"blue peg":   guess(Guess{Pegs: []int{4}}),
		"purple peg": guess(Guess{Pegs: []int{5}}),
		"rising":     graph(1000, 1016),
		"falling":    graph(1016, 1000),
		"later":      later,
	})
}

func TestWrappedLinesAreJoined(t *testing.T) {
	img := decode(t, board16().PNG())
	if got := img.ColorIndexAt(img.Rect.Dx()/2, img.Rect.Dy()/2); ink(got) != track {
		t.Errorf("between the lines is colour %d, want the arrow", got)
	}
}

func TestEqualInputGivesEqualBytes(t *testing.T) {
	want := map[string][]byte{}
	for name, p := range samples() {
		sprites = cache{}
		want[name] = p.PNG()
	}
	var wg sync.WaitGroup
	for name, p := range samples() {
		wg.Go(func() {
			if !bytes.Equal(p.PNG(), want[name]) {
				t.Errorf("%s changed when drawn among others", name)
			}
		})
	}
	wg.Wait()
}

func TestCacheIsBounded(t *testing.T) {
	var c cache
	for size := 20; size < 200; size++ {
		c.get(face{letter: 'L', size: size})
	}
	held := 0
	for _, s := range c.held {
		held += s.bytes()
	}
	if held == 0 || held > cacheBytes {
		t.Errorf("holds %d bytes", held)
	}
}

func BenchmarkPNG(b *testing.B) {
	all := samples()
	for _, name := range []string{"board-16", "board-100", "rows-16", "grids-5", "guesses-4", "graph-100"} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			var data []byte
			for b.Loop() {
				data = all[name].PNG()
			}
			b.ReportMetric(float64(len(data)), "bytes")
		})
	}
}
