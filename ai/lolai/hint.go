package lolai

import (
	"lolbot/ai"
	"lolbot/game/lol"
)

// Advice is a best move, the value of the board for the player who is to make
// it, and why it is best.
type Advice struct {
	Move   lol.Move
	Value  ai.Value
	Reason Reason
}

// A Reason says what a move achieves.
type Reason int

// The reasons for a move: five for a win, two for a draw and two for a loss.
const (
	CompletesLOL      Reason = iota
	SetsTrap                 // makes LxxL
	ThreatensTwoTraps        // the opponent can stop only one
	ClimbsLadder             // forces an answer, and leads to a trap
	WaitsOnTrap              // a trap is there, and the opponent will run out of safe moves
	SpoilsTrap               // stops a pattern that the opponent would win with
	StaysSafe                // nothing is threatened
	Delays                   // does not give LOL away yet
	NoSafeMove               // every move gives LOL away
)

// Hint returns the advice for a board that is not over, always the same.
func Hint(b lol.Board) Advice {
	r := newRow(b)
	if m, ok := r.find(r.whole(), r.completes); ok {
		return Advice{m, ai.Win, CompletesLOL}
	}
	if r.attackerToMove() {
		return r.adviseAttacker()
	}
	return r.adviseDefender()
}

func (r *row) adviseAttacker() Advice {
	waiting, _ := r.find(r.whole(), r.safe)
	p, found := r.mostUrgent()
	if !found {
		return Advice{waiting, ai.Draw, StaysSafe}
	}
	switch p.shape {
	case trap:
		return Advice{waiting, ai.Win, WaitsOnTrap}
	case halfTrap:
		return Advice{p.key, ai.Win, SetsTrap}
	case seven:
		return Advice{p.key, ai.Win, ThreatensTwoTraps}
	default:
		return Advice{p.key, ai.Win, ClimbsLadder}
	}
}

func (r *row) adviseDefender() Advice {
	if m, ok := r.defence(); ok {
		if r.hasPattern() {
			return Advice{m, ai.Draw, SpoilsTrap}
		}
		return Advice{m, ai.Draw, StaysSafe}
	}
	if m, ok := r.find(r.whole(), r.safe); ok {
		return Advice{m, ai.Loss, Delays}
	}
	m, _ := r.find(r.whole(), func(lol.Move) bool { return true })
	return Advice{m, ai.Loss, NoSafeMove}
}
