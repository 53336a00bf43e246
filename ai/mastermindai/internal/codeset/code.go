// Package codeset scores, splits and compares sets of Mastermind codes, in a
// form made for doing so a billion times.
package codeset

import (
	"math/bits"

	"lolbot/game/mastermind"
)

// A Code is a [mastermind.Code] laid out so that a score is two bit counts.
type Code struct {
	// One byte a peg, with the bit of its colour set. The first peg is the
	// highest, so codes compare as these numbers do.
	pegs uint64
	// One byte a colour, with a low bit set for each peg that has it. The AND
	// of two such bytes keeps the smaller count.
	colors uint64
}

// Pack converts a valid code.
func Pack(code mastermind.Code) Code {
	var c Code
	var counts [mastermind.MaxColors]int
	for i := range len(code) {
		color := int(code[i] - '0')
		c.pegs = c.pegs<<8 | 1<<color
		c.colors |= 1 << (8*color + counts[color])
		counts[color]++
	}
	return c
}

// Unpack reverses [Pack].
func (c Code) Unpack() mastermind.Code {
	var digits []byte
	for peg := bits.OnesCount64(c.pegs) - 1; peg >= 0; peg-- {
		digits = append(digits, '0'+byte(bits.TrailingZeros64(c.pegs>>(8*peg))))
	}
	return mastermind.Code(digits)
}

// A Reply is a [mastermind.Clue] as an index below [Replies].
type Reply uint

// Replies is a power of two, so that a remainder by it is free and spares the
// inner loops a bounds check.
const Replies = 32

// A black peg outweighs any number of white ones.
const blackWeight = mastermind.MaxPegs + 1

// ReplyOf converts a clue.
func ReplyOf(clue mastermind.Clue) Reply {
	return Reply(clue.Black*blackWeight + clue.White)
}

// Clue reverses [ReplyOf].
func (r Reply) Clue() mastermind.Clue {
	return mastermind.Clue{Black: int(r / blackWeight), White: int(r % blackWeight)}
}

// Score returns the reply that a guess gets when c is the secret.
func (c Code) Score(guess Code) Reply {
	black := bits.OnesCount64(c.pegs & guess.pegs)
	blackOrWhite := bits.OnesCount64(c.colors & guess.colors)
	return Reply(black*(blackWeight-1)+blackOrWhite) % Replies
}
