package main

import (
	"cmp"
	"context"
	"errors"

	"lolbot/adapters/terminal"
	"lolbot/cmd/bot/internal/config"
	"lolbot/cmd/bot/internal/textfile"
)

func (p *program) play(ctx context.Context, settings config.Config) error {
	for _, warning := range settings.Warnings {
		p.warn("warning: %s", warning)
	}
	store, err := p.open(ctx, settings)
	if err != nil {
		return err
	}
	settings.WebURL = ""         // whoever sits here is nobody there
	settings.NoRateLimits = true // a pipe types faster than any person
	settings.Language = cmp.Or(settings.Language, p.getenv("LC_ALL"), p.getenv("LC_MESSAGES"), p.getenv("LANG"))
	bot := newBot(settings, store, p.logger(settings))
	in := p.stdin
	if !p.fromTerminal {
		in = textfile.Decode(in)
	}
	return errors.Join(terminal.Play(ctx, bot, in, p.stdout), store.Close())
}
