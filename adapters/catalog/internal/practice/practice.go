// Package practice makes endless LOL puzzles, each checked by the solver.
package practice

import (
	"math/rand/v2"

	"lolbot/ai"
	"lolbot/ai/lolai"
	"lolbot/game/lol"
)

// A Theme is what a puzzle teaches.
type Theme int

// The themes, from the easiest.
const (
	Complete Theme = iota
	StaySafe
	SetTrap
	SpoilTrap
	Seven
	Ladder
	Themes // how many there are
)

var themes = [Themes]struct {
	motifs            []string // one is planted, since chance alone seldom builds it
	shortest, longest int
	reason            lolai.Reason
}{
	Complete:  {[]string{"LOx", "xOL", "LxL"}, 5, 8, lolai.CompletesLOL},
	StaySafe:  {[]string{"Lxx", "xxL", "xOx"}, 5, 8, lolai.StaysSafe},
	SetTrap:   {[]string{"Lxxx", "xxxL"}, 7, 10, lolai.SetsTrap},
	SpoilTrap: {[]string{"Lxxx", "xxxL"}, 7, 10, lolai.SpoilsTrap},
	Seven:     {[]string{"xxxxxxx"}, 10, 16, lolai.ThreatensTwoTraps},
	Ladder:    {[]string{"LxxxOxOxxxL"}, 12, 16, lolai.ClimbsLadder},
}

// Puzzle returns the puzzle of a theme that a seed gives. At most half of its moves solve it.
func Puzzle(theme Theme, seed int64) lol.Board {
	const letters = "xxxLO"
	t, rng := themes[theme], rand.New(rand.NewPCG(uint64(seed), uint64(theme)))
	for {
		squares := make([]byte, t.shortest+rng.IntN(t.longest-t.shortest+1))
		for i := range squares {
			squares[i] = letters[rng.IntN(len(letters))]
		}
		motif := t.motifs[rng.IntN(len(t.motifs))]
		copy(squares[rng.IntN(len(squares)-len(motif)+1):], motif)
		b := lol.Board(squares)
		if b.Over() || lolai.Hint(b).Reason != t.reason {
			continue
		}
		moves, solutions := 0, 0
		for m := range b.Moves() {
			if moves++; Solves(theme, b, m) {
				solutions++
			}
		}
		if 2*solutions <= moves && moves >= 6 && (theme != StaySafe || safeIsEnough(b)) {
			return b
		}
	}
}

// Solves reports whether a legal move does what the theme asks.
func Solves(theme Theme, b lol.Board, m lol.Move) bool {
	if _, won := b.With(m).Line(); won || theme == Complete {
		return won
	}
	before, _ := lolai.Solve(b)
	reply, _ := lolai.Solve(b.With(m))
	return -reply == before
}

// safeIsEnough reports whether every move that does not give LOL away keeps the draw.
func safeIsEnough(b lol.Board) bool {
	for m := range b.Moves() {
		if after := b.With(m); !after.Over() {
			if reply := lolai.Hint(after); reply.Value == ai.Win && reply.Reason != lolai.CompletesLOL {
				return false
			}
		}
	}
	return true
}
