package lolai

import (
	"slices"
	"testing"

	"lolbot/ai"
	"lolbot/game/lol"
)

func TestEmptyBoards(t *testing.T) {
	for size := lol.MinSize; size <= 200; size++ {
		want := ai.Draw
		switch {
		case size%2 == 1 && size >= 7:
			want = ai.Win
		case size%2 == 0 && size >= 16:
			want = ai.Loss
		}
		if got, _ := Solve(lol.EmptyBoard(size)); got != want {
			t.Errorf("%d empty squares are a %v, want a %v", size, got, want)
		}
	}
}

// Beyond the reach of a search, each value must still be the best of those one
// move later.
func TestLongBoardsObeyMinimax(t *testing.T) {
	rng := seeded()
	for range 3000 {
		b := tangle(13+rng.IntN(40), rng)
		value, move := Solve(b)
		r, best := newRow(b), ai.Loss
		for m := range b.Moves() {
			reply, _ := Solve(b.With(m))
			best = max(best, -reply)
			if r.rate(m) != -reply {
				t.Fatalf("%v on %s is rated a %v, but leads to a %v", m, b, r.rate(m), -reply)
			}
			if m == move && -reply != value {
				t.Fatalf("%s is a %v, but its move %v leads to a %v", b, value, m, -reply)
			}
		}
		if value != best {
			t.Fatalf("%s is a %v, but the best move leads to a %v", b, value, best)
		}
	}
}

func TestLaddersAreClimbedToAWin(t *testing.T) {
	rng := seeded()
	hard := computer(t, ai.Hard, rng)
	for n := 1; n <= 9; n++ {
		for _, b := range []lol.Board{
			"Lxxx" + rungs(n) + "xxxL",
			"Lxxx" + rungs(n) + "xxxxxxx",
			"xxxxxxx" + rungs(n) + "xxxL",
			"xxxxxxx" + rungs(n) + "xxxxxxx",
		} {
			for _, climber := range []player{hard, followHint} {
				if p, result := playOut(t, withTurn(attacker, b), climber, hard); result != ai.Win {
					t.Errorf("climbing %s ends in a %v: %v", b, result, p.Played)
				}
			}
			if p, result := playOut(t, withTurn(defender, b), hard, hard); n > 1 && result != ai.Draw {
				t.Errorf("breaking %s ends in a %v: %v", b, result, p.Played)
			}
		}
	}
}

func TestAMillionSquareLadderNeedsBothEnds(t *testing.T) {
	climb := "Lxxx" + rungs(99_999)
	value, move := Solve(withTurn(attacker, climb+"xxxL"))
	if value != ai.Win || move.String() != "6O" {
		t.Errorf("with both ends: a %v by %v, want a win by 6O", value, move)
	}
	if value, _ := Solve(withTurn(attacker, climb+"xxO")); value != ai.Draw {
		t.Errorf("with one end: a %v, want a draw", value)
	}
}

// Solve is linear because the defender scans the row a bounded number of times.
func TestDefenceTriesFewMoves(t *testing.T) {
	const most = 40
	var boards []lol.Board
	for _, shape := range longShapes(2000) {
		boards = append(boards, shape.board)
	}
	rng := seeded()
	for range 5000 {
		boards = append(boards, tangle(20+rng.IntN(100), rng))
	}
	for _, b := range boards {
		r := newRow(withTurn(defender, b))
		tries := slices.Collect(r.moves(r.contested()))
		if found := slices.IndexFunc(tries, r.defends); found >= 0 {
			tries = tries[:found]
		}
		if len(tries) > most {
			t.Fatalf("the defender tries %d moves on %s", len(tries), b)
		}
	}
}
