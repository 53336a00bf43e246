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
)

const usage = `Bot plays LOL, tic-tac-toe and Mastermind on Discord, on Telegram and in the terminal.

Usage:

	bot [--config FILE] [COMMAND]

With no command, bot serves if a token is set, and otherwise plays.

The commands are:

	serve                   run on every platform that has a token
	web                     serve, with the web board on; needs no token
	play                    play in the terminal
	check                   test the settings, the tokens and the database
	health                  ask the running bot for its /healthz, at LOLBOT_LISTEN
	backup FILE             copy the live SQLite database to a new file
	copy FILE [URL]         copy a SQLite file into an empty PostgreSQL database,
	                        by default the one in LOLBOT_DATABASE
	solve lol BOARD         print the value and a best move; BOARD is a board such
	                        as xLxxxOx, a size, or - for a board a line on standard input
	solve tictactoe BOARD   likewise, for nine of X, O and "."
	solve mastermind [--pegs N] [--colors N] [--strategy knuth|best] [--secret CODE]
	                        break one code, or count the guesses for every code
	version                 print the version

Settings come from FILE, or else config.yaml if there is one, then from .env, and
then from the environment, which wins. DISCORD_TOKEN and TELEGRAM_TOKEN each turn
a platform on. config.example.yaml describes the rest.
`

// version is set by the release script.
var version string

// A program is one run of the bot, with its surroundings, so that tests can start one.
type program struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	getenv         func(string) string
	envNames       []string // so that a misspelt one is noticed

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

func (p *program) dispatch(ctx context.Context, args []string) error {
	flags := p.newFlags()
	wantsVersion := flags.Bool("version", false, "")
	if err := flags.Parse(args); err != nil {
		return flagError(err)
	}
	name := flags.Arg(0)
	switch {
	case *wantsVersion:
		name = "version"
	case name == "help":
		return flag.ErrHelp
	case name == "solve":
		return p.solve(ctx, flags.Args()[1:])
	}
	commands := map[string]struct {
		fewest, most int
		run          func(context.Context, []string) error
	}{
		"":        {0, 0, p.configured(p.serveOrPlay)},
		"serve":   {0, 0, p.configured(p.serve)},
		"web":     {0, 0, p.configured(p.web)},
		"play":    {0, 0, p.configured(p.play)},
		"check":   {0, 0, p.configured(p.check)},
		"health":  {0, 0, p.configured(p.health)},
		"backup":  {1, 1, p.backup},
		"copy":    {1, 2, p.copy},
		"version": {0, 0, p.version},
	}
	command, ok := commands[name]
	if !ok {
		return usageError(fmt.Sprintf("unknown command %q", name))
	}
	operands, err := parseFlags(p.newFlags(), flags.Args()[min(1, flags.NArg()):])
	if err != nil {
		return err
	}
	if len(operands) < command.fewest {
		return usageError(name + " needs a file name")
	} else if len(operands) > command.most {
		return usageError("too many arguments for " + name)
	}
	return command.run(ctx, operands)
}

func (p *program) newFlags() *flag.FlagSet {
	flags := flag.NewFlagSet("bot", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.StringVar(&p.configFile, "config", p.configFile, "")
	return flags
}

// parseFlags returns the operands, and takes flags before, between and after them.
func parseFlags(flags *flag.FlagSet, args []string) (operands []string, err error) {
	for {
		if err := flags.Parse(args); err != nil || flags.NArg() == 0 {
			return operands, flagError(err)
		}
		operands, args = append(operands, flags.Arg(0)), flags.Args()[1:]
	}
}

func flagError(err error) error {
	if err == nil || errors.Is(err, flag.ErrHelp) {
		return err
	}
	return usageError(err.Error())
}

// configured gives a command the settings in place of operands.
func (p *program) configured(command func(context.Context, config.Config) error) func(context.Context, []string) error {
	return func(ctx context.Context, _ []string) error {
		settings, err := config.Load(p.configFile, p.getenv, p.envNames...)
		if err != nil {
			return settingsError{err}
		}
		return command(ctx, settings)
	}
}

func (p *program) serveOrPlay(ctx context.Context, settings config.Config) error {
	if settings.HasToken() {
		return p.serve(ctx, settings)
	}
	p.warn("no DISCORD_TOKEN or TELEGRAM_TOKEN is set, so the game is here in the terminal")
	return p.play(ctx, settings)
}

func (p *program) logger(settings config.Config) *slog.Logger {
	return slog.New(slog.NewTextHandler(p.stderr, &slog.HandlerOptions{Level: settings.LogLevel}))
}

func (p *program) version(context.Context, []string) error {
	v := version
	if info, ok := debug.ReadBuildInfo(); ok && v == "" {
		v = info.Main.Version
	}
	_, err := fmt.Fprintf(p.stdout, "lolbot version %s %s %s/%s\n", v, runtime.Version(), runtime.GOOS, runtime.GOARCH)
	return err
}
