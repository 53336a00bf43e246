package tictactoeai

import (
	"slices"
	"testing"

	"lolbot/ai"
	"lolbot/game"
	"lolbot/game/tictactoe"
)

func TestExplainNamesTheRuleThatMoves(t *testing.T) {
	for _, c := range []struct {
		level game.Level
		game  string
		rule  Rule
		moves []tictactoe.Square
	}{
		{Newell, "1425", RuleWin, []tictactoe.Square{3}},
		{Newell, "152", RuleBlock, []tictactoe.Square{3}},
		{Newell, "1259", RuleFork, []tictactoe.Square{4, 7}},
		{Newell, "159", RuleStopFork, []tictactoe.Square{2, 4, 6, 8}},
		{Newell, "", RuleCentre, []tictactoe.Square{5}},
		{Newell, "51", RuleOppositeCorner, []tictactoe.Square{9}},
		{Newell, "5", RuleCorner, []tictactoe.Square{1, 3, 7, 9}},
		{Newell, "12345789", RuleSide, []tictactoe.Square{6}},
		{Dreamer, "159", RuleCorner, []tictactoe.Square{3, 7}},
		{Wallflower, "1", RuleOppositeCorner, []tictactoe.Square{9}},
	} {
		b := replay(t, c.game).Board
		rule, ok := Explain(c.level, b)
		if moves := choices(c.level, b); !ok || rule != c.rule || !slices.Equal(moves, c.moves) {
			t.Errorf("%s after %q plays %v by rule %d, want %v by rule %d", c.level, c.game, moves, rule, c.moves, c.rule)
		}
	}
}

func TestExplainNeedsARulebookAndAMove(t *testing.T) {
	if rule, ok := Explain(ai.Hard, tictactoe.EmptyBoard); ok {
		t.Errorf("Hard moves by rule %d", rule)
	}
	if rule, ok := Explain(Newell, replay(t, "14253").Board); ok {
		t.Errorf("Newell moves by rule %d after the end", rule)
	}
}
