package terminal

import (
	"errors"
	"io"
	"slices"
	"strings"

	"golang.org/x/term"
)

const maxHistory = 100

// An editor reads lines from a terminal in raw mode, with editing keys and a history.
type editor struct {
	terminal *term.Terminal
	history  history
}

func newEditor(in io.Reader, out io.Writer) *editor {
	e := &editor{terminal: term.NewTerminal(keys{in, out}, "")}
	e.terminal.History = &e.history
	return e
}

// readLine returns [io.EOF] for Ctrl-C, and for Ctrl-D on an empty line.
func (e *editor) readLine(prompt string, secret bool, width int) (string, error) {
	if err := e.terminal.SetSize(width, 0); err != nil { // it has no use for the height
		return "", err
	}
	read := e.terminal.ReadLine
	if e.terminal.SetPrompt(prompt); secret {
		read = func() (string, error) { return e.terminal.ReadPassword(prompt) }
	}
	line, err := read()
	if errors.Is(err, term.ErrPasteIndicator) {
		err = nil
	}
	return line, err
}

// keys guards [term.Terminal] from escape sequences that never end.
type keys struct {
	in io.Reader
	io.Writer
}

func (k keys) Read(p []byte) (int, error) {
	if len(p) == 0 { // one has filled its buffer, and it would spin
		return 0, io.EOF
	}
	n, err := k.in.Read(p)
	if string(p[:n]) == "\x1b" { // the Esc key would swallow all up to the next letter, even Ctrl-C
		n = 0
	}
	return n, err
}

// A history is a [term.History] of the lines worth typing again, newest first.
type history struct{ lines []string }

func (h *history) Len() int        { return len(h.lines) }
func (h *history) At(i int) string { return h.lines[i] }

func (h *history) Add(line string) {
	if line = strings.TrimSpace(line); line == "" || tooLong(line) {
		return
	}
	h.remove(line)
	h.lines = slices.Insert(h.lines[:min(len(h.lines), maxHistory-1)], 0, line)
}

func (h *history) remove(line string) {
	h.lines = slices.DeleteFunc(h.lines, func(old string) bool { return old == line })
}
