package mastermind_test

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"lolbot/game"
	"lolbot/game/mastermind"
)

// fiveGuesses is a game of six colours and four pegs.
var fiveGuesses = game.Setup{6, 4, 5}

func replay(t *testing.T, moves ...game.Move) game.State {
	t.Helper()
	state, err := mastermind.Rules().Replay(fiveGuesses, moves)
	if err != nil {
		t.Fatal(err)
	}
	return state
}

func seenBy(seat game.Seat, state game.State) mastermind.Board {
	return state.SeenBy(seat).(mastermind.Board)
}

func TestDefaultsAreFiveColoursFourPegsTenGuesses(t *testing.T) {
	rules := mastermind.Rules()
	got := seenBy(game.Onlooker, rules.Start(rules.Defaults()))
	want := mastermind.Board{Shape: mastermind.Shape{Colors: 5, Pegs: 4}, Guesses: 10}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("the board is %+v, want %+v", got, want)
	}
}

func TestCourseOfAGame(t *testing.T) {
	for _, test := range []struct {
		name    string
		moves   []game.Move
		turn    game.Seat
		outcome game.Outcome
		offered int
	}{
		{"no code yet", nil, mastermind.Maker, game.Undecided, 1296},
		{"code set", []game.Move{"2521"}, mastermind.Breaker, game.Undecided, 1296},
		{"all white", []game.Move{"2521", "5212"}, mastermind.Breaker, game.Undecided, 1296},
		{"first guess right", []game.Move{"2521", "2521"}, mastermind.Breaker, game.SecondWins, 0},
		{"last guess right", []game.Move{"2521", "0000", "0000", "0000", "0000", "2521"}, mastermind.Breaker, game.SecondWins, 0},
		{"last guess wrong", []game.Move{"2521", "0000", "0000", "0000", "0000", "2520"}, mastermind.Breaker, game.FirstWins, 0},
	} {
		t.Run(test.name, func(t *testing.T) {
			state := replay(t, test.moves...)
			b := seenBy(game.Onlooker, state)
			if b.Turn() != test.turn || b.Outcome() != test.outcome {
				t.Errorf("turn %v, outcome %v; want %v, %v", b.Turn(), b.Outcome(), test.turn, test.outcome)
			}
			if offered := len(slices.Collect(b.Moves())); offered != test.offered {
				t.Errorf("%d moves are offered, want %d", offered, test.offered)
			}
			if _, err := state.Play("0123"); errors.Is(err, game.ErrOver) != (test.outcome != game.Undecided) {
				t.Errorf("another move gives the error %v", err)
			}
		})
	}
}

func TestOnlyMakerAndRefereeSeeTheSecret(t *testing.T) {
	state := replay(t, "2521", "0011", "0233")
	for seat, secret := range map[game.Seat]mastermind.Code{
		mastermind.Maker:   "2521",
		game.Referee:       "2521",
		mastermind.Breaker: "",
		game.Onlooker:      "",
	} {
		want := mastermind.Board{
			Shape:   mastermind.Shape{Colors: 6, Pegs: 4},
			Guesses: 5,
			Set:     true,
			Secret:  secret,
			Rows: []mastermind.Row{
				{Guess: "0011", Clue: mastermind.Clue{Black: 1}},
				{Guess: "0233", Clue: mastermind.Clue{White: 1}},
			},
		}
		if got := seenBy(seat, state); !reflect.DeepEqual(got, want) {
			t.Errorf("seat %d sees %+v, want %+v", seat, got, want)
		}
	}
}

func TestErrorsQuoteNoCode(t *testing.T) {
	for _, test := range []struct {
		moves []game.Move
		want  error
	}{
		{[]game.Move{"252"}, mastermind.ErrLength},
		{[]game.Move{"2527"}, mastermind.ErrColor},
		{[]game.Move{"2521", "00110"}, mastermind.ErrLength},
		{[]game.Move{"2521", "0016"}, mastermind.ErrColor},
		{[]game.Move{"2521", "2521", "0011"}, game.ErrOver},
	} {
		_, err := mastermind.Rules().Replay(fiveGuesses, test.moves)
		if !errors.Is(err, test.want) {
			t.Fatalf("%v gives the error %v, want %v", test.moves, err, test.want)
		}
		for _, code := range test.moves {
			if strings.Contains(err.Error(), string(code)) {
				t.Errorf("%q quotes %s", err, code)
			}
		}
	}
}

func TestGamesThatForkShareNoRows(t *testing.T) {
	// Three rows are the fewest that append would give spare capacity.
	fork := replay(t, "2521", "0000", "1111", "2222")
	first, err := fork.Play("3333")
	if err != nil {
		t.Fatal(err)
	}
	if _, err := fork.Play("4444"); err != nil {
		t.Fatal(err)
	}
	if got := seenBy(game.Onlooker, first).Rows[3].Guess; got != "3333" {
		t.Errorf("the guess 3333 became %s", got)
	}
}
