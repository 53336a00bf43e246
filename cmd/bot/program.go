package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"log/slog"
	"runtime"
	"runtime/debug"

	"lolbot/cmd/bot/internal/config"
	"lolbot/storage"
)

// version is set by the release script.
var version string

// A program is one run of the bot, with its surroundings, so that tests can start one.
type program struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	// These say whether a person is at the other end.
	fromTerminal, toTerminal bool

	getenv   func(string) string
	envNames []string // so that a misspelt one is noticed

	configFile string
}

// A usageError is a mistake on the command line.
type usageError string

func (e usageError) Error() string { return string(e) }

// A settingsError is a mistake in the settings that is found without asking a platform.
type settingsError struct{ error }

func (e settingsError) Unwrap() error { return e.error }

func (settingsError) BlamesSettings() bool { return true }

// blamesSettings reports whether err would come again after a restart with the
// same settings. The adapters' errors have the method too.
func blamesSettings(err error) bool {
	e, ok := errors.AsType[interface {
		error
		BlamesSettings() bool
	}](err)
	return ok && e.BlamesSettings()
}

// exitBadSettings is EX_CONFIG of sysexits.h. Scripts may rely on 1, so a
// supervisor has to ask for it.
const exitBadSettings = 78

// run returns the exit code.
func (p *program) run(ctx context.Context, args []string) int {
	err := p.dispatch(ctx, args)
	if errors.Is(err, flag.ErrHelp) {
		_, err = io.WriteString(p.stdout, usage)
	}
	if err == nil {
		return 0
	}
	p.warn("%v", err)
	if _, ok := errors.AsType[usageError](err); ok {
		p.warn(`run "bot --help" for usage`)
		return 2
	}
	if blamesSettings(err) && p.getenv("LOLBOT_SYSEXITS") == "1" {
		return exitBadSettings
	}
	return 1
}

func (p *program) warn(format string, args ...any) {
	_, _ = fmt.Fprintf(p.stderr, "bot: "+format+"\n", args...) // there is nowhere else to say so
}

// configured gives a command the settings.
func (p *program) configured(command func(context.Context, config.Config, []string) error) func(context.Context, []string) error {
	return func(ctx context.Context, operands []string) error {
		settings, err := config.Load(p.configFile, p.getenv, p.envNames...)
		if err != nil {
			return settingsError{err}
		}
		return command(ctx, settings, operands)
	}
}

func (p *program) serveOrPlay(ctx context.Context, settings config.Config) error {
	if settings.HasToken() {
		return p.serve(ctx, settings)
	}
	p.warn("no DISCORD_TOKEN or TELEGRAM_TOKEN is set in .env or the environment, so the game is here in the terminal")
	return p.play(ctx, settings)
}

func (p *program) logger(settings config.Config) *slog.Logger {
	return slog.New(slog.NewTextHandler(p.stderr, &slog.HandlerOptions{Level: settings.LogLevel}))
}

// open says when it migrates the database, whatever the log's level.
func (p *program) open(ctx context.Context, settings config.Config) (*storage.Store, error) {
	settings.LogLevel = min(settings.LogLevel, slog.LevelInfo)
	return storage.OpenLogged(ctx, settings.Database, p.logger(settings).With("version", builtVersion()))
}

func builtVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		return info.Main.Version
	}
	return version
}

func (p *program) printVersion(context.Context, []string) error {
	_, err := fmt.Fprintf(p.stdout, "lolbot version %s %s %s/%s\n", builtVersion(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
	return err
}
