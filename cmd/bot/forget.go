package main

import (
	"context"
	"errors"
	"strings"

	"lolbot/adapters"
	"lolbot/cmd/bot/internal/config"
	"lolbot/cmd/bot/internal/erasure"
	"lolbot/game/match"
)

func (p *program) forget(ctx context.Context, settings config.Config, operands []string) (err error) {
	request, err := erasure.Parse(strings.Join(operands, " "))
	if err != nil {
		return usageError(err.Error())
	}
	r := newReport(p.stdout, settings)
	if exists, err := r.addDatabase(ctx, "database", settings.Database); err != nil {
		return err
	} else if !exists {
		return errors.New("there is no database to erase anyone from: run this in the bot's folder, with its settings")
	}
	store, err := p.open(ctx, settings)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, store.Close()) }()
	who, err := request.Serve(ctx, store, match.Options{TurnTimeout: settings.TurnTimeout})
	if err != nil {
		return err
	}
	r.add("copies", adapters.Warning, "backups and kept copies hold this person until they are deleted")
	r.printf("erased %s\n", erasure.Describe(who))
	return r.err
}
