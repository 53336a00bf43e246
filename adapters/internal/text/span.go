// Package text is what the bot says, before any platform's markup. A person's
// name is a span of its own, so an adapter can keep it from formatting or pinging.
package text

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"lolbot/game/match"
)

// A Style says how to show a span.
type Style uint8

// The styles.
const (
	Plain Style = iota
	Bold
	Code
	Block   // whole lines in a fixed-width font
	Command // something to type, starting with a slash
	Name    // a person, who is not notified
	Ping    // a person, who is
	Place
	// Diagram is fixed-width lines that show what the buttons do, with the line
	// break that sets them apart. It is left out where there are buttons.
	Diagram
	Link // a URL, as it is
	Time // a moment, which a platform may show in its reader's zone
)

// A Part says which part of a message's board a span shows, so that a platform can draw the board in its stead.
type Part uint8

// The parts. The zero Part is none.
const (
	Ruler         Part = iota + 1 // the lines that number the squares
	Squares                       // the board as it is
	SquaresBefore                 // the board before the last move
)

// A Span is a run of text in one style.
type Span struct {
	Style Style
	Part  Part
	Text  string
	User  match.UserID  // of a Name or Ping, unless only their handle is known
	Place match.PlaceID // of a Place
	Unix  int64         // of a Time

	origin *origin // of the run of spans that starts here, if it can be translated
}

// Text is a list of spans.
type Text []Span

// String returns the text with no styles.
func (t Text) String() string {
	if len(t) == 1 {
		return t[0].Text
	}
	var s strings.Builder
	for _, span := range t {
		s.WriteString(span.Text)
	}
	return s.String()
}

// In returns s, exactly as it is, in a style.
func In(style Style, s string) Text { return Text{{Style: style, Text: s}} }

// As returns the text as a part of a board.
func (t Text) As(part Part) Text {
	marked := slices.Clone(t)
	for i := range marked {
		marked[i].Part = part
	}
	return marked
}

// Of returns s, exactly as it is.
func Of(s string) Text { return In(Plain, s) }

// Int returns n, with commas between thousands so that it never looks like a code.
func Int(n int) Text {
	digits := strconv.Itoa(n)
	for i := len(digits) - 3; i > 0 && n > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return Text{{Text: digits, origin: &origin{kind: number, number: n, spans: 1}}}
}

// TimeOf returns a moment, to the minute.
func TimeOf(t time.Time) Text {
	return Text{{Style: Time, Text: t.UTC().Format("2 Jan 15:04 UTC"), Unix: t.Unix()}}
}

// Join puts sep between the parts that are not empty.
func Join(sep string, parts ...Text) Text {
	size := len(parts)
	for _, part := range parts {
		size += len(part)
	}
	joined := make(Text, 0, size)
	for _, part := range parts {
		if len(joined) > 0 && len(part) > 0 {
			joined = append(joined, Span{Text: sep})
		}
		joined = append(joined, part...)
	}
	return joined
}

// Lines puts each part on a line of its own.
func Lines(parts ...Text) Text { return Join("\n", parts...) }

// Paragraphs puts an empty line between the parts.
func Paragraphs(parts ...Text) Text { return Join("\n\n", parts...) }

// Sentences puts a space between the parts.
func Sentences(parts ...Text) Text { return Join(" ", parts...) }

// List writes "1, 2 and 3".
func List(parts ...Text) Text {
	if last := len(parts) - 1; last > 0 {
		return sayAnd.With(Join(", ", parts[:last]...), parts[last])
	}
	return Join("", parts...)
}
