package tictactoeai

import (
	"errors"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"lolbot/ai"
	"lolbot/game"
	"lolbot/game/tictactoe"
)

func TestExactChancesAgainstRandomMoves(t *testing.T) {
	for _, c := range []struct {
		level     game.Level
		mark      tictactoe.Mark
		win, loss string
	}{
		{ai.Easy, tictactoe.X, "737/1260", "121/420"},
		{ai.Easy, tictactoe.O, "121/420", "737/1260"},
		{ai.Medium, tictactoe.X, "20311/22680", "11/840"},
		{ai.Medium, tictactoe.O, "529/756", "691/11340"},
		{ai.Hard, tictactoe.X, "191/192", "0"},
		{ai.Hard, tictactoe.O, "866/945", "0"},
		{Newell, tictactoe.X, "23/24", "0"},
		{Newell, tictactoe.O, "2566/2835", "0"},
		{Textbook, tictactoe.X, "47/48", "0"},
		{Textbook, tictactoe.O, "52/63", "31/945"},
		{Trapper, tictactoe.X, "127/128", "0"},
		{Trapper, tictactoe.O, "2498/2835", "0"},
		{Rusher, tictactoe.X, "133/144", "11/144"},
		{Rusher, tictactoe.O, "2507/2835", "1709/18900"},
		{Dreamer, tictactoe.X, "23/24", "0"},
		{Dreamer, tictactoe.O, "764/945", "2/315"},
		{Wallflower, tictactoe.X, "47/48", "0"},
		{Wallflower, tictactoe.O, "2371/2835", "52/2835"},
	} {
		got := walk(tacticOf(c.level), c.mark)
		if win, loss := got.winChance.RatString(), got.lossChance.RatString(); win != c.win || loss != c.loss {
			t.Errorf("%s as %c wins %s and loses %s, want %s and %s", c.level, c.mark, win, loss, c.win, c.loss)
		}
	}
}

func TestGameCounts(t *testing.T) {
	lowestNewell := func(b tictactoe.Board) []tictactoe.Square { return choices(Newell, b)[:1] }
	for _, c := range []struct {
		name   string
		player tactic
		mark   tictactoe.Mark
		want   [3]int // wins, draws, losses
	}{
		{"easy", tacticOf(ai.Easy), tictactoe.X, [3]int{131184, 46080, 77904}},
		{"newell", lowestNewell, tictactoe.X, [3]int{124, 16, 0}},
		{"newell", lowestNewell, tictactoe.O, [3]int{366, 91, 0}},
		{"textbook", tacticOf(Textbook), tictactoe.X, [3]int{87, 8, 0}},
		{"textbook", tacticOf(Textbook), tictactoe.O, [3]int{388, 134, 31}},
	} {
		games := walk(c.player, c.mark)
		if got := [3]int{games.wins, games.draws, games.losses}; got != c.want {
			t.Errorf("%s as %c has %v wins, draws and losses, want %v", c.name, c.mark, got, c.want)
		}
	}
}

func TestHardAndTrapperNeverGiveUpAResult(t *testing.T) {
	for b, best := range openBoards() {
		for _, level := range []game.Level{ai.Hard, Trapper} {
			for _, s := range choices(level, b) {
				if worth(b, s) != best.value {
					t.Fatalf("%s plays %v on %s: a %v, want a %v", level, s, b, worth(b, s), best.value)
				}
			}
		}
	}
}

func TestHardTakesTheQuickestWin(t *testing.T) {
	for b, best := range openBoards() {
		for _, s := range choices(ai.Hard, b) {
			if moves := endings()[after(b, s)].moves + 1; best.value == ai.Win && moves != best.moves {
				t.Fatalf("Hard plays %v on %s and wins in %d moves, want %d", s, b, moves, best.moves)
			}
		}
	}
}

func TestEveryLevelMovesLegallyOnEveryBoard(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for b := range openBoards() {
		p := tictactoe.Position{Board: b}
		for _, level := range levels {
			m, err := Computer{}.Move(t.Context(), p, level, rng)
			if err == nil {
				_, err = p.Play(m)
			}
			if err != nil {
				t.Fatalf("%s on %s: %v", level, b, err)
			}
		}
	}
}

func TestMoveBreaksTiesEvenly(t *testing.T) {
	const draws = 4000
	rng, counts := rand.New(rand.NewPCG(1, 2)), map[game.Move]int{}
	for range draws {
		m, err := Computer{}.Move(t.Context(), replay(t, ""), ai.Hard, rng)
		if err != nil {
			t.Fatal(err)
		}
		counts[m]++
	}
	if corners := []game.Move{"1", "3", "7", "9"}; !slices.Equal(slices.Sorted(maps.Keys(counts)), corners) {
		t.Fatalf("Hard opens with %v, want the corners", counts)
	}
	for m, count := range counts {
		if even := draws / 4.0; math.Abs(float64(count)-even) > 4*math.Sqrt(even) {
			t.Errorf("Hard opens with %s %d times, want about %.0f", m, count, even)
		}
	}
}

func TestMoveRefusesWhatItCannotPlay(t *testing.T) {
	move := func(view game.View, level game.Level) error {
		_, err := Computer{}.Move(t.Context(), view, level, rand.New(rand.NewPCG(1, 2)))
		return err
	}
	if err := move(replay(t, "14253"), ai.Hard); !errors.Is(err, game.ErrOver) {
		t.Errorf("after the end: %v, want %v", err, game.ErrOver)
	}
	if move(replay(t, ""), "expert") == nil {
		t.Error("an unknown level moves")
	}
	if move(nil, ai.Hard) == nil {
		t.Error("Hard moves on a view that is not tic-tac-toe's")
	}
}
