package tictactoe

import (
	"errors"
	"maps"
	"testing"

	"lolbot/game"
)

// replay plays squares written as in "519".
func replay(t *testing.T, squares string) Position {
	t.Helper()
	var moves []game.Move
	for _, s := range squares {
		moves = append(moves, game.Move(s))
	}
	state, err := Rules().Replay(nil, moves)
	if err != nil {
		t.Fatal(err)
	}
	return state.SeenBy(game.Onlooker).(Position)
}

func TestThereAre255168Games(t *testing.T) {
	outcomes, lengths := map[game.Outcome]int{}, map[int]int{}
	var walk func(Position)
	walk = func(p Position) {
		if o := p.Outcome(); o != game.Undecided {
			outcomes[o]++
			lengths[len(p.Played)]++
		}
		for m := range p.Moves() {
			next, err := p.Play(m)
			if err != nil {
				t.Fatalf("%s on %s: %v", m, p.Board, err)
			}
			walk(next.(Position))
		}
	}
	walk(replay(t, ""))
	if want := map[game.Outcome]int{game.FirstWins: 131184, game.SecondWins: 77904, game.Draw: 46080}; !maps.Equal(outcomes, want) {
		t.Errorf("games by outcome: %v, want %v", outcomes, want)
	}
	if want := map[int]int{5: 1440, 6: 5328, 7: 47952, 8: 72576, 9: 127872}; !maps.Equal(lengths, want) {
		t.Errorf("games by length: %v, want %v", lengths, want)
	}
}

func TestPlayRefuses(t *testing.T) {
	for _, c := range []struct {
		squares string
		move    game.Move
		want    error
	}{
		{"5", "5", ErrTaken},
		{"14253", "9", game.ErrOver},
		{"", "", game.ErrNotation},
		{"", "0", game.ErrNotation},
		{"", "10", game.ErrNotation},
		{"", "X", game.ErrNotation},
	} {
		if _, err := replay(t, c.squares).Play(c.move); !errors.Is(err, c.want) {
			t.Errorf("%q after %q: %v, want %v", c.move, c.squares, err, c.want)
		}
	}
}

func TestBranchesDoNotShareMoves(t *testing.T) {
	p := replay(t, "12345")
	first, _ := p.Play("6")
	if _, err := p.Play("7"); err != nil {
		t.Fatal(err)
	}
	if got := first.(Position).Played[5]; got != 6 {
		t.Errorf("a second branch changed the first one's move to %v", got)
	}
}

func TestAfter(t *testing.T) {
	p := replay(t, "519")
	for n, want := range []Board{EmptyBoard, "....X....", "O...X....", "O...X...X"} {
		if got := p.After(n); got != want {
			t.Errorf("after %d moves: %s, want %s", n, got, want)
		}
	}
}
