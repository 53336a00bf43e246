package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"strings"

	"lolbot/adapters"
	"lolbot/cmd/bot/internal/config"
	"lolbot/cmd/bot/internal/monitor"
	"lolbot/storage"
)

func (p *program) check(ctx context.Context, settings config.Config) error {
	var report strings.Builder
	failed := false
	add := func(part string, severity adapters.Severity, text string) {
		failed = failed || severity == adapters.Failure
		fmt.Fprintf(&report, "%-7s %s: %s\n", [...]string{"ok", "warning", "FAILED"}[severity], part, text)
	}
	if settings.HasToken() {
		add("settings", adapters.Fine, "valid")
	} else {
		add("settings", adapters.Failure, errNoToken.Error())
	}
	store, err := storage.Open(ctx, settings.Database)
	if err == nil {
		err = errors.Join(store.Check(ctx), store.Close())
	}
	if err == nil {
		add("database", adapters.Fine, "can be read and written")
	} else {
		add("database", adapters.Failure, err.Error()+"; check LOLBOT_DATABASE, its permissions and the free space")
	}
	if settings.Listen != "" {
		if listener, err := net.Listen("tcp", settings.Listen); err != nil {
			add("listen", adapters.Warning, err.Error()+"; unless the bot is running already, choose another LOLBOT_LISTEN")
		} else if listener.Close() == nil {
			add("listen", adapters.Fine, settings.Listen+" is free")
		}
	}
	for _, platform := range platforms(settings, nil, p.logger(settings), monitor.New(nil)) {
		for _, finding := range platform.adapter.Check(ctx) {
			add(platform.name, finding.Severity, finding.Text)
		}
	}
	if _, err := fmt.Fprint(p.stdout, report.String()); err != nil || !failed {
		return err
	}
	return errors.New("the check failed")
}

func (p *program) backup(ctx context.Context, operands []string) error {
	settings, err := config.Load(p.configFile, p.getenv)
	if err == nil {
		err = storage.Backup(ctx, settings.Database, operands[0])
	}
	if err == nil {
		_, err = fmt.Fprintf(p.stdout, "backed up %s to %s\n", settings.Database, operands[0])
	}
	return err
}

func (p *program) copy(ctx context.Context, operands []string) error {
	settings, err := config.Load(p.configFile, p.getenv)
	if err != nil {
		return err
	}
	if len(operands) > 1 {
		settings.Database = operands[1]
	}
	rows, err := storage.Copy(ctx, operands[0], settings.Database)
	if err == nil {
		_, err = fmt.Fprintf(p.stdout, "copied %d rows from %s\n", rows, operands[0])
	}
	return err
}
