package lolchat

import (
	"strconv"
	"strings"
	"testing"

	"lolbot/adapters/internal/present"
	"lolbot/game"
	"lolbot/game/lol"
)

func TestALongBoardOpensOnAPageWithRoom(t *testing.T) {
	full, empty := strings.Repeat("O", longestPage), strings.Repeat("x", longestPage)
	for _, c := range []struct {
		board string
		near  int
		first string
	}{{empty + empty, 15, "+1"}, {empty + empty, 16, "+16"}, {empty + full + empty, 20, "+31"}, {empty + full + full, 45, "+1"}} {
		if first := (layout{board: lol.Board(c.board), Scene: present.Scene{Picks: true}}).pads(c.near)[0].Rows[0].Buttons[0]; string(first.Action) != c.first {
			t.Errorf("near %d, %s opens on %s", c.near, c.board, first.Action)
		}
	}
}

func TestPagesCoverALongBoardAndAllHaveTheSameRows(t *testing.T) {
	for size := shortBoard + 1; size <= 100; size++ {
		for page, squares := 1, 0; squares < size; page++ {
			pad := layout{board: lol.EmptyBoard(size), Scene: present.Scene{Picks: true, Page: page}}.pads(1)[0]
			if pad.Rows[0].Buttons[0].Action != present.Pick(strconv.Itoa(squares+1)) || len(pad.Wrap(bandLength)) != 2 {
				t.Fatalf("page %d of %d squares is %v", page, size, pad)
			}
			squares += len(pad.Rows[0].Buttons)
		}
	}
}

func TestABoardInWords(t *testing.T) {
	if got := describe("xxOOxxxxL").String(); got != "9 squares: O on 3 and 4; L on 9." {
		t.Errorf("got %q", got)
	}
}

func TestAPickMovesNoSquaresButton(t *testing.T) {
	for size := onePress + 1; size <= 100; size++ {
		for square := 1; square <= size; square++ {
			pad := layout{board: lol.EmptyBoard(size), Scene: present.Scene{Picks: true, Picked: game.Move(strconv.Itoa(square))}}.pads(1)[0]
			if fitted := pad.Fit(bandLength); len(fitted[0]) != len(pad.Wrap(bandLength)[0]) {
				t.Fatalf("with %d of %d picked, the rows are %v", square, size, fitted)
			}
		}
	}
}
