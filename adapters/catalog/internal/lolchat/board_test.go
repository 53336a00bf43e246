package lolchat

import (
	"strings"
	"testing"

	"lolbot/game/lol"
)

func TestALongBoardOpensOnAPageWithRoom(t *testing.T) {
	full, empty := strings.Repeat("O", pageLength), strings.Repeat("x", pageLength)
	for _, c := range []struct {
		board          string
		lastMove, page int
	}{{empty + "O" + empty, 21, 2}, {empty + full + "x", 40, 3}, {empty + full + "O", 41, 1}} {
		p := lol.Position{Board: lol.Board(c.board), Played: []lol.Move{{Square: c.lastMove, Letter: lol.O}}}
		if label := pagedPads(p, 0)[1].Rows[0].Buttons[c.page-1].Label; !strings.HasPrefix(label, "•") {
			t.Errorf("%s does not open on %s", c.board, label)
		}
	}
}
