package main

import (
	"context"
	"errors"
	"net"

	"lolbot/adapters"
	"lolbot/cmd/bot/internal/config"
	"lolbot/cmd/bot/internal/monitor"
	"lolbot/storage"
)

func (p *program) check(ctx context.Context, settings config.Config) error {
	r := newReport(p.stdout, settings)
	if settings.HasToken() || settings.WebListen != "" {
		r.add("settings", adapters.Fine, "valid")
	} else {
		r.add("settings", adapters.Failure, errNoToken.Error())
	}
	exists, err := r.addDatabase(ctx, "database", settings.Database)
	if err == nil {
		err = storage.Verify(ctx, settings.Database)
	}
	switch {
	case err != nil:
		r.add("database", adapters.Failure, err.Error()+" (the setting is LOLBOT_DATABASE)")
	case exists:
		r.add("database", adapters.Fine, "can be read and written")
	default:
		r.add("database", adapters.Fine, "can be created when the bot starts")
	}
	checkAddress(r, "listen", "LOLBOT_LISTEN", settings.Listen)
	checkAddress(r, "web", "LOLBOT_WEB_LISTEN", settings.WebListen)
	for _, platform := range platforms(settings, nil, p.logger(settings), monitor.New(nil)) {
		for _, finding := range platform.adapter.Check(ctx) {
			r.add(platform.name, finding.Severity, finding.Text)
		}
	}
	if r.err != nil || !r.failed {
		return r.err
	}
	return errors.New("the check failed")
}

func checkAddress(r *report, part, setting, address string) {
	if address == "" {
		return
	}
	if socket, err := net.Listen("tcp", address); err != nil {
		r.add(part, adapters.Warning, err.Error()+"; unless the bot is running already, choose another "+setting)
	} else if socket.Close() == nil {
		r.add(part, adapters.Fine, address+" is free")
	}
}

func (p *program) backup(ctx context.Context, operands []string) error {
	settings, err := config.Load(p.configFile, p.getenv, p.envNames...)
	if err != nil {
		return err
	}
	r := newReport(p.stdout, settings)
	if err := storage.Backup(ctx, settings.Database, operands[0]); err != nil {
		return err
	}
	// The work is done, so a signal no longer interrupts it.
	_, err = r.addDatabase(context.WithoutCancel(ctx), "database", settings.Database)
	r.printf("backed up %s to %s\n", settings.Database, operands[0])
	return errors.Join(err, r.err)
}

func (p *program) copy(ctx context.Context, operands []string) error {
	settings, err := config.Load(p.configFile, p.getenv, p.envNames...)
	if err != nil {
		return err
	}
	if len(operands) > 1 {
		settings.Database = operands[1]
	}
	r := newReport(p.stdout, settings)
	rows, err := storage.Copy(ctx, operands[0], settings.Database)
	if err != nil {
		return err
	}
	ctx = context.WithoutCancel(ctx) // the work is done
	_, sourceErr := r.addDatabase(ctx, "database", operands[0])
	_, targetErr := r.addDatabase(ctx, "copy", settings.Database)
	r.printf("copied %d rows from %s\n", rows, operands[0])
	return errors.Join(sourceErr, targetErr, r.err)
}
