// Package adaptive is an opponent of the player's own strength. It adds no
// engine: each move is that of a fixed level, chosen by chance.
package adaptive

import (
	"context"
	"math/rand/v2"
	"strconv"
	"strings"

	"lolbot/ai"
	"lolbot/game"
	"lolbot/game/match"
)

// Name starts the name of each of its levels, such as "adaptive-4".
const Name = "adaptive"

const (
	lowest, first, highest = 1, 4, 10
	// alert is the lowest strength that never overlooks a win in one.
	alert = 3
)

// Computer adds the adaptive levels to a computer that has Easy, Medium and Hard.
type Computer struct{ match.Computer }

func strengthOf(level game.Level) (strength int, adaptive bool) {
	suffix, adaptive := strings.CutPrefix(string(level), Name)
	if n, err := strconv.Atoi(strings.TrimPrefix(suffix, "-")); err == nil {
		return min(max(n, lowest), highest), adaptive
	}
	return first, adaptive
}

// LevelAfter is one up after an unaided win, and one down after a loss.
func (Computer) LevelAfter(m match.Match) game.Level {
	strength, adaptive := strengthOf(m.Level)
	if !adaptive {
		return m.Level
	}
	if winner, won := m.Outcome.Winner(); won && winner != m.Host {
		strength = max(strength-1, lowest)
	} else if won && !m.Hinted {
		strength = min(strength+1, highest)
	}
	return game.Level(Name + "-" + strconv.Itoa(strength))
}

// Move errs as a person might: by not planning ahead, or by not noticing a threat.
func (c Computer) Move(ctx context.Context, view game.View, level game.Level, rng *rand.Rand) (game.Move, error) {
	strength, adaptive := strengthOf(level)
	if !adaptive {
		return c.Computer.Move(ctx, view, level, rng)
	}
	skill := float64(strength-lowest) / (highest - lowest)
	if rng.Float64() < skill*skill {
		return c.Computer.Move(ctx, view, ai.Hard, rng)
	}
	sensible, err := c.Computer.Move(ctx, view, ai.Medium, rng)
	if err != nil || rng.Float64() < 2*skill || strength >= alert && wins(view, sensible) {
		return sensible, err
	}
	return c.Computer.Move(ctx, view, ai.Easy, rng)
}

// wins needs a game with nothing hidden, whose view is its state.
func wins(view game.View, move game.Move) bool {
	after, err := view.(game.State).Play(move)
	return err == nil && after.SeenBy(view.Turn()).Outcome() == game.WinFor(view.Turn())
}
