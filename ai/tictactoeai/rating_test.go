package tictactoeai

import (
	"math/rand/v2"
	"slices"
	"testing"

	"lolbot/game/tictactoe"
)

func TestSolveAgreesWithSearchOnEveryBoard(t *testing.T) {
	if len(endings()) != 5478 {
		t.Fatalf("the search reached %d boards, want 5478", len(endings()))
	}
	for b, want := range endings() {
		value, s := Solve(b)
		switch {
		case value != want.value:
			t.Errorf("Solve(%s) is a %v, want a %v", b, value, want.value)
		case b.Over():
			if s != 0 {
				t.Errorf("Solve(%s) plays %v after the end", b, s)
			}
		case !slices.Contains(b.Moves(), s) || endings()[after(b, s)] != (ending{-want.value, want.moves - 1}):
			t.Errorf("Solve(%s) plays %v, which is not a %v in %d moves", b, s, want.value, want.moves)
		}
	}
}

func BenchmarkRateEveryBoard(b *testing.B) {
	for b.Loop() {
		table{}.fill(tictactoe.EmptyBoard, len(tictactoe.EmptyBoard))
	}
}

func BenchmarkFirstReply(b *testing.B) {
	rng, p := rand.New(rand.NewPCG(1, 2)), tictactoe.Position{Board: "X........"}
	for _, level := range levels {
		b.Run(string(level), func(b *testing.B) {
			for b.Loop() {
				if _, err := (Computer{}).Move(b.Context(), p, level, rng); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
