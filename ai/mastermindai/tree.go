package mastermindai

import (
	_ "embed"
	"fmt"
	"strings"
	"sync"

	"lolbot/ai/mastermindai/internal/codeset"
	"lolbot/game/mastermind"
)

//go:generate go run ./internal/search trees.txt

//go:embed trees.txt
var treesText string

// A branch names a node of an optimal tree by the shape and the clues that
// lead to it, as trees.txt does: "4x6 1/0 0/2".
type branch string

const offTree branch = ""

var storedGuesses = sync.OnceValue(func() map[branch]mastermind.Code {
	guesses := make(map[branch]mastermind.Code)
	for line := range strings.Lines(treesText) {
		if name, guess, ok := strings.Cut(line, ": "); ok && !strings.HasPrefix(line, "#") {
			guesses[branch(name)] = mastermind.Code(strings.TrimSpace(guess))
		}
	}
	return guesses
})

func root(shape mastermind.Shape) branch {
	b := branch(fmt.Sprintf("%dx%d", shape.Pegs, shape.Colors))
	if _, ok := storedGuesses()[b]; !ok {
		return offTree
	}
	return b
}

func (b branch) follow(clue mastermind.Clue) branch {
	return branch(fmt.Sprintf("%s %d/%d", b, clue.Black, clue.White))
}

// treeGuess returns the optimal tree's guess, if the position is on one.
func (p position) treeGuess() (codeset.Code, bool) {
	if p.branch == offTree || len(p.fit) == 0 {
		return codeset.Code{}, false
	}
	if guess, ok := storedGuesses()[p.branch]; ok {
		return codeset.Pack(guess), true
	}
	// Most nodes play the lowest code that fits, so the file leaves them out.
	return p.fit[0], true
}

// Optimal reports whether [Best], taking over after these rows, follows the
// tree of the lowest total among those that break every code in five guesses.
// Otherwise it looks one guess ahead.
func Optimal(shape mastermind.Shape, rows []mastermind.Row) bool {
	_, ok := positionAfter(shape, rows).treeGuess()
	return ok
}
