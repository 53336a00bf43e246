package tictactoe

import (
	"strings"
	"testing"
)

// reachable returns every board that a game can reach.
func reachable() map[Board]bool {
	boards := map[Board]bool{}
	var visit func(Board)
	visit = func(b Board) {
		if boards[b] {
			return
		}
		boards[b] = true
		for _, s := range b.Moves() {
			visit(b.With(s, b.ToMove()))
		}
	}
	visit(EmptyBoard)
	return boards
}

func TestThereAre5478Boards(t *testing.T) {
	boards, final := reachable(), 0
	for b := range boards {
		if b.Over() {
			final++
		}
	}
	if len(boards) != 5478 || final != 958 {
		t.Errorf("%d boards of which %d are final, want 5478 and 958", len(boards), final)
	}
}

func TestParseBoardAcceptsJustTheReachableBoards(t *testing.T) {
	boards := reachable()
	var try func(text string)
	try = func(text string) {
		if len(text) < len(EmptyBoard) {
			try(text + "X")
			try(text + "O")
			try(text + ".")
		} else if _, err := ParseBoard(text); (err == nil) != boards[Board(text)] {
			t.Errorf("ParseBoard(%q): error %v", text, err)
		}
	}
	try("")
}

func TestLineIsTheWinningOne(t *testing.T) {
	for b, want := range map[Board]Line{"XXXOO....": {1, 2, 3}, "XXO.O.OX.": {3, 5, 7}, "XO.XO....": {}} {
		if got, ok := b.Line(); got != want || ok != (want != Line{}) {
			t.Errorf("%s: %v, %t; want %v", b, got, ok, want)
		}
	}
}

func FuzzParseBoard(f *testing.F) {
	for _, seed := range []string{"X...O...X", "x...o....", "XXXOOO...", "O........", "", "X...O...", "..........", "X...0....", "é......."} {
		f.Add(seed)
	}
	boards := reachable()
	f.Fuzz(func(t *testing.T, text string) {
		want := Board(strings.NewReplacer("x", "X", "o", "O").Replace(text))
		if b, err := ParseBoard(text); (err == nil) != boards[want] || err == nil && b != want {
			t.Fatalf("ParseBoard(%q) = %q, %v", text, b, err)
		}
	})
}
