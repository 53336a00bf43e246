package lolai

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"lolbot/ai"
	"lolbot/game/lol"
)

// longShapes returns boards of about size squares that tempt a solver to scan
// the row once for each square.
func longShapes(size int) []namedBoard {
	fill := func(unit string) lol.Board { return lol.Board(strings.Repeat(unit, size/len(unit))) }
	return []namedBoard{
		{"empty", fill("x")},
		{"ladder", "Lxxx" + rungs(size/10) + "xxxL"},
		{"ladder with one end", "Lxxx" + rungs(size/10)},
		{"ladder with no end", rungs(size / 10)},
		{"ladder into a half trap", "Lxxx" + rungs(size/10) + "xxxxxxxxL"},
		{"many ladders", fill("xxxxxxxxOxO")},
		{"many half traps", fill("LxxxOO")},
		{"many near misses", fill("LxxxOxxOxxxL")},
		{"single squares", fill("xO")},
		{"late trap", fill("xO") + "OLxxL"},
	}
}

type namedBoard struct {
	name  string
	board lol.Board
}

func BenchmarkSolveMillion(b *testing.B) {
	for _, shape := range longShapes(1_000_000) {
		for role, name := range []string{defender: "defender", attacker: "attacker"} {
			board := withTurn(role, shape.board)
			b.Run(shape.name+"/"+name, func(b *testing.B) {
				for b.Loop() {
					Solve(board)
				}
			})
		}
	}
}

// BenchmarkHard times the first move, the second, and the average move of
// games against Medium.
func BenchmarkHard(b *testing.B) {
	for _, size := range []int{10, 100} {
		rng, empty := seeded(), lol.EmptyBoard(size)
		var seconds, all []lol.Board
		for m := range empty.Moves() {
			seconds = append(seconds, empty.With(m))
		}
		hard, medium := computer(b, ai.Hard, rng), computer(b, ai.Medium, rng)
		recorded := func(board lol.Board) lol.Move {
			all = append(all, board)
			return hard(board)
		}
		for range 10 {
			playOut(b, empty, recorded, medium)
			playOut(b, empty, medium, recorded)
		}
		run := func(name string, boards ...lol.Board) {
			b.Run(fmt.Sprintf("%d/%s", size, name), func(b *testing.B) {
				for i := 0; b.Loop(); i++ {
					hard(boards[i%len(boards)])
				}
			})
		}
		run("first", empty)
		run("second", seconds...)
		run("average", all...)
	}
}

func BenchmarkPuzzle(b *testing.B) {
	for i := 0; b.Loop(); i++ {
		Puzzle(time.Date(2027, time.January, i, 0, 0, 0, 0, time.UTC))
	}
}
