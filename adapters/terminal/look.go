package terminal

import (
	"slices"
	"strings"

	"lolbot/adapters/chat"
	"lolbot/adapters/internal/picture"
	"lolbot/adapters/internal/text"
)

// A look is how the output shows things. The zero look is that of a pipe.
type look struct {
	width  int
	colour bool
}

// An ink is the parameters of an escape sequence. These use the terminal's own
// palette, so that they suit a light theme and a dark one.
type ink string

const (
	bold    ink = "1"
	faint   ink = "2"
	cyan    ink = "36"
	magenta ink = "35"
	lit     ink = "1;7;32"
)

var (
	styleInks  = map[text.Style]ink{text.Bold: bold, text.Code: cyan, text.Command: cyan}
	letterInks = map[rune]ink{'L': bold + ";" + cyan, 'X': bold + ";" + cyan, 'O': bold + ";" + magenta}
)

func (l look) paint(i ink, s string) string {
	if !l.colour || i == "" || s == "" {
		return s
	}
	return "\x1b[" + string(i) + "m" + s + "\x1b[0m"
}

func (l look) text(t text.Text) string {
	var s strings.Builder
	for _, span := range t {
		if span.Style != text.Diagram {
			s.WriteString(l.paint(styleInks[span.Style], span.Text))
			continue
		}
		for _, r := range span.Text {
			s.WriteString(l.paint(letterInks[r], string(r)))
		}
	}
	return s.String()
}

// message returns a message's text. A pictured board is written there as a ruler
// and a word, after perhaps another word for the move before.
func (l look) message(m chat.Message) string {
	board, pictured := m.Image.Picture.(picture.Board)
	ruler := slices.IndexFunc(m.Text, func(span text.Span) bool { return span.Style == text.Diagram })
	if !pictured || ruler < 0 || ruler == len(m.Text)-1 { // a board in words has no ruler
		return l.text(m.Text)
	}
	before, after := slices.Clone(m.Text[:ruler]), m.Text[ruler+2:]
	earlier := wordOnItsOwnLine(before)
	if l.width == 0 {
		if earlier >= 0 {
			before = slices.Insert(before, earlier, m.Text[ruler])
		}
		return before.String() + m.Text[ruler:].String()
	}
	if earlier >= 0 { // the spaced board marks both moves
		before = slices.Delete(before, earlier, min(earlier+2, len(before))) // with its line break
	}
	return l.text(before) + "\n" + l.board(board) + "\n" + l.text(after)
}

// wordOnItsOwnLine returns the index of an earlier board, or -1. A word within a sentence is none.
func wordOnItsOwnLine(t text.Text) int {
	for i, span := range t {
		if span.Style == text.Code && strings.HasSuffix(t[:i].String(), "\n") && strings.HasPrefix(t[i+1:].String(), "\n") {
			return i
		}
	}
	return -1
}
