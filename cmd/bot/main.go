// Bot plays LOL, tic-tac-toe and Mastermind on Discord, on Telegram and in the
// terminal. Run "bot --help" for its commands.
package main

import (
	"context"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"golang.org/x/term"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal ends the program at once
	p := &program{stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr, getenv: os.Getenv}
	p.fromTerminal, p.toTerminal = term.IsTerminal(int(os.Stdin.Fd())), term.IsTerminal(int(os.Stdout.Fd()))
	for _, variable := range os.Environ() {
		name, _, _ := strings.Cut(variable, "=")
		p.envNames = append(p.envNames, name)
	}
	os.Exit(p.run(ctx, os.Args[1:]))
}
