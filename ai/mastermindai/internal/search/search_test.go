package main

import (
	"flag"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"lolbot/ai/mastermindai/internal/codeset"
	"lolbot/game/mastermind"
)

var allTrees = flag.Bool("alltrees", false, "search the slow shapes too")

// An exhaustive search tries every guess everywhere, and remembers its answers.
type exhaustive struct {
	all   codeset.Set
	known map[question]int
}

type question struct {
	members uint64 // a bit for each code of all
	guesses int
}

func (e exhaustive) lowestTotal(fit codeset.Set, guesses int) int {
	if guesses == 0 {
		return impossible
	}
	q := question{guesses: guesses}
	for _, c := range fit {
		q.members |= 1 << slices.Index(e.all, c)
	}
	if lowest, ok := e.known[q]; ok {
		return lowest
	}
	lowest := impossible
	for _, guess := range e.all {
		total := len(fit)
		for _, group := range fit.Split(guess) {
			if len(group) > 0 && group[0] != guess {
				total += e.lowestTotal(group, guesses-1)
			}
		}
		lowest = min(lowest, total)
	}
	e.known[q] = lowest
	return lowest
}

func TestPruningLosesNoTree(t *testing.T) {
	shape := mastermind.Shape{Pegs: 3, Colors: 4}
	reference := exhaustive{codeset.All(shape), make(map[question]int)}
	rng := rand.New(rand.NewPCG(1, 1))
	for fit := slices.Clone(reference.all); len(fit) > 0; {
		for guesses := 1; guesses <= 4; guesses++ {
			got := impossible
			if best := optimalTree(shape, fit, guesses); best != nil {
				got = best.total
			}
			if want := reference.lowestTotal(fit, guesses); got != want {
				t.Errorf("%d codes within %d guesses total %d, want %d", len(fit), guesses, got, want)
			}
		}
		fit = slices.DeleteFunc(fit, func(codeset.Code) bool { return rng.IntN(6) == 0 })
	}
}

func TestFourGuessesNeverBreakFiveColours(t *testing.T) {
	shape := mastermind.Shape{Pegs: 4, Colors: 5}
	if best := optimalTree(shape, codeset.All(shape), 4); best != nil {
		t.Errorf("found a tree of total %d", best.total)
	}
}

func TestStoredTreesAreCurrent(t *testing.T) {
	stored, err := os.ReadFile("../../trees.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, shape := range shapes() {
		if shape.Count() > 256 && !*allTrees {
			continue
		}
		section, err := describe(shape)
		if err != nil {
			t.Fatal(err)
		}
		if !strings.Contains(string(stored)+"\n", section+"\n") {
			t.Errorf("the tree for %+v is stale: run go generate", shape)
		}
	}
}
