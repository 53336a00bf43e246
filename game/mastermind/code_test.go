package mastermind_test

import (
	"errors"
	"slices"
	"testing"

	"lolbot/game/mastermind"
)

func TestScore(t *testing.T) {
	for _, test := range []struct {
		secret, guess mastermind.Code
		black, white  int
	}{
		{"0011", "1100", 0, 4},
		{"0012", "2000", 1, 2},
		{"0000", "0011", 2, 0},
		{"0123", "0132", 2, 2},
		{"2521", "0233", 0, 1},
		{"012", "345", 0, 0},
		{"77077", "77077", 5, 0},
		{"77770", "07777", 3, 2},
	} {
		want := mastermind.Clue{Black: test.black, White: test.white}
		if got := mastermind.Score(test.secret, test.guess); got != want {
			t.Errorf("Score(%s, %s) = %v, want %v", test.secret, test.guess, got, want)
		}
	}
}

// crossOff scores as a person does, by crossing off pairs of pegs.
func crossOff(secret, guess mastermind.Code) mastermind.Clue {
	var clue mastermind.Clue
	var unmatched, misplaced []byte
	for i := range len(secret) {
		if secret[i] == guess[i] {
			clue.Black++
		} else {
			unmatched, misplaced = append(unmatched, secret[i]), append(misplaced, guess[i])
		}
	}
	for _, peg := range misplaced {
		if i := slices.Index(unmatched, peg); i >= 0 {
			clue.White++
			unmatched = slices.Delete(unmatched, i, i+1)
		}
	}
	return clue
}

func TestScoreAgreesWithCrossingOff(t *testing.T) {
	for _, shape := range []mastermind.Shape{{Pegs: 3, Colors: 8}, {Pegs: 4, Colors: 5}, {Pegs: 5, Colors: 3}} {
		codes := slices.Collect(shape.Codes())
		for _, secret := range codes {
			for _, guess := range codes {
				if got, want := mastermind.Score(secret, guess), crossOff(secret, guess); got != want {
					t.Fatalf("Score(%s, %s) = %v, want %v", secret, guess, got, want)
				}
			}
		}
	}
}

func TestCodesRise(t *testing.T) {
	shape := mastermind.Shape{Pegs: 3, Colors: 2}
	want := []mastermind.Code{"000", "001", "010", "011", "100", "101", "110", "111"}
	if got := slices.Collect(shape.Codes()); !slices.Equal(got, want) {
		t.Errorf("codes are %v, want %v", got, want)
	}
}

func TestCheck(t *testing.T) {
	shape := mastermind.Shape{Pegs: 4, Colors: 5}
	for code, want := range map[mastermind.Code]error{
		"0000":  nil,
		"4444":  nil,
		"":      mastermind.ErrLength,
		"012":   mastermind.ErrLength,
		"01234": mastermind.ErrLength,
		"0125":  mastermind.ErrColor,
		"/123":  mastermind.ErrColor,
		"0 12":  mastermind.ErrColor,
		"🔴":     mastermind.ErrColor, // four bytes long
	} {
		if err := shape.Check(code); !errors.Is(err, want) {
			t.Errorf("Check(%q) = %v, want %v", code, err, want)
		}
	}
}
