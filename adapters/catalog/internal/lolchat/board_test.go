package lolchat

import (
	"strings"
	"testing"

	"lolbot/game/lol"
)

func TestALongBoardOpensOnAPageWithRoom(t *testing.T) {
	full, empty := strings.Repeat("O", longestPage), strings.Repeat("x", longestPage)
	for _, c := range []struct {
		board string
		near  int
		first string
	}{{empty + empty, 16, "1L"}, {empty + empty, 17, "17L"}, {empty + full + empty, 20, "33L"}, {empty + full + full, 48, "1L"}} {
		if first := (layout{board: lol.Board(c.board)}).pagedPads(0, c.near)[0].Rows[0].Buttons[0]; string(first.Action) != c.first {
			t.Errorf("near %d, %s opens on %s", c.near, c.board, first.Action)
		}
	}
}

func TestPagesCoverALongBoardAndAllHaveTheSameRows(t *testing.T) {
	for size := shortBoard + 1; size <= 100; size++ {
		l, squares := layout{board: lol.EmptyBoard(size)}, 0
		for page := 1; squares < size; page++ {
			moves := l.pagedPads(page, 1)[0]
			if first := (lol.Move{Square: squares + 1, Letter: lol.L}); string(moves.Rows[0].Buttons[0].Action) != first.String() || len(moves.Wrap(bandLength)) != 4 {
				t.Fatalf("page %d of %d squares is %v", page, size, moves)
			}
			squares += len(moves.Rows[0].Buttons)
		}
	}
}

func TestABoardInWords(t *testing.T) {
	if got := describe("xxOOxxxxL").String(); got != "9 squares: O on 3 and 4; L on 9." {
		t.Errorf("got %q", got)
	}
}
