// Package lolai plays LOL perfectly on a board of any length, with no search
// tree. It follows the rule that docs/lol-solution.md explains and
// docs/lol.mona proves.
package lolai

import (
	"lolbot/ai"
	"lolbot/game/lol"
)

// reach is how far from a pattern a move can be and still spoil it.
const reach = 2

// Solve returns the value of b for the player to move and a best move, in time
// linear in the length of b. A finished board gives the zero Move.
func Solve(b lol.Board) (ai.Value, lol.Move) {
	if _, won := b.Line(); won {
		return ai.Loss, lol.Move{}
	}
	if b.Over() {
		return ai.Draw, lol.Move{}
	}
	advice := Hint(b)
	return advice.Value, advice.Move
}

// value returns what a quiet row is worth to the player to move.
func (r *row) value() ai.Value {
	if r.attackerToMove() {
		if r.hasPattern() {
			return ai.Win
		}
		return ai.Draw
	}
	if _, ok := r.defence(); ok || r.empties == 0 {
		return ai.Draw
	}
	return ai.Loss
}

// rate returns what a move on a quiet row is worth to the player who makes it.
func (r *row) rate(m lol.Move) ai.Value {
	if !r.safe(m) {
		return ai.Loss
	}
	r.play(m)
	defer r.undo(m)
	return -r.value()
}

// defence returns a move that holds the draw for the defender on a quiet row.
//
// Each try scans the row, but there are few. Two patterns overlap in a few
// squares at most. A lone ladder falls to an O between its first two rungs. On
// a row with no pattern, the first few runs of empty squares hold a defence.
func (r *row) defence() (lol.Move, bool) { return r.find(r.contested(), r.defends) }

// contested returns the squares within reach of every pattern, which may be none.
func (r *row) contested() span {
	s := r.whole()
	for p := range r.patterns() {
		s = span{max(s.first, p.first-reach), min(s.last, p.last+reach)}
		if p.shape == trap || s.first > s.last {
			return span{1, 0}
		}
	}
	return s
}

func (r *row) defends(m lol.Move) bool { return r.safe(m) && !r.leavesPattern(m) }

// leavesPattern reports whether the row has a pattern after a safe move.
func (r *row) leavesPattern(m lol.Move) bool {
	r.play(m)
	defer r.undo(m)
	return r.hasPattern()
}
