package lolai

import (
	"math/rand/v2"
	"time"

	"lolbot/ai"
	"lolbot/game/lol"
)

// Buttons name a puzzle by its date, so nothing in this file may change what a
// date gives: not a number, and not the order in which the dice are rolled.

// A grade says how hard a puzzle is: first by the shape that wins it, then by
// its decoys, which are the safe moves that do not win.
type grade struct {
	shape                  shape
	minDecoys, maxDecoys   int
	minSquares, maxSquares int
}

var grades = [...]grade{
	time.Monday:    {halfTrap, 4, 7, 10, 13},
	time.Tuesday:   {halfTrap, 8, 11, 13, 16},
	time.Wednesday: {halfTrap, 12, 40, 16, 20},
	time.Thursday:  {seven, 12, 17, 15, 18},
	time.Friday:    {seven, 18, 40, 18, 20},
	time.Saturday:  {ladder, 6, 10, 18, 20},
	time.Sunday:    {ladder, 11, 40, 19, 20},
}

// motifs are planted in a puzzle, since chance alone seldom builds a ladder.
var motifs = [...][]string{
	halfTrap: {"Lxxx", "xxxL"},
	seven:    {"xxxxxxx"},
	ladder:   {"LxxxOxOxxxL", "LxxxOxOxxxL", "LxxxOxOxxxxxxx", "xxxxxxxOxOxxxL"},
}

// Puzzle returns the puzzle of day's date in UTC: a quiet board of at most 20
// squares on which exactly one move wins. It grows harder from Monday to Sunday.
func Puzzle(day time.Time) lol.Board {
	day = day.UTC()
	d := dice{rand.NewPCG(uint64(day.Year()), uint64(day.YearDay()))}
	g := grades[day.Weekday()]
	for {
		if b := g.draft(d); g.admits(b) {
			return b
		}
	}
}

// dice use the raw generator, whose output, unlike that of [rand.Rand]'s
// methods, is fixed by its definition.
type dice struct{ source *rand.PCG }

func (d dice) below(n int) int { return int(d.source.Uint64() % uint64(n)) }

// draft returns a random board that holds one of the grade's motifs.
func (g grade) draft(d dice) lol.Board {
	const letters = "xxxLLOO"
	squares := make([]byte, g.minSquares+d.below(g.maxSquares-g.minSquares+1))
	for i := range squares {
		squares[i] = letters[d.below(len(letters))]
	}
	motif := motifs[g.shape][d.below(len(motifs[g.shape]))]
	copy(squares[d.below(len(squares)-len(motif)+1):], motif)
	return lol.Board(squares)
}

// admits reports whether b is a puzzle of this grade.
func (g grade) admits(b lol.Board) bool {
	r := newRow(b)
	if _, loud := r.find(r.whole(), r.completes); loud || b.Over() || !r.attackerToMove() {
		return false
	}
	if p, found := r.mostUrgent(); !found || p.shape != g.shape {
		return false
	}
	wins, decoys := 0, 0
	for m := range r.moves(r.whole()) {
		if r.rate(m) == ai.Win {
			wins++
		} else if r.safe(m) {
			decoys++
		}
	}
	return wins == 1 && g.minDecoys <= decoys && decoys <= g.maxDecoys
}
