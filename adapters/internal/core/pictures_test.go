package core_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"slices"
	"strings"
	"testing"

	"lolbot/adapters/internal/picture"
	"lolbot/adapters/internal/testkit/bottest"
	"lolbot/adapters/internal/testkit/room"
)

// play makes moves in turn between Ann and Bob, and returns the picture of the last board.
func play(r *room.Room, command string, moves ...string) (last picture.Picture) {
	r.After("Ann: "+command+" @Bob", "Bob presses join")
	for i, move := range moves {
		last = r.Press([]string{"Ann", "Bob"}[i%2], move).Replies[0].Image.Picture
	}
	return last
}

func reviewPicture(r *room.Room) picture.Picture {
	return r.Press("Ann", "review").Replies[0].Image.Picture
}

// spell writes each tile's letter or a dot, and then a sign for its mark.
func spell(rows ...picture.Row) string {
	signs := map[picture.Mark]string{picture.Last: "'", picture.Win: "*", picture.Mistake: "?", picture.Better: "!"}
	var words []string
	for _, row := range rows {
		word := fmt.Sprint(row.Label, ":")
		for _, tile := range row.Tiles {
			word += string(max(tile.Letter, '.')) + signs[tile.Mark]
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}

func TestPicturesMarkTheLastMoveTheWinTheMistakeAndTheBetterMove(t *testing.T) {
	r := room.New(t, "discord")
	expect := func(want string, rows ...picture.Row) {
		t.Helper()
		if got := spell(rows...); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	expect("0:L*O*L*...", picture.Row{Tiles: play(r, "/lol 6", "1L", "2O", "3L").(picture.Board).Tiles})
	expect("1:L?..... 0:O!..... 2:LO?.L!.. 3:L*O*L*...", reviewPicture(r).(picture.Rows).Rows...)

	play(r, "/ttt", "1", "2", "5", "3", "9")
	expect("1:X'........ 2:XO?..O!.... 3:XO..X'.... 4:XOO'.X.... 5:X*OO.X*...X*", reviewPicture(r).(picture.Grids).Grids...)

	r.After("Ann: /mastermind 6 maker @Bob", "Bob presses join", "Ann: /mastermind secret 2521")
	r.After("Bob: /mastermind 0011", "Bob: /mastermind 0000", "Bob: /mastermind 2521")
	review := reviewPicture(r).(picture.Guesses)
	if got := fmt.Sprint(review); got != "{1296 [2 5 2 1] [{[0 0 1 1] 1 0 256 false} {[0 0 0 0] 0 0 128 true} {[2 5 2 1] 4 0 1 false}]}" {
		t.Errorf("got %s", got)
	}

	expect("0:O...L'.", picture.Row{Tiles: play(r, "/lol 6", "1O", "5L").(picture.Board).Tiles})
}

func TestTheReadmesPictureIsCurrent(t *testing.T) {
	const file = "../../../docs/lol.png"
	drawn := play(room.New(t, "discord"), "/lol 7", "1O", "7L", "3L", "4O", "5L").PNG()
	if bottest.Updating() {
		if err := os.WriteFile(file, drawn, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	kept, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	if !alike(decode(t, drawn), decode(t, kept)) {
		t.Errorf("%s is out of date: run with -update, and look at it", file)
	}
}

func decode(t *testing.T, data []byte) image.Image {
	img, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return img
}

// alike allows for processors that round an edge differently.
func alike(a, b image.Image) bool {
	const tolerance = 0xFFFF / 8
	if a.Bounds() != b.Bounds() {
		return false
	}
	differing, size := 0, a.Bounds().Size()
	for i := range size.X * size.Y {
		r1, g1, b1, a1 := a.At(i%size.X, i/size.X).RGBA()
		r2, g2, b2, a2 := b.At(i%size.X, i/size.X).RGBA()
		if slices.ContainsFunc([][2]uint32{{r1, r2}, {g1, g2}, {b1, b2}, {a1, a2}}, func(c [2]uint32) bool { return max(c[0], c[1])-min(c[0], c[1]) > tolerance }) {
			differing++
		}
	}
	return differing <= 20
}
