package terminal

import (
	"strings"

	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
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
	tray    ink = "30;47" // on which a black orb is black, and a white one white
)

var (
	styleInks  = map[text.Style]ink{text.Bold: bold, text.Code: cyan, text.Command: cyan}
	letterInks = map[rune]ink{'L': bold + ";" + cyan, 'X': bold + ";" + cyan, 'O': bold + ";" + magenta, '●': tray, '○': tray, '·': tray}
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

// message returns a message's text. A window gets each board drawn square by square,
// with the last moves marked. A pipe gets a ruler over each board as a word.
func (l look) message(m view.Message) string {
	var s strings.Builder
	for _, span := range m.Text {
		switch {
		case m.Board != nil && l.width == 0 && span.Part == text.SquaresBefore:
			s.WriteString(m.Board.Ruler + span.Text)
		case m.Board == nil || l.width == 0 || span.Part == 0:
			s.WriteString(l.text(text.Text{span}))
		case span.Part == text.SquaresBefore:
			s.WriteString("\n" + l.board(m.Board.Before) + "\n")
		case span.Part == text.Squares:
			s.WriteString("\n" + l.board(m.Board.Squares) + "\n")
		}
	}
	return s.String()
}
