package mastermind

import (
	"errors"
	"iter"
)

// The largest codes that the rules allow.
const (
	MaxColors = 8
	MaxPegs   = 5
)

// The reasons for which a code is refused. They do not quote it: it may be a secret.
var (
	ErrLength = errors.New("the code has the wrong number of pegs")
	ErrColor  = errors.New("the code has a colour that is not in this game")
)

// A Code is a row of pegs, each colour written as a digit from 0: "0012".
// It is also the notation of a move.
type Code string

// A Shape is the set of codes that a game uses.
type Shape struct{ Colors, Pegs int }

// Check returns [ErrColor] or [ErrLength] unless c has this shape.
func (s Shape) Check(c Code) error {
	for i := range len(c) {
		if c[i] < '0' || int(c[i]-'0') >= s.Colors {
			return ErrColor
		}
	}
	if len(c) != s.Pegs {
		return ErrLength
	}
	return nil
}

// Count returns the number of codes.
func (s Shape) Count() int {
	n := 1
	for range s.Pegs {
		n *= s.Colors
	}
	return n
}

// Code returns the code at an index from 0 to Count-1, in rising order.
func (s Shape) Code(index int) Code {
	pegs := make([]byte, s.Pegs)
	for i := s.Pegs - 1; i >= 0; i-- {
		pegs[i] = '0' + byte(index%s.Colors)
		index /= s.Colors
	}
	return Code(pegs)
}

// Codes yields every code in rising order.
func (s Shape) Codes() iter.Seq[Code] {
	return func(yield func(Code) bool) {
		for i := range s.Count() {
			if !yield(s.Code(i)) {
				return
			}
		}
	}
}

// A Clue answers a guess. Black counts the pegs of the right colour in the
// right place, and White the others that have a right colour.
type Clue struct{ Black, White int }

// Score returns the clue for a guess. The two codes must have one shape, and
// their order does not matter.
func Score(secret, guess Code) Clue {
	var clue Clue
	var inSecret, inGuess [MaxColors]int
	for i := range len(secret) {
		if secret[i] == guess[i] {
			clue.Black++
			continue
		}
		inSecret[secret[i]-'0']++
		inGuess[guess[i]-'0']++
	}
	for color := range MaxColors {
		clue.White += min(inSecret[color], inGuess[color])
	}
	return clue
}
