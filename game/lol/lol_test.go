package lol

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"lolbot/game"
)

func replay(t *testing.T, size int, moves string) Position {
	t.Helper()
	state := Rules().Start(game.Setup{size})
	for m := range strings.FieldsSeq(moves) {
		var err error
		if state, err = state.Play(game.Move(m)); err != nil {
			t.Fatalf("%s in %q: %v", m, moves, err)
		}
	}
	return state.SeenBy(game.Onlooker).(Position)
}

func TestPlay(t *testing.T) {
	for _, c := range []struct {
		moves   string
		board   Board
		turn    game.Seat
		outcome game.Outcome
		legal   []game.Move
	}{
		{"", "xxx", game.First, game.Undecided, []game.Move{"1L", "1O", "2L", "2O", "3L", "3O"}},
		{"2O", "xOx", game.Second, game.Undecided, []game.Move{"1L", "1O", "3L", "3O"}},
		{"1L 3L 2O", "LOL", game.Second, game.FirstWins, nil},
		{"1O 3L 4O 5L", "OxLOL", game.First, game.SecondWins, nil},
		{"1O 2L 3O", "OLO", game.Second, game.Draw, nil},
	} {
		p := replay(t, len(c.board), c.moves)
		legal := slices.Collect(p.Moves())
		if p.Board != c.board || p.Turn() != c.turn || p.Outcome() != c.outcome || !slices.Equal(legal, c.legal) {
			t.Errorf("got {%s %s %v %v %v}, want %v", c.moves, p.Board, p.Turn(), p.Outcome(), legal, c)
		}
	}
}

func TestPlayRefuses(t *testing.T) {
	for want, moves := range map[error][]game.Move{
		ErrTaken:         {"2L", "2O"},
		ErrOffBoard:      {"0L", "6O", "-1L"},
		game.ErrNotation: {"", "L", "3", "3x", "3l", "L3", "03L", "+3L", "3 L", "３L", "99999999999999999999L"},
	} {
		for _, m := range moves {
			if _, err := replay(t, 5, "2L").Play(m); !errors.Is(err, want) {
				t.Errorf("%q: %v, want %v", m, err, want)
			}
		}
	}
	if _, err := replay(t, 5, "1L 2O 3L").Play("4L"); !errors.Is(err, game.ErrOver) {
		t.Errorf("after LOL: %v, want %v", err, game.ErrOver)
	}
}

func TestSizesRunFrom3To100(t *testing.T) {
	for size, want := range map[int]bool{2: false, 3: true, 100: true, 101: false} {
		if _, err := Rules().Replay(game.Setup{size}, nil); (err == nil) != want {
			t.Errorf("size %d: error %v", size, err)
		}
	}
}

func TestBranchesDoNotShareMoves(t *testing.T) {
	p := replay(t, 7, "1O 2O 3O")
	first, _ := p.Play("4L")
	if _, err := p.Play("5O"); err != nil {
		t.Fatal(err)
	}
	if got := first.(Position).Played[3]; got != (Move{4, L}) {
		t.Errorf("a second branch changed the first one's move to %v", got)
	}
}

func TestAfter(t *testing.T) {
	p := replay(t, 3, "3L 1L 2O")
	for n, want := range []Board{"xxx", "xxL", "LxL", "LOL"} {
		if got := p.After(n); got != want {
			t.Errorf("after %d moves: %s, want %s", n, got, want)
		}
	}
}
