package terminal

import (
	"bufio"
	"context"
	"errors"
	"io"
	"os"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/term"

	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
)

const (
	notTerminal  = -1 // in place of a file descriptor
	defaultWidth = 80
)

// A console reads and prints lines, as well as its two ends allow.
type console struct {
	in               *bufio.Reader
	out              io.Writer
	keyboard, window int     // the file descriptors of in and out, if they are terminals
	editor           *editor // nil unless both are, and the cursor can move
	colour           bool
	translate        func(text.Text) text.Text // into the language of the last answer
	err              error                     // the first from printing
}

func newConsole(in io.Reader, out io.Writer) *console {
	c := &console{in: bufio.NewReader(in), out: out, keyboard: descriptor(in), window: descriptor(out), translate: view.Response{}.Say}
	if c.window != notTerminal {
		var edits bool
		if edits, c.colour = abilities(os.Getenv); edits && c.keyboard != notTerminal {
			c.editor = newEditor(in, out)
		}
	}
	return c
}

func descriptor(end any) int {
	if f, ok := end.(*os.File); ok && term.IsTerminal(int(f.Fd())) {
		return int(f.Fd())
	}
	return notTerminal
}

// abilities says which escape sequences the environment lets a terminal be sent.
func abilities(getenv func(string) string) (edits, colour bool) {
	edits = getenv("TERM") != "dumb"
	return edits, edits && getenv("NO_COLOR") == ""
}

// look measures the window each time, since it may have been resized.
func (c *console) look() look {
	if c.window == notTerminal {
		return look{}
	}
	width, _, err := term.GetSize(c.window)
	if err != nil || width <= 0 {
		width = defaultWidth
	}
	return look{width: width, colour: c.colour}
}

func (c *console) print(s string) {
	if c.err == nil {
		_, c.err = io.WriteString(c.out, s)
	}
}

func (c *console) say(lines string) { c.print(wrap(lines, c.look().width) + "\n") }

func (c *console) sayText(t text.Text) { c.say(c.look().text(c.translate(t))) }

// ask returns the next line, or [io.EOF] at the end of the input or a word for quitting.
func (c *console) ask(ctx context.Context, prompt string, secret bool) (string, error) {
	if secret {
		prompt = c.translate(askSecret.With()).String() + " " + prompt
	}
	line, err := c.read(ctx, prompt, secret)
	for errors.Is(err, errTooLong) {
		c.sayText(sayTooLong.With(text.Int(maxLine)))
		line, err = c.read(ctx, prompt, secret)
	}
	if slices.Contains(wordsQuit, strings.ToLower(strings.TrimPrefix(line, "/"))) {
		return "", io.EOF
	}
	return line, err
}

// read prompts for one line, and leaves the cursor at the start of the next.
func (c *console) read(ctx context.Context, prompt string, secret bool) (string, error) {
	l := c.look()
	prompt = wrap(l.paint(bold, prompt), l.width)
	lastLine := strings.LastIndex(prompt, "\n") + 1 // the editor can redraw only one
	if c.print(prompt[:lastLine]); c.err != nil {
		return "", c.err
	}
	prompt = prompt[lastLine:]
	if state, err := term.GetState(c.keyboard); err == nil {
		defer term.Restore(c.keyboard, state) //nolint:errcheck // a terminal that has gone needs no restoring
	}
	if c.editor != nil {
		return c.readEdited(ctx, prompt, secret, l.width)
	}
	return c.readPlain(ctx, prompt, secret)
}

func (c *console) readEdited(ctx context.Context, prompt string, secret bool, width int) (string, error) {
	if _, err := term.MakeRaw(c.keyboard); err != nil {
		return "", err
	}
	line, err := await(ctx, func() (string, error) { return c.editor.readLine(prompt, secret, width) })
	if err != nil && !errors.Is(err, errTooLong) {
		c.print("\r\n")
	}
	return line, err
}

func (c *console) readPlain(ctx context.Context, prompt string, secret bool) (string, error) {
	if c.print(prompt); c.err != nil {
		return "", c.err
	}
	line, err := await(ctx, func() (string, error) {
		if secret && c.keyboard != notTerminal {
			line, err := term.ReadPassword(c.keyboard)
			return string(line), err
		}
		return readLine(c.in)
	})
	switch {
	case secret || err != nil:
		c.print("\n")
	case c.keyboard == notTerminal:
		c.print(strings.Map(harmless, line) + "\n") // so that piped play reads like typed play
	}
	return line, err
}

// harmless keeps an echo from holding escape sequences or broken UTF-8.
func harmless(r rune) rune {
	if r == unicode.ReplacementChar || unicode.IsControl(r) && r != '\t' {
		return '?'
	}
	return r
}

// forgetLine takes a line out of the history.
func (c *console) forgetLine(line string) {
	if c.editor != nil {
		c.editor.history.remove(line)
	}
}
