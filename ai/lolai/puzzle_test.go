package lolai

import (
	"hash/crc32"
	"sync"
	"testing"
	"time"

	"lolbot/ai"
	"lolbot/game/lol"
)

type daily struct {
	day   time.Time
	board lol.Board
}

// tenYears returns the puzzles of 522 whole weeks, beginning on a Monday.
var tenYears = sync.OnceValue(func() []daily {
	puzzles := make([]daily, 522*7)
	for i := range puzzles {
		day := time.Date(2026, time.December, 21+i, 0, 0, 0, 0, time.UTC)
		puzzles[i] = daily{day, Puzzle(day)}
	}
	return puzzles
})

func TestPuzzlesHaveOneWinningMove(t *testing.T) {
	for _, p := range tenYears() {
		day, b := p.day, p.board
		var wins []lol.Move
		for m := range b.Moves() {
			if reply, _ := Solve(b.With(m)); reply == ai.Loss {
				wins = append(wins, m)
			}
		}
		if len(b) > 20 || len(wins) != 1 || won(b.With(wins[0])) || Hint(b).Move != wins[0] {
			t.Fatalf("%s: %s is won by %v", day.Format(time.DateOnly), b, wins)
		}
	}
}

// A puzzle is harder if its win lies deeper or, failing that, if it has more
// safe moves to choose from.
func TestPuzzlesGrowHarderThroughTheWeek(t *testing.T) {
	depth := map[Reason]int{SetsTrap: 1, ThreatensTwoTraps: 2, ClimbsLadder: 3}
	yesterday := 0
	for _, p := range tenYears() {
		day, b := p.day, p.board
		today := 100*depth[Hint(b).Reason] + len(safeMoves(b))
		if day.Weekday() != time.Monday && today <= yesterday {
			t.Fatalf("%s: %s is no harder than the day before", day.Format(time.DateOnly), b)
		}
		yesterday = today
	}
}

func TestPuzzlesSeldomRepeat(t *testing.T) {
	days, distinct := tenYears(), map[lol.Board]bool{}
	for _, p := range days {
		distinct[p.board] = true
	}
	if len(distinct) < len(days)*9/10 {
		t.Errorf("%d days have only %d puzzles", len(days), len(distinct))
	}
}

// Old buttons name a puzzle by its date, so these values must never be updated.
func TestPuzzlesNeverChange(t *testing.T) {
	for moment, want := range map[string]lol.Board{
		"2027-01-04T00:00:00Z":      "LxxxxOOLLLxO",
		"2027-01-04T23:59:59Z":      "LxxxxOOLLLxO",
		"2027-01-05T08:00:00+09:00": "LxxxxOOLLLxO",
		"2027-01-07T12:00:00Z":      "xxxxxxxOOxOOLLx",
		"2027-01-10T12:00:00Z":      "OOxxLxxxOxOxxxLLOOxx",
	} {
		day, err := time.Parse(time.RFC3339, moment)
		if err != nil {
			t.Fatal(err)
		}
		if got := Puzzle(day); got != want {
			t.Errorf("%s: %s, want %s", moment, got, want)
		}
	}
	var sum uint32
	for _, p := range tenYears() {
		sum = crc32.Update(sum, crc32.IEEETable, []byte(p.board))
	}
	if want := uint32(0x295441ed); sum != want {
		t.Errorf("ten years of puzzles sum to %#x, want %#x", sum, want)
	}
}
