package tictactoeai

import (
	"lolbot/ai/internal/pick"
	"lolbot/game"
	"lolbot/game/tictactoe"
)

// A Rule is one of Newell and Simon's eight. The first to offer a move is used.
type Rule int

// The rules, numbered in their order.
const (
	RuleWin Rule = iota + 1
	RuleBlock
	RuleFork
	RuleStopFork
	RuleCentre
	RuleOppositeCorner
	RuleCorner
	RuleSide
)

var ruleTactics = [...]tactic{
	RuleWin:            wins,
	RuleBlock:          blocks,
	RuleFork:           forks,
	RuleStopFork:       forkStoppers,
	RuleCentre:         blankCentre,
	RuleOppositeCorner: oppositeCorners,
	RuleCorner:         blankCorners,
	RuleSide:           blankSides,
}

// A rulebook is the rules that a player knows, in order.
type rulebook []Rule

// Wallflower keeps the centre as a last resort, for when nothing else is blank.
var rulebooks = map[game.Level]rulebook{
	Newell:     {RuleWin, RuleBlock, RuleFork, RuleStopFork, RuleCentre, RuleOppositeCorner, RuleCorner, RuleSide},
	Rusher:     {RuleWin, RuleFork, RuleStopFork, RuleCentre, RuleOppositeCorner, RuleCorner, RuleSide},
	Dreamer:    {RuleWin, RuleBlock, RuleFork, RuleCentre, RuleOppositeCorner, RuleCorner, RuleSide},
	Wallflower: {RuleWin, RuleBlock, RuleFork, RuleStopFork, RuleOppositeCorner, RuleCorner, RuleSide, RuleCentre},
}

// Explain returns the rule by which level moves on a board. It reports false
// for a finished board, and for a level that does not play by the eight rules.
func Explain(level game.Level, before tictactoe.Board) (Rule, bool) {
	if before.Over() {
		return 0, false
	}
	rule, moves := rulebooks[level].consult(before)
	return rule, len(moves) > 0
}

// consult returns the first rule that offers moves, and those moves.
func (book rulebook) consult(b tictactoe.Board) (Rule, []tictactoe.Square) {
	for _, rule := range book {
		if moves := ruleTactics[rule](b); len(moves) > 0 {
			return rule, moves
		}
	}
	return 0, nil
}

// forkStoppers prefers a threat whose block is no fork. Simply taking a fork
// square, as the rule is often quoted, loses when the opponent has two.
func forkStoppers(b tictactoe.Board) []tictactoe.Square {
	opponents := forkSquares(b, b.ToMove().Other())
	if len(opponents) == 0 {
		return nil
	}
	diversions := pick.Where(b.Moves(), func(s tictactoe.Square) bool {
		blocked, forced := forcedBlock(b, s)
		return forced && len(blocks(blocked)) < 2
	})
	if len(diversions) > 0 {
		return diversions
	}
	return opponents
}

func oppositeCorners(b tictactoe.Board) []tictactoe.Square {
	return pick.Where(blankCorners(b), func(s tictactoe.Square) bool { return b.At(2*centre-s) == b.ToMove().Other() })
}

func blankCentre(b tictactoe.Board) []tictactoe.Square  { return blankAmong(b, centre) }
func blankCorners(b tictactoe.Board) []tictactoe.Square { return blankAmong(b, 1, 3, 7, 9) }
func blankSides(b tictactoe.Board) []tictactoe.Square   { return blankAmong(b, 2, 4, 6, 8) }
