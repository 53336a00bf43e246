package text

import (
	"slices"
	"strings"
)

// An origin is what a run of English spans was made from.
type origin struct {
	kind   originKind
	spans  int
	phrase Phrase
	args   []Text // of a phrase, or all of a notation
	number int
}

type originKind int

const (
	phrase originKind = iota
	number
	notation
)

func (t Text) from(o origin) Text {
	if o.spans = len(t); len(t) > 0 {
		t[0].origin = &o
	}
	return t
}

// Notation marks a text that reads from left to right in every language, such as a row of pegs or a score.
func Notation(t Text) Text { return slices.Clone(t).from(origin{kind: notation, args: []Text{t}}) }

// A Language is what [Text.Translate] needs to know of one.
type Language interface {
	// Phrase returns a translation, in the form for a count, or else the phrase itself.
	Phrase(english Phrase, count int) Phrase
	Number(int) string
	Time(unix int64) string
	RightToLeft() bool
}

// leftToRight is a language within a notation.
type leftToRight struct{ Language }

func (leftToRight) RightToLeft() bool { return false }

// The marks of Unicode's bidirectional algorithm.
const (
	rightToLeftMark  = "\u200f"
	beginRightToLeft = rightToLeftMark + "\u202b" // also in an app whose paragraphs all run left to right
	endRightToLeft   = "\u202c"
	beginLeftToRight = "\u2066"
	beginOwnWay      = "\u2068"
	endIsolation     = "\u2069"
)

// Uses reports whether test holds for any of the text's phrases and its count.
func (t Text) Uses(test func(p Phrase, count int) bool) bool {
	return slices.ContainsFunc(t, func(span Span) bool {
		o := span.origin
		return o != nil && o.kind == phrase && (test(o.phrase, o.count()) || slices.ContainsFunc(o.args, func(arg Text) bool { return arg.Uses(test) }))
	})
}

// Translate returns the text in a language. What has been translated already stays as it is.
func (t Text) Translate(l Language) Text {
	if t == nil {
		return nil
	}
	size := len(t) + len(t)/4
	if l.RightToLeft() {
		size *= 2 // for the marks
	}
	return make(Text, 0, size).appendTranslated(t, l, l.RightToLeft())
}

func (t Text) appendTranslated(english Text, l Language, setsDirection bool) Text {
	for len(english) > 0 {
		span, o, spans := english[0], english[0].origin, 1
		if span.origin = nil; o != nil {
			spans = o.spans
		}
		switch {
		case o == nil && span.Style == Time:
			span.Text = l.Time(span.Unix)
			t = append(t, span)
		case o == nil:
			t = append(t, span)
		case o.kind == number:
			span.Text = l.Number(o.number)
			t = append(t, span)
		case o.kind == notation && l.RightToLeft():
			t = t.appendBetween(beginLeftToRight, endIsolation, Text{}.appendTranslated(o.args[0], leftToRight{l}, false)...)
		case o.kind == notation:
			t = t.appendTranslated(o.args[0], l, false)
		case setsDirection:
			t = t.appendRightToLeft(o.appendIn(l, make(Text, 0, spans+2)))
		default:
			t = o.appendIn(l, t)
		}
		english = english[spans:]
	}
	return t
}

// count returns the first argument that is a number, or 0.
func (o *origin) count() int {
	for _, arg := range o.args {
		if len(arg) == 1 && arg[0].origin != nil && arg[0].origin.kind == number {
			return arg[0].origin.number
		}
	}
	return 0
}

// appendIn appends the phrase to t, in a language.
func (o *origin) appendIn(l Language, t Text) Text {
	var args [maxArguments]Text
	for i, arg := range o.args[:min(len(o.args), len(args))] {
		if args[i] = arg; slices.ContainsFunc(arg, func(s Span) bool { return s.origin != nil || s.Style == Time }) {
			args[i] = make(Text, 0, len(arg)).appendTranslated(arg, l, false)
		}
	}
	return t.appendFilled(l.Phrase(o.phrase, o.count()), args[:])
}

// appendBetween appends spans between two marks, with nothing left to translate.
func (t Text) appendBetween(begin, end string, spans ...Span) Text {
	t = t.add(Span{Text: begin})
	for _, span := range spans {
		span.origin = nil
		t = append(t, span)
	}
	return t.add(Span{Text: end})
}

// appendRightToLeft sets the direction of each line of a phrase, and keeps names and notation from taking their neighbours with them.
func (t Text) appendRightToLeft(phrase Text) Text {
	t = append(t, Span{Text: beginRightToLeft})
	for _, span := range phrase {
		switch span.Style {
		case Code, Command, Time:
			t = t.appendBetween(beginLeftToRight, endIsolation, span)
		case Name, Ping, Place:
			t = t.appendBetween(beginOwnWay, endIsolation, span)
		case Link: // a mark would become a part of it
			t = t.appendBetween("", " ", span)
		default:
			span.Text = strings.ReplaceAll(span.Text, "\n", endRightToLeft+"\n"+beginRightToLeft)
			span.Text = strings.ReplaceAll(span.Text, " · ", rightToLeftMark+" · ") // or the number in "LOL · 7" would join the name
			t = append(t, span)
		}
	}
	return append(t, Span{Text: endRightToLeft})
}
