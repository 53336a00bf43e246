package lolai

import (
	"strings"
	"testing"

	"lolbot/ai"
	"lolbot/game/lol"
)

func TestHint(t *testing.T) {
	for _, c := range []struct {
		board  lol.Board
		move   string
		value  ai.Value
		reason Reason
	}{
		{"xLxL", "3O", ai.Win, CompletesLOL},
		{"Lxxx", "4L", ai.Win, SetsTrap},
		{"xxxxxxx", "4L", ai.Win, ThreatensTwoTraps},
		{"xxxxxxxOxOxxxL", "9O", ai.Win, ClimbsLadder},
		{"LxxxOxOxxxxxxxOxOxxxL", "6O", ai.Win, ClimbsLadder},
		{"LxxLx", "5L", ai.Win, WaitsOnTrap},
		{"LxxxOOx", "2L", ai.Draw, SpoilsTrap},
		{"xxx", "1L", ai.Draw, StaysSafe},
		{"LxxLxx", "5L", ai.Loss, Delays},
		{"LxxL", "2L", ai.Loss, NoSafeMove},
	} {
		if got := Hint(c.board); got.Move.String() != c.move || got.Value != c.value || got.Reason != c.reason {
			t.Errorf("Hint(%s) = %+v, want %+v", c.board, got, c)
		}
	}
}

func TestHintsGiveTrueReasons(t *testing.T) {
	hasTrap := func(b lol.Board) bool { return strings.Contains(string(b), "LxxL") }
	// A spare square, walled off, lets the defender pass.
	threatened := func(b lol.Board) bool { return Hint(b+"OOx").Value == ai.Win }
	s := newSearch(10)
	for _, b := range s.boards() {
		if b.Over() {
			continue
		}
		a := Hint(b)
		next, defending := b.With(a.Move), strings.Count(string(b), "x")%2 == defender
		holds := [...]bool{
			CompletesLOL:      won(next),
			SetsTrap:          !hasTrap(b) && hasTrap(next),
			ThreatensTwoTraps: strings.Contains(string(next), "xxxLxxx"),
			WaitsOnTrap:       hasTrap(b) && a.Value == ai.Win,
			SpoilsTrap:        a.Value == ai.Draw && defending && threatened(b),
			StaysSafe:         a.Value == ai.Draw && (!defending || !threatened(b)),
			Delays:            a.Value == ai.Loss && !loud(next),
			NoSafeMove:        a.Reason == NoSafeMove && len(safeMoves(b)) == 0,
		}
		if !holds[a.Reason] {
			t.Fatalf("Hint(%s) = %+v, whose reason is false", b, a)
		}
	}
}
