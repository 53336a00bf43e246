package chat

import (
	"context"
	"errors"
	"strings"

	"lolbot/adapters/internal/text"
	"lolbot/game"
	"lolbot/game/match"
)

// A level that adapts is stored with its strength after a hyphen: "adaptive-4".

func levelName(level game.Level) string {
	name, _, _ := strings.Cut(string(level), "-")
	return name
}

func (g *offering) sayLevel(level game.Level) text.Text {
	name, strength, adapts := strings.Cut(string(level), "-")
	label := text.Of(name)
	if c, ok := findChoice(g.guide.Levels, name); ok {
		label = worded(c.Label)
	}
	if adapts {
		return sayLevelAt.With(label, text.Of(strength))
	}
	return label
}

// levelFor returns the level at which the computer meets the sender, if they chose one that adapts.
func (x *exchange) levelFor(ctx context.Context, g *offering, chosen game.Level) (game.Level, error) {
	first := g.LevelAfter(match.Match{Level: chosen})
	store, remembers := x.config.Store.(historyStore)
	if first == chosen || !remembers {
		return first, nil
	}
	last, err := store.LastAt(ctx, x.Who.ID, g.Rules.Kind, chosen)
	if errors.Is(err, match.ErrNotFound) {
		return first, nil
	}
	return g.LevelAfter(last), err
}
