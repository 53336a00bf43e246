package adaptive

import (
	"math/rand/v2"
	"testing"

	"lolbot/ai"
	"lolbot/ai/lolai"
	"lolbot/ai/tictactoeai"
	"lolbot/game"
	"lolbot/game/lol"
	"lolbot/game/match"
	"lolbot/game/tictactoe"
)

var games = []match.Game{
	{Rules: lol.Rules(), Computer: Computer{lolai.Computer{}}},
	{Rules: tictactoe.Rules(), Computer: Computer{tictactoeai.Computer{}}},
}

// The players start every other game.
func TestPlayersOfAnyStrengthGetAboutHalfThePoints(t *testing.T) {
	const settling, counted = 50, 600
	for _, g := range games {
		for _, player := range []game.Level{ai.Easy, ai.Medium, ai.Hard} {
			rng, m, points := rand.New(rand.NewPCG(1, 2)), match.Match{Level: Name}, 0.0
			for i := range settling + counted {
				m.Host = game.Seat(i % 2)
				state := g.Rules.Start(g.Rules.Defaults())
				for m.Outcome = game.Undecided; m.Outcome == game.Undecided; m.Outcome = state.SeenBy(m.Host).Outcome() {
					view, level := state.SeenBy(m.Host), m.Level
					if view.Turn() == m.Host {
						level = player
					}
					move, err := g.Computer.Move(t.Context(), view, level, rng)
					if state, _ = state.Play(move); err != nil {
						t.Fatal(err)
					}
				}
				if m.Level = g.LevelAfter(m); i >= settling {
					points += map[game.Outcome]float64{game.WinFor(m.Host): 1, game.Draw: 0.5}[m.Outcome]
				}
			}
			share := points / counted
			if t.Logf("%s: %s gets %.0f%%, and ends at %s", g.Rules.Kind, player, 100*share, m.Level); share < 0.35 || share > 0.65 {
				t.Fail()
			}
		}
	}
}

func TestAWinInOneIsTakenAboveTheLowestLevels(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for level, alwaysWins := range map[game.Level]bool{"adaptive-2": false, "adaptive-3": true} {
		missed := false
		for range 100 {
			move, _ := games[0].Computer.Move(t.Context(), lol.Position{Board: "xxLOxxx"}, level, rng)
			missed = missed || move != "5L"
		}
		if missed == alwaysWins {
			t.Errorf("%s missed the win: %v", level, missed)
		}
	}
}

func TestAWinWithAHintDoesNotRaiseTheLevel(t *testing.T) {
	if level := games[0].LevelAfter(match.Match{Level: "adaptive-5", Outcome: game.FirstWins, Hinted: true}); level != "adaptive-5" {
		t.Errorf("got %s", level)
	}
}
