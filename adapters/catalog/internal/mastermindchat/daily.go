package mastermindchat

import (
	"context"
	"encoding/binary"
	"strings"

	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/ai/mastermindai"
	"lolbot/game"
	"lolbot/game/mastermind"
	"lolbot/game/match"
)

var dailyShape = mastermind.Shape{Colors: 6, Pegs: 4}

const dailyGuesses = 10

// Daily returns the match of a day, and the secret that opens it. A seed must always give the same.
func (Presenter) Daily(seed [32]byte) (match.Plan, []game.Move) {
	secret := dailyShape.Code(int(binary.BigEndian.Uint64(seed[:]) % uint64(dailyShape.Count())))
	return match.Plan{
		Kind: mastermind.Rules().Kind, Setup: game.Setup{dailyShape.Colors, dailyShape.Pegs, dailyGuesses},
		Level: mastermindai.Knuth, Seat: mastermind.Breaker,
	}, []game.Move{game.Move(secret)}
}

// Par compares a finished attempt with Knuth's rule on the same secret.
func (Presenter) Par(s present.Scene) text.Text {
	b := s.View.(mastermind.Board)
	var guesses []text.Text
	knuth := mastermind.Board{Shape: b.Shape, Guesses: dailyGuesses, Set: true}
	for knuth.Outcome() == game.Undecided {
		// It takes a millisecond, and fails only if it is cancelled.
		guess, err := mastermindai.Computer{}.Move(context.Background(), knuth, mastermindai.Knuth, nil)
		if err != nil {
			return nil
		}
		knuth.Rows = append(knuth.Rows, mastermind.Row{Guess: mastermind.Code(guess), Clue: mastermind.Score(b.Secret, mastermind.Code(guess))})
		guesses = append(guesses, text.In(text.Code, string(guess)))
	}
	return text.Lines(sayPar.With(text.Int(len(b.Rows)), text.Int(len(guesses))), text.Join(" → ", guesses...))
}

// Grid shows an attempt's clues without its guesses, so it spoils nothing.
func (Presenter) Grid(s present.Scene) text.Text {
	b := s.View.(mastermind.Board)
	lines := []text.Text{sayUnbroken.With(s.Names[mastermind.Breaker])}
	if b.Outcome() == game.WinFor(mastermind.Breaker) {
		lines[0] = sayBroke.With(s.Names[mastermind.Breaker], text.Int(len(b.Rows)))
	}
	for _, row := range b.Rows {
		black, white := row.Clue.Black, row.Clue.White
		lines = append(lines, text.Notation(text.Of(strings.Repeat("🟩", black)+strings.Repeat("🟨", white)+strings.Repeat("⬜", b.Shape.Pegs-black-white))))
	}
	if s.InWords {
		return lines[0]
	}
	return text.Lines(lines...)
}
