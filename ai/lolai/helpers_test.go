package lolai

import (
	"context"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"lolbot/ai"
	"lolbot/game"
	"lolbot/game/lol"
)

var levels = []game.Level{ai.Easy, ai.Medium, ai.Hard}

func seeded() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }

func won(b lol.Board) bool { return strings.Contains(string(b), "LOL") }

// loud reports whether LOL is one move away.
func loud(b lol.Board) bool {
	s := string(b)
	return strings.Contains(s, "LOx") || strings.Contains(s, "xOL") || strings.Contains(s, "LxL")
}

func safeMoves(b lol.Board) []lol.Move {
	return slices.DeleteFunc(slices.Collect(b.Moves()), func(m lol.Move) bool { return loud(b.With(m)) })
}

func parse(notation game.Move) lol.Move {
	last := len(notation) - 1
	square, _ := strconv.Atoi(string(notation[:last]))
	return lol.Move{Square: square, Letter: lol.Letter(notation[last])}
}

// choose returns the computer's move.
func choose(tb testing.TB, b lol.Board, level game.Level, rng *rand.Rand) lol.Move {
	m, err := Computer{}.Move(context.Background(), lol.Position{Board: b}, level, rng)
	if err != nil {
		tb.Fatalf("%s on %s: %v", level, b, err)
	}
	return parse(m)
}

type player func(lol.Board) lol.Move

func computer(tb testing.TB, level game.Level, rng *rand.Rand) player {
	return func(b lol.Board) lol.Move { return choose(tb, b, level, rng) }
}

func followHint(b lol.Board) lol.Move { return Hint(b).Move }

// playOut plays from b to the end, and returns the game and the first player's result.
func playOut(tb testing.TB, b lol.Board, players ...player) (lol.Position, ai.Value) {
	p := lol.Position{Board: b}
	for !p.Board.Over() {
		m := players[p.Turn()](p.Board)
		next, err := p.Play(game.Move(m.String()))
		if err != nil {
			tb.Fatalf("%v on %s: %v", m, p.Board, err)
		}
		p = next.(lol.Position)
	}
	return p, map[game.Outcome]ai.Value{game.FirstWins: ai.Win, game.SecondWins: ai.Loss}[p.Outcome()]
}

// rungs returns the part of a ladder between its ends.
func rungs(n int) lol.Board { return lol.Board("OxO" + strings.Repeat("xxxxxxxOxO", n-1)) }

// Each role moves when the number of empty squares has this parity.
const (
	defender = 0
	attacker = 1
)

// withTurn adds a walled-off square if that is needed to give role the move.
func withTurn(role int, b lol.Board) lol.Board {
	if strings.Count(string(b), "x")%2 != role {
		return b + "OOx"
	}
	return b
}

// tangle returns a quiet board of at least size squares, made of the parts of patterns.
func tangle(size int, rng *rand.Rand) lol.Board {
	parts := []lol.Board{"x", "L", "O", "xO", "Ox", "OxO", "OxxO", "LxxxOxO", "OxOxxxL", "xxxxxxxOxO", "xxxxxxxOxO", "OxOxxxxxxx"}
	var b lol.Board
	for len(b) < size || b.Over() {
		if longer := b + parts[rng.IntN(len(parts))]; !won(longer) && !loud(longer) {
			b = longer
		}
	}
	return b
}
