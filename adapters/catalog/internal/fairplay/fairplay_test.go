package fairplay

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"lolbot/ai"
	"lolbot/ai/lolai"
	"lolbot/game"
	"lolbot/game/lol"
	"lolbot/game/mastermind"
)

func countOpenings(b lol.Board, from, letters int) (n int) {
	if letters == 0 && tests(b) {
		return 1
	}
	for square := from; square <= len(b) && letters > 0; square++ {
		for _, letter := range []lol.Letter{lol.L, lol.O} {
			n += countOpenings(b.With(lol.Move{Square: square, Letter: letter}), square+1, letters-1)
		}
	}
	return n
}

// docs/playing.md quotes this number.
func TestTheNumberOfOpenings(t *testing.T) {
	if n := countOpenings(lol.EmptyBoard(duelSize), 1, openingLetters); n != 3825 {
		t.Errorf("there are %d", n)
	}
}

// lead plays a duel, and returns how many points the first level is ahead.
func lead(t *testing.T, levels [2]game.Level, rng *rand.Rand) (lead int) {
	setup := LOL{}.DuelSetup(nil)
	opening := LOL{}.Opening(setup, rng)
	for first := range game.Seat(2) {
		state, err := lol.Rules().Replay(setup, opening)
		if err != nil {
			t.Fatal(err)
		}
		start := state.(lol.Position)
		winsAtOnce := func(m lol.Move) bool { return start.Board.With(m).Over() }
		if start.Turn() != game.First || strings.Contains(string(start.Board), "LxxL") || slices.ContainsFunc(slices.Collect(start.Board.Moves()), winsAtOnce) {
			t.Fatalf("%s is no fair opening", start.Board)
		}
		view := state.SeenBy(game.Referee)
		for ; view.Outcome() == game.Undecided; view = state.SeenBy(game.Referee) {
			move, _ := lolai.Computer{}.Move(t.Context(), view, levels[view.Turn()^first], rng)
			state, _ = state.Play(move)
		}
		points := LOL{}.Points(view)
		lead += points[first] - points[first.Other()]
	}
	return lead
}

// docs/performance.md quotes these figures.
func TestSkillDecidesADuel(t *testing.T) {
	const duels = 1000
	rng, won, drawn := rand.New(rand.NewPCG(1, 2)), 0, 0
	for range duels {
		if lead(t, [2]game.Level{ai.Hard, ai.Medium}, rng) > 0 {
			won++
		}
		if lead(t, [2]game.Level{ai.Hard, ai.Hard}, rng) == 0 {
			drawn++
		}
	}
	if t.Logf("of %d duels, Hard won %d against Medium and drew %d with itself", duels, won, drawn); won < duels*2/3 || drawn != duels {
		t.Fail()
	}
}

func TestOnlyAForcedWinIsLopsided(t *testing.T) {
	for size, want := range map[int]bool{6: false, 7: true, 8: false, 9: true, 14: false, 16: true} {
		if got := (LOL{}).Lopsided(game.Setup{size}); got != want {
			t.Errorf("%d squares: %v", size, got)
		}
	}
}

func TestAnUnbrokenCodeBeatsOneBrokenByTheLastGuess(t *testing.T) {
	for last, want := range map[game.Move]int{"012": 2, "111": 3} {
		state, err := mastermind.Rules().Replay(game.Setup{3, 3, 2}, []game.Move{"012", "000", last})
		if err != nil {
			t.Fatal(err)
		}
		if got := (Mastermind{}).Points(state.SeenBy(game.Referee)); got != [2]int{want, 0} {
			t.Errorf("after %s the points are %v", last, got)
		}
	}
}
