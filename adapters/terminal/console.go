package terminal

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"golang.org/x/term"

	"lolbot/adapters/chat"
)

// A console reads and prints lines.
type console struct {
	in       *bufio.Reader
	out      io.Writer
	keyboard int   // the input's file descriptor if it is a terminal, or else -1
	err      error // the first from printing
}

func newConsole(in io.Reader, out io.Writer) *console {
	c := &console{in: bufio.NewReader(in), out: out, keyboard: -1}
	if f, ok := in.(*os.File); ok && term.IsTerminal(int(f.Fd())) {
		c.keyboard = int(f.Fd())
	}
	return c
}

func (c *console) print(s string) {
	if c.err == nil {
		_, c.err = io.WriteString(c.out, s)
	}
}

func (c *console) say(line string) { c.print(line + "\n") }

// ask returns the next line, or [io.EOF] at the end of the input or a word for quitting.
func (c *console) ask(ctx context.Context, prompt string, secret bool) (string, error) {
	if secret {
		prompt = askSecret + prompt
	}
	if c.print(prompt); c.err != nil {
		return "", c.err
	}
	if state, err := term.GetState(c.keyboard); err == nil && secret {
		defer term.Restore(c.keyboard, state) //nolint:errcheck // for an interrupt while echo is off
	}
	type result struct {
		line string
		err  error
	}
	read := make(chan result, 1)
	go func() { // a read cannot be interrupted
		line, err := c.readLine(secret)
		read <- result{strings.TrimSpace(strings.TrimPrefix(line, "\ufeff")), err}
	}()
	var r result
	select {
	case r = <-read:
	case <-ctx.Done():
		r.err = ctx.Err()
	}
	if secret || r.err != nil {
		c.say("")
	} else if c.keyboard < 0 {
		c.say(strings.ToValidUTF8(r.line, "?")) // so that piped play reads like typed play
	}
	if slices.Contains(wordsQuit, strings.ToLower(strings.TrimPrefix(r.line, "/"))) {
		return "", io.EOF
	}
	return r.line, r.err
}

func (c *console) readLine(secret bool) (string, error) {
	if secret && c.keyboard >= 0 {
		line, err := term.ReadPassword(c.keyboard)
		return string(line), err
	}
	line, err := c.in.ReadString('\n')
	if errors.Is(err, io.EOF) && line != "" {
		err = nil
	}
	return line, err
}

// sayChoices says what can be typed in place of pressing a message's buttons.
func (c *console) sayChoices(r chat.Reply) {
	var words []string
	for _, pad := range r.Pads {
		for _, row := range pad.Rows {
			for _, b := range row.Buttons {
				if pad.Typed == "" && b.Acts() {
					words = append(words, wordFor(b))
				}
			}
		}
	}
	if example := typedExample(r); example != "" {
		c.say(fmt.Sprintf(sayMoveOr, example, strings.Join(words, ", ")))
	} else if words != nil {
		c.say(fmt.Sprintf(sayOneOf, strings.Join(words, ", ")))
	}
}

// wordFor adds the label to an action that does not speak for itself.
func wordFor(b chat.Button) string {
	action, label := string(b.Action), strings.ToLower(b.Label)
	if strings.Contains(action, label) || strings.Contains(label, action) {
		return action
	}
	return action + " (" + b.Label + ")"
}

func typedExample(r chat.Reply) string {
	if len(r.Pads) == 0 {
		return ""
	}
	return r.Pads[0].Typed
}
