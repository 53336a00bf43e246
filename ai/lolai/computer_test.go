package lolai

import (
	"errors"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"lolbot/ai"
	"lolbot/game"
	"lolbot/game/lol"
)

func TestLevelsDrawEvenlyFromTheirMoves(t *testing.T) {
	const draws = 4000
	for _, c := range []struct {
		name  string
		level game.Level
		board lol.Board
		moves string
	}{
		{"easy overlooks a win", ai.Easy, "LOxxOx", "3L 3O 4L 4O 6L 6O"},
		{"medium takes a win", ai.Medium, "LxLxOL", "2O 4L"},
		{"medium stays safe and plans nothing", ai.Medium, "Lxxx", "2L 3O 4L 4O"},
		{"medium moves when nothing is safe", ai.Medium, "LxxL", "2L 2O 3L 3O"},
		{"hard takes a win before a trap", ai.Hard, "LxxLOOLxLOOxx", "8O"},
		{"hard sets the trap", ai.Hard, "Lxxx", "4L"},
		{"hard varies while it waits", ai.Hard, "LxxLOOx", "7L 7O"},
		{"hard stays safe when lost", ai.Hard, "LxxLOOxOOx", "10L 10O 7L 7O"},
	} {
		t.Run(c.name, func(t *testing.T) {
			rng, counts := seeded(), map[string]int{}
			for range draws {
				counts[choose(t, c.board, c.level, rng).String()]++
			}
			if got := strings.Join(slices.Sorted(maps.Keys(counts)), " "); got != c.moves {
				t.Fatalf("plays %s, want %s", got, c.moves)
			}
			even := draws / float64(len(counts))
			for m, count := range counts {
				if math.Abs(float64(count)-even) > 4*math.Sqrt(even) {
					t.Errorf("plays %s %d times, want about %.0f", m, count, even)
				}
			}
		})
	}
}

func TestHardVariesItsOpening(t *testing.T) {
	for _, size := range []int{9, 10, 16, 99, 100} {
		rng, openings := seeded(), map[lol.Move]bool{}
		for range 20 {
			openings[choose(t, lol.EmptyBoard(size), ai.Hard, rng)] = true
		}
		if len(openings) < 2 {
			t.Errorf("on %d squares Hard always opens with %v", size, openings)
		}
	}
}

func TestHardAndHintsKeepTheValueAgainstEveryLevel(t *testing.T) {
	rng := seeded()
	boards := []lol.Board{lol.EmptyBoard(99), lol.EmptyBoard(100)}
	for size := lol.MinSize; size <= 30; size++ {
		boards = append(boards, lol.EmptyBoard(size))
	}
	for range 100 {
		boards = append(boards, tangle(5+rng.IntN(40), rng))
	}
	for name, perfect := range map[string]player{"Hard": computer(t, ai.Hard, seeded()), "Hint": followHint} {
		for _, level := range levels {
			opponent := computer(t, level, seeded())
			for _, b := range boards {
				value, _ := Solve(b)
				if p, result := playOut(t, b, perfect, opponent); result < value {
					t.Errorf("%s, first on %s, gets a %v against %s: %v", name, b, result, level, p.Played)
				}
				if p, result := playOut(t, b, opponent, perfect); result > value {
					t.Errorf("%s, second on %s, gets a %v against %s: %v", name, b, -result, level, p.Played)
				}
			}
		}
	}
}

func TestMoveRefusesWhatItCannotPlay(t *testing.T) {
	move := func(view game.View, level game.Level) error {
		_, err := Computer{}.Move(t.Context(), view, level, seeded())
		return err
	}
	for _, b := range []lol.Board{"LOLx", "OOO"} {
		if err := move(lol.Position{Board: b}, ai.Hard); !errors.Is(err, game.ErrOver) {
			t.Errorf("on %s: %v, want %v", b, err, game.ErrOver)
		}
	}
	if move(lol.Position{Board: "xxx"}, "expert") == nil {
		t.Error("an unknown level moves")
	}
	if move(nil, ai.Hard) == nil {
		t.Error("Hard moves on a view that is not LOL's")
	}
}
