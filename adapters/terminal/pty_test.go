//go:build unix

package terminal_test

import (
	"bufio"
	"regexp"
	"strings"
	"testing"

	"github.com/creack/pty"

	"lolbot/adapters/chat"
	"lolbot/adapters/internal/testkit/bottest"
	"lolbot/adapters/terminal"
)

var escapes = regexp.MustCompile(`\x1b\[[0-9;?]*[A-Za-z]|\r`)

// onARealTerminal returns a function that types a line, and returns all that is shown until the next prompt.
func onARealTerminal(t *testing.T) func(line string) string {
	t.Setenv("TERM", "xterm")
	t.Setenv("NO_COLOR", "")
	keyboard, device, err := pty.Open()
	if err != nil {
		t.Fatal(err)
	}
	bot, ended := chat.New(bottest.Config(t)), make(chan error)
	go func() { ended <- terminal.Play(t.Context(), bot, device, device) }()
	t.Cleanup(func() {
		if err := <-ended; err != nil {
			t.Error(err)
		}
		_, _ = keyboard.Close(), device.Close()
	})
	screen, prompt := bufio.NewReader(keyboard), regexp.MustCompile(`\n[^\n]*(\]:|Player>) $`)
	untilPrompt := func() (shown string) {
		for !prompt.MatchString(escapes.ReplaceAllString(shown, "")) {
			r, _, err := screen.ReadRune()
			if err != nil {
				t.Fatalf("%v after %q", err, shown)
			}
			shown += string(r)
		}
		return shown
	}
	untilPrompt()
	return func(line string) string {
		if _, err := keyboard.WriteString(line + "\r"); err != nil {
			t.Fatal(err)
		}
		return untilPrompt()
	}
}

func TestARealTerminalShowsEachMovesBoardWithXForEmpty(t *testing.T) {
	answer := onARealTerminal(t)
	for _, line := range []string{"lol", "1", "hard", "7", "4"} {
		answer(line)
	}
	shown := answer("L")
	var boards []string
	for _, row := range regexp.MustCompile(`(?m)^(?: *\[?[xLO]\]?){7} *$`).FindAllString(escapes.ReplaceAllString(shown, ""), -1) {
		boards = append(boards, strings.NewReplacer(" ", "", "[", "", "]", "").Replace(row))
	}
	if len(boards) != 2 || boards[0] != "xxxLxxx" || strings.Count(boards[1], "x") != 5 {
		t.Errorf("the boards are %q in\n%s", boards, shown)
	}
	if !strings.Contains(shown, "\x1b[1;36m[L]") {
		t.Errorf("no colour is in %q", shown)
	}
}

func TestARealTerminalDrawsFourClueOrbs(t *testing.T) {
	answer := onARealTerminal(t)
	answer("/mastermind 6")
	if shown := escapes.ReplaceAllString(answer("0011"), ""); !regexp.MustCompile(`🔴🔴🟠🟠 0011 ⚫\d ⚪\d  [●○·]{4}\n`).MatchString(shown) {
		t.Errorf("got\n%s", shown)
	}
}
