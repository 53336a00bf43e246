package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"lolbot/adapters"
	"lolbot/cmd/bot/internal/config"
	"lolbot/storage"
)

// standardStream stands for standard input or output in place of a file.
const standardStream = "-"

func (p *program) backup(ctx context.Context, settings config.Config, operands []string) error {
	file, reportTo := operands[0], p.stdout
	write := func() error { return storage.Backup(ctx, settings.Database, file) }
	if file == standardStream {
		if p.toTerminal {
			return errors.New(`a backup cannot go to a terminal: add "> FILE", and under Docker Compose -T`)
		}
		reportTo, write = p.stderr, func() error { return storage.BackupTo(ctx, settings.Database, p.stdout) }
	}
	r := newReport(reportTo, settings)
	if err := write(); err != nil {
		return err
	}
	// The work is done, so a signal no longer interrupts it.
	_, err := r.addDatabase(context.WithoutCancel(ctx), "database", settings.Database)
	r.printf("backed up %s to %s\n", settings.Database, file)
	return errors.Join(err, r.err)
}

func (p *program) restore(ctx context.Context, settings config.Config, operands []string) error {
	r := newReport(p.stdout, settings)
	backup, err := p.openBackup(operands[0])
	if err != nil {
		return err
	}
	defer backup.Close()
	kept, err := storage.Restore(ctx, settings.Database, backup)
	if err != nil {
		return err
	}
	_, err = r.addDatabase(context.WithoutCancel(ctx), "database", settings.Database)
	if kept != "" {
		r.add("replaced", adapters.Fine, "kept for 14 days as "+kept)
	}
	r.add("people", adapters.Warning, "anyone who was erased since this backup is back, and has to be erased again")
	r.printf("restored %s from %s\n", settings.Database, operands[0])
	return errors.Join(err, r.err)
}

func (p *program) openBackup(file string) (io.ReadCloser, error) {
	if file == standardStream {
		if p.fromTerminal {
			return nil, errors.New(`a backup cannot come from a terminal: add "< FILE", and under Docker Compose -T`)
		}
		return io.NopCloser(p.stdin), nil
	}
	if log, err := os.Stat(file + "-wal"); err == nil && log.Size() > 0 {
		return nil, fmt.Errorf(`the last moves of %[1]s are in %[1]s-wal: make one file of them with "LOLBOT_DATABASE=%[1]s bot backup NEW", and restore that`, file)
	}
	return os.Open(file)
}

func (p *program) copy(ctx context.Context, settings config.Config, operands []string) error {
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
