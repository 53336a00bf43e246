package lolai

import (
	"flag"
	"fmt"
	"iter"
	"math/rand/v2"
	"strings"
	"testing"

	"lolbot/ai"
	"lolbot/game/lol"
)

var maxSquares = flag.Int("squares", 12, "compare with exhaustive search on every board of up to this many squares (16 takes minutes)")

// A search holds the minimax value of every board of one size. It knows only
// the rules, and shares no code with the solver.
type search struct {
	weights []int // of each square in a board's number
	values  []int8
}

// digits spell a board's number in base 3. Every move lowers the number.
const digits = "LOx"

func newSearch(size int) search {
	var s search
	count := 1
	for range size {
		s.weights = append(s.weights, count)
		count *= len(digits)
	}
	s.values = make([]int8, count)
	for n, b := range s.boards() {
		best := ai.Loss
		if !strings.Contains(string(b), "LOL") {
			if !strings.Contains(string(b), "x") {
				best = ai.Draw
			}
			for m := range b.Moves() {
				best = max(best, s.rate(n, m))
			}
		}
		s.values[n] = int8(best)
	}
	return s
}

// boards yields every board with its number, each after all that it leads to.
func (s search) boards() iter.Seq2[int, lol.Board] {
	return func(yield func(int, lol.Board) bool) {
		squares := make([]byte, len(s.weights))
		for n := range s.values {
			for i, rest := 0, n; i < len(squares); i, rest = i+1, rest/len(digits) {
				squares[i] = digits[rest%len(digits)]
			}
			if !yield(n, lol.Board(squares)) {
				return
			}
		}
	}
}

func (s search) value(n int) ai.Value { return ai.Value(s.values[n]) }

// after returns the number of the board that m makes of board n.
func (s search) after(n int, m lol.Move) int {
	if m.Letter == lol.L {
		return n - 2*s.weights[m.Square-1]
	}
	return n - s.weights[m.Square-1]
}

func (s search) rate(n int, m lol.Move) ai.Value { return -s.value(s.after(n, m)) }

func TestAgreesWithExhaustiveSearch(t *testing.T) {
	for size := lol.MinSize; size <= *maxSquares; size++ {
		t.Run(fmt.Sprint(size), func(t *testing.T) {
			t.Parallel()
			s, rng := newSearch(size), seeded()
			quiet := 0
			for n, b := range s.boards() {
				s.check(t, n, b, rng)
				if !won(b) && !loud(b) {
					quiet++
				}
			}
			known := map[int]int{3: 23, 7: 957, 10: 16_045, 14: 689_465, 16: 4_519_393}
			if want, ok := known[size]; ok && quiet != want {
				t.Errorf("checked %d quiet boards, want %d", quiet, want)
			}
		})
	}
}

func (s search) check(t *testing.T, n int, b lol.Board, rng *rand.Rand) {
	want := s.value(n)
	value, solved := Solve(b)
	if value != want {
		t.Fatalf("Solve(%s) is a %v, want a %v", b, value, want)
	}
	if b.Over() {
		if solved != (lol.Move{}) {
			t.Fatalf("Solve(%s) plays %v after the end", b, solved)
		}
		return
	}
	advice := Hint(b)
	if advice.Value != want {
		t.Fatalf("Hint(%s) is a %v, want a %v", b, advice.Value, want)
	}
	players := [...]string{"Solve", "Hint", "Hard"}
	for i, m := range [...]lol.Move{solved, advice.Move, choose(t, b, ai.Hard, rng)} {
		switch next := b.With(m); {
		case b.At(m.Square) != lol.Empty:
			t.Fatalf("%s plays %v on %s, a taken square", players[i], m, b)
		case s.rate(n, m) != want:
			t.Fatalf("%s plays %v on %s: a %v, want a %v", players[i], m, b, s.rate(n, m), want)
		case loud(b) && !won(next):
			t.Fatalf("%s plays %v on %s and misses a win in one", players[i], m, b)
		case !loud(b) && loud(next) && len(safeMoves(b)) > 0:
			t.Fatalf("%s plays %v on %s and gives LOL away", players[i], m, b)
		}
	}
}

func TestHardLeavesTheMostWaysToGoWrong(t *testing.T) {
	s, rng := newSearch(9), seeded()
	for n, b := range s.boards() {
		if b.Over() || loud(b) || s.value(n) == ai.Win || len(safeMoves(b)) == 0 {
			continue
		}
		played := choose(t, b, ai.Hard, rng)
		for _, m := range safeMoves(b) {
			if s.rate(n, m) == s.value(n) && s.trouble(n, b, m) > s.trouble(n, b, played) {
				t.Fatalf("Hard plays %v on %s, though %v is harder to answer", played, b, m)
			}
		}
	}
}

// trouble ranks a move first by whether it makes a threat, then by the replies
// that throw away the opponent's result.
func (s search) trouble(n int, b lol.Board, m lol.Move) int {
	n, b = s.after(n, m), b.With(m)
	score := 0
	for reply := range b.Moves() {
		if s.rate(n, reply) < s.value(n) {
			score++
		}
	}
	// A spare square, walled off, lets the defender pass.
	if value, _ := Solve(b + "OOx"); strings.Count(string(b), "x")%2 == 0 && value == ai.Win {
		score += 2 * len(b)
	}
	return score
}
