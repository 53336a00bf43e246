package lolai

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"lolbot/ai"
	"lolbot/ai/internal/pick"
	"lolbot/game"
	"lolbot/game/lol"
)

// weighingBudget, divided by the length of the board, is how many equally good
// moves Hard compares reply by reply: all up to 20 squares, eight on 100.
const weighingBudget = 800

// Computer plays LOL at [ai.Easy], [ai.Medium] and [ai.Hard]. It holds no
// state, so it is safe for concurrent use.
type Computer struct{}

// Move returns the computer's move on view, which is a [lol.Position].
func (Computer) Move(_ context.Context, view game.View, level game.Level, rng *rand.Rand) (game.Move, error) {
	p, ok := view.(lol.Position)
	if !ok {
		return "", fmt.Errorf("%T is not a position of LOL", view)
	}
	if p.Board.Over() {
		return "", game.ErrOver
	}
	r := newRow(p.Board)
	moves := r.allMoves()
	switch level {
	case ai.Easy:
	case ai.Medium:
		moves, _ = r.sensible(moves)
	case ai.Hard:
		moves = r.strongest(moves, rng)
	default:
		return "", fmt.Errorf("LOL has no level %q", level)
	}
	return game.Move(pick.Any(moves, rng).String()), nil
}

func (r *row) allMoves() []lol.Move {
	return slices.AppendSeq(make([]lol.Move, 0, 2*r.empties), r.moves(r.whole()))
}

// sensible keeps the moves that win at once, or else those that are safe, or
// else all. It reports whether they leave the row quiet.
func (r *row) sensible(moves []lol.Move) (kept []lol.Move, quiet bool) {
	if slices.ContainsFunc(moves, r.completes) {
		return pick.Where(moves, r.completes), false
	}
	if slices.ContainsFunc(moves, r.safe) {
		return pick.Where(moves, r.safe), true
	}
	return moves, false
}

// strongest keeps, of the moves of the best value, those that make a threat and
// then those that leave the most ways to go wrong.
func (r *row) strongest(moves []lol.Move, rng *rand.Rand) []lol.Move {
	moves, quiet := r.sensible(moves)
	if !quiet {
		return moves
	}
	moves = pick.Best(moves, func(m lol.Move) int { return int(r.rate(m)) })
	value := r.rate(moves[0])
	if value == ai.Win {
		return moves // every reply loses
	}
	if threats := pick.Where(moves, r.leavesPattern); len(threats) > 0 {
		moves = threats
	}
	if most := max(1, weighingBudget/len(r.squares)); len(moves) > most {
		rng.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
		moves = moves[:most]
	}
	return pick.Best(moves, func(m lol.Move) int { return r.repliesWorseThan(-value, m) })
}

// repliesWorseThan counts the replies to a safe move that are worth less than v,
// which is a draw or a win.
func (r *row) repliesWorseThan(v ai.Value, m lol.Move) int {
	r.play(m)
	defer r.undo(m)
	// The attacker can lose only by giving LOL away, which takes no scan to see.
	safeIsEnough := v == ai.Draw && r.attackerToMove()
	count := 0
	for reply := range r.moves(r.whole()) {
		if !r.safe(reply) || !safeIsEnough && r.rate(reply) < v {
			count++
		}
	}
	return count
}
