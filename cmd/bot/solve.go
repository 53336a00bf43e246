package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"lolbot/ai/lolai"
	"lolbot/ai/mastermindai"
	"lolbot/ai/tictactoeai"
	"lolbot/cmd/bot/internal/textfile"
	"lolbot/game"
	"lolbot/game/lol"
	"lolbot/game/mastermind"
	"lolbot/game/tictactoe"
)

const maxSquares = 1_000_000

var errTooLong = errors.New("a board has at most 1,000,000 squares")

func (p *program) solve(ctx context.Context, args []string) error {
	if len(args) > 0 && args[0] == "mastermind" {
		return p.solveMastermind(ctx, args[1:])
	}
	operands, err := parseFlags(p.newFlags(), args)
	if err != nil {
		return err
	}
	solvers := map[string]func(string) (string, error){"lol": solveLOL, "tictactoe": solveTicTacToe, "ttt": solveTicTacToe}
	if len(operands) != 2 || solvers[operands[0]] == nil {
		return usageError("solve takes lol BOARD, tictactoe BOARD or mastermind")
	}
	answer := func(board string) error {
		solution, err := solvers[operands[0]](board)
		if err == nil {
			_, err = fmt.Fprintln(p.stdout, solution)
		}
		return err
	}
	if operands[1] != "-" {
		return answer(strings.TrimSpace(operands[1]))
	}
	return p.eachLine(ctx, answer)
}

// eachLine stops at the first bad line, so that every answer lines up with its board.
func (p *program) eachLine(ctx context.Context, answer func(string) error) error {
	finished := make(chan error, 1)
	go func() { // a read cannot be interrupted
		lines := bufio.NewScanner(textfile.Decode(p.stdin))
		lines.Buffer(nil, maxSquares+64)
		n := 1
		for ; lines.Scan(); n++ {
			if board := strings.TrimSpace(lines.Text()); board != "" {
				if err := answer(board); err != nil {
					finished <- fmt.Errorf("line %d: %w", n, err)
					return
				}
			}
		}
		if errors.Is(lines.Err(), bufio.ErrTooLong) {
			finished <- fmt.Errorf("line %d: %w", n, errTooLong)
			return
		}
		finished <- lines.Err()
	}()
	select {
	case err := <-finished:
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}

func solveLOL(written string) (string, error) {
	size, err := strconv.Atoi(written)
	if size > maxSquares || len(written) > maxSquares {
		return "", errTooLong
	}
	if err == nil {
		written = string(lol.EmptyBoard(max(size, 0)))
	}
	board, err := lol.ParseBoard(written)
	if err != nil {
		return "", err
	}
	value, move := lolai.Solve(board)
	if board.Over() {
		return value.String() + " -", nil
	}
	return value.String() + " " + move.String(), nil
}

func solveTicTacToe(written string) (string, error) {
	board, err := tictactoe.ParseBoard(written)
	if err != nil {
		return "", err
	}
	value, square := tictactoeai.Solve(board)
	if board.Over() {
		return value.String() + " -", nil
	}
	return value.String() + " " + square.String(), nil
}

func (p *program) solveMastermind(ctx context.Context, args []string) error {
	rules, flags := mastermind.Rules(), p.newFlags()
	colors := flags.Int("colors", rules.Dimensions[0].Default, "")
	pegs := flags.Int("pegs", rules.Dimensions[1].Default, "")
	strategy := flags.String("strategy", string(mastermindai.Knuth), "")
	secret := flags.String("secret", "", "")
	operands, err := parseFlags(flags, args)
	if err != nil {
		return err
	}
	level, shape := game.Level(*strategy), mastermind.Shape{Colors: *colors, Pegs: *pegs}
	state, err := rules.Replay(game.Setup{*colors, *pegs, rules.Dimensions[2].Max}, nil)
	switch {
	case err != nil:
		return usageError(err.Error())
	case len(operands) > 0:
		return usageError("solve mastermind takes only flags, such as --secret 0012")
	case level != mastermindai.Knuth && level != mastermindai.Best:
		return usageError("the strategy is knuth or best")
	case level == mastermindai.Best && !mastermindai.Optimal(shape, nil):
		p.warn("no optimal strategy is known for this size, so best looks one step ahead")
	}
	if *secret == "" {
		return p.breakEveryCode(ctx, shape, level)
	}
	if state, err = state.Play(game.Move(*secret)); err != nil {
		return usageError(fmt.Sprintf("the secret must be %d digits from 0 to %d", *pegs, *colors-1))
	}
	return p.breakCode(ctx, state, level)
}

func (p *program) breakEveryCode(ctx context.Context, shape mastermind.Shape, level game.Level) error {
	tally, err := mastermindai.PlayAll(ctx, shape, level)
	if err == nil {
		_, err = fmt.Fprintf(p.stdout, "pegs=%d colors=%d strategy=%s codes=%d total=%d worst=%d mean=%.3f\n",
			shape.Pegs, shape.Colors, level, shape.Count(), tally.Total, tally.Worst, float64(tally.Total)/float64(shape.Count()))
	}
	return err
}

func (p *program) breakCode(ctx context.Context, state game.State, level game.Level) error {
	for state.SeenBy(mastermind.Breaker).Outcome() == game.Undecided {
		guess, err := mastermindai.Computer{}.Move(ctx, state.SeenBy(mastermind.Breaker), level, nil)
		if err != nil {
			return err
		}
		if state, err = state.Play(guess); err != nil {
			return err
		}
		board := state.SeenBy(mastermind.Breaker).(mastermind.Board)
		last := len(board.Rows) - 1
		clue, left := board.Rows[last].Clue, mastermindai.Remaining(board.Shape, board.Rows)[last]
		if _, err := fmt.Fprintf(p.stdout, "%s ⚫%d ⚪%d left=%d\n", guess, clue.Black, clue.White, left); err != nil {
			return err
		}
	}
	return nil
}
