package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"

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
	backup FILE             copy the live SQLite database to a new file, or with -
	                        to standard output
	restore FILE            check a backup, or with - standard input, and put it in
	                        place of the SQLite database; stop the bot first
	copy FILE [URL]         copy a SQLite file into an empty PostgreSQL database,
	                        by default the one in LOLBOT_DATABASE
	forget USER             erase a person as /forget does; USER is discord:ID,
	                        telegram:ID, or a Telegram @name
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
	command, ok := p.commands()[name]
	if !ok {
		return usageError(fmt.Sprintf("unknown command %q", name))
	}
	operands, err := parseFlags(p.newFlags(), flags.Args()[min(1, flags.NArg()):])
	if err != nil {
		return err
	}
	if len(operands) == 0 && command.needs != "" {
		return usageError(name + " needs " + command.needs)
	} else if len(operands) > command.most {
		return usageError("too many arguments for " + name)
	}
	return command.run(ctx, operands)
}

// A command takes at most some operands, and at least one if it needs something.
type command struct {
	needs string
	most  int
	run   func(ctx context.Context, operands []string) error
}

func (p *program) commands() map[string]command {
	plain := func(run func(context.Context, config.Config) error) command {
		return command{run: p.configured(func(ctx context.Context, settings config.Config, _ []string) error { return run(ctx, settings) })}
	}
	return map[string]command{
		"":        plain(p.serveOrPlay),
		"serve":   plain(p.serve),
		"web":     plain(p.web),
		"play":    plain(p.play),
		"check":   plain(p.check),
		"health":  plain(p.health),
		"backup":  {"a file name", 1, p.configured(p.backup)},
		"restore": {"a file name", 1, p.configured(p.restore)},
		"copy":    {"a file name", 2, p.configured(p.copy)},
		"forget":  {"a person, such as discord:123 or telegram:123", 2, p.configured(p.forget)},
		"version": {run: p.printVersion},
	}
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
