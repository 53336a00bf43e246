package stats_test

import (
	"testing"

	"lolbot/adapters/internal/testkit/room"
)

func TestStatsSumUpTheDailyRitual(t *testing.T) {
	room.OnEachDatabase(t, func(t *testing.T, source string) {
		r := room.New(t, "private", room.KeptIn(t, source))
		r.After(room.AtAnns)
		// Each day has the puzzle at the first try (P) or the second (p), and the code at once (C), a guess later (c) or not at all (x).
		for _, day := range []string{"PC", "pc", "Pc", "", "x", "P", "pC"} {
			r.Wait("24h")
			secret := r.RevealCode("Eve")
			miss := map[bool]string{true: "1111", false: "2222"}[secret != "1111"]
			for _, done := range day {
				r.After(map[rune][]string{
					'P': {"Ann: /puzzle", "Ann presses " + r.PuzzleAnswer()},
					'p': {"Ann: /puzzle", "Ann presses " + r.PuzzleMiss(), "Ann presses " + r.PuzzleAnswer()},
					'C': {"Ann: /puzzle mastermind", "Ann: /mastermind " + secret},
					'c': {"Ann: /puzzle mastermind", "Ann: /mastermind " + miss, "Ann: /mastermind " + secret},
					'x': {"Ann: /puzzle mastermind", "Ann: /mastermind resign"},
				}[done]...)
			}
		}
		room.Expect(t, r.After("Ann: /stats"),
			"Streak: 2. Best streak: 3.\nSolved: 5. At the first try: 3.",
			"Streak: 1. Best streak: 3.\nSolved: 4 of 5.\n1 guess: 2× ▇▇\n2 guesses: 2× ▇▇",
			"⬜⬜⬜⬜⬜⬜⬜\n⬜⬜⬜⬜⬜⬜⬜\n⬜⬜⬜⬜⬜⬜⬜\n🟩🟩🟩⬜⬜🟨🟩")
		room.Expect(t, r.After("wait 528h", "Ann: /stats"), "Streak: 0. Best streak: 3.", "weeks\n🟩🟩⬜⬜🟨🟩⬜\n")
	})
}
