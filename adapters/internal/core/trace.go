package core

import (
	"cmp"
	"context"
	"log/slog"
	"strings"
	"time"

	"lolbot/adapters/internal/view"
	"lolbot/game/match"
)

// trace logs a request for debugging. It names nobody, and quotes nothing that was typed or pressed, which may be a secret.
func (b *Bot) trace(ctx context.Context, ask Ask, response view.Response, took time.Duration) {
	if !b.kit.log.Enabled(ctx, slog.LevelDebug) {
		return
	}
	var id match.ID
	for _, r := range response.Replies {
		id = cmp.Or(id, r.Match())
	}
	b.kit.log.Debug("request", "platform", ask.Where.Platform(), "kind", b.kindOf(ctx, ask), "result", resultOf(response),
		"replies", len(response.Replies), "game", id, "took", took.Round(time.Microsecond))
}

func (b *Bot) kindOf(ctx context.Context, ask Ask) string {
	if ask.Data != "" {
		return "press"
	}
	if words := b.kit.wordsOf(ctx, ask); len(words) > 0 && strings.HasPrefix(words[0], "/") {
		name, _, _ := strings.Cut(words[0][1:], "@")
		if c, known := findCommand(b.registry.commands, name); known {
			return "/" + c.Name
		}
	}
	return "text"
}

func resultOf(response view.Response) string {
	switch {
	case response.Unsaved:
		return "unsaved"
	case response.Replies != nil:
		return "answered"
	case response.Notice != nil || response.Toast != nil || response.Form != nil:
		return "notice"
	}
	return "silence"
}
