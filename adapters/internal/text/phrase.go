package text

import "strings"

// A Phrase is a whole sentence or label, ready to be translated. It may hold
// *bold*, `code`, a `/command` and the placeholders {1} to {9}.
type Phrase string

const maxArguments = 9

// With returns the phrase with its placeholders filled, in English until it is
// translated. An argument is never read as markup, and its plain spans take the
// style around them.
func (p Phrase) With(args ...Text) Text {
	size := 1 + strings.Count(string(p), "*") + strings.Count(string(p), "`")
	for _, arg := range args {
		size += len(arg) + 1
	}
	return make(Text, 0, size).appendFilled(p, args).from(origin{kind: phrase, phrase: p, args: args})
}

func (t Text) appendFilled(p Phrase, args []Text) Text {
	style := Plain
	for rest := string(p); rest != ""; {
		i := strings.IndexAny(rest, "*`{")
		if i < 0 {
			return t.add(Span{Style: style, Text: rest})
		}
		t = t.add(Span{Style: style, Text: rest[:i]})
		mark := rest[i]
		rest = rest[i+1:]
		switch {
		case mark == '{':
			for _, span := range args[rest[0]-'1'] {
				if span.origin = nil; span.Style == Plain {
					span.Style = style
				}
				t = t.add(span)
			}
			rest = rest[len("1}"):]
		case style != Plain:
			style = Plain
		case mark == '*':
			style = Bold
		case strings.HasPrefix(rest, "/"):
			style = Command
		default:
			style = Code
		}
	}
	return t
}

// add merges neighbours of one style, so that `/{1} help` is one command.
func (t Text) add(span Span) Text {
	last := len(t) - 1
	switch {
	case span.Text == "":
		return t
	case last >= 0 && t[last].Style == span.Style && (span.Style == Bold || span.Style == Code || span.Style == Command):
		t[last].Text += span.Text
		return t
	}
	return append(t, span)
}

// A Refusal is an error that is written for the player.
type Refusal struct{ Text Text }

func (r Refusal) Error() string { return r.Text.String() }

// Is lets a refusal be a sentinel, though == cannot compare two.
func (r Refusal) Is(target error) bool {
	other, ok := target.(Refusal)
	return ok && r.Error() == other.Error()
}

// Refuse returns the filled phrase as a [Refusal].
func (p Phrase) Refuse(args ...Text) error { return Refusal{p.With(args...)} }
