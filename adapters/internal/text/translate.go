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
	args   []Text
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
func Notation(t Text) Text { return slices.Clone(t).from(origin{kind: notation}) }

// A Language is what [Text.Translate] needs to know of one.
type Language interface {
	// Phrase returns a translation, in the form for a count, or else the phrase itself.
	Phrase(english Phrase, count int) Phrase
	Number(int) string
	Time(unix int64) string
	RightToLeft() bool
}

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
func (t Text) Translate(l Language) Text { return t.translate(l, l.RightToLeft()) }

func (t Text) translate(l Language, setsDirection bool) Text {
	if t == nil {
		return nil
	}
	out := make(Text, 0, len(t))
	for ; len(t) > 0; t = t[1:] {
		span, o := t[0], t[0].origin
		switch span.origin = nil; {
		case span.Style == Time && o == nil:
			span.Text = l.Time(span.Unix)
			out = append(out, span)
		case o == nil:
			out = append(out, span)
		case o.kind == number:
			span.Text = l.Number(o.number)
			out = append(out, span)
		case o.kind == notation && l.RightToLeft():
			out, t = append(out, t[:o.spans].between(beginLeftToRight, endIsolation)...), t[o.spans-1:]
		case o.kind == notation:
			out, t = append(out, t[:o.spans].between("", "")...), t[o.spans-1:]
		case setsDirection:
			out, t = append(out, o.inLanguage(l).rightToLeft()...), t[o.spans-1:]
		default:
			out, t = append(out, o.inLanguage(l)...), t[o.spans-1:]
		}
	}
	return out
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

func (o *origin) inLanguage(l Language) Text {
	args := make([]Text, len(o.args))
	for i, arg := range o.args {
		args[i] = arg.translate(l, false)
	}
	return l.Phrase(o.phrase, o.count()).fill(args)
}

// between returns the spans between two marks, with nothing left to translate.
func (t Text) between(begin, end string) Text {
	out := make(Text, 0, len(t)+2).add(Span{Text: begin})
	for _, span := range t {
		span.origin = nil
		out = append(out, span)
	}
	return out.add(Span{Text: end})
}

// rightToLeft sets the direction of each line, and keeps names and notation from taking their neighbours with them.
func (t Text) rightToLeft() (out Text) {
	for _, span := range t {
		switch span.Style {
		case Code, Command, Time:
			out = append(out, Text{span}.between(beginLeftToRight, endIsolation)...)
		case Name, Ping, Place:
			out = append(out, Text{span}.between(beginOwnWay, endIsolation)...)
		case Link: // a mark would become a part of it
			out = append(out, Text{span}.between("", " ")...)
		default:
			span.Text = strings.ReplaceAll(span.Text, "\n", endRightToLeft+"\n"+beginRightToLeft)
			span.Text = strings.ReplaceAll(span.Text, " · ", rightToLeftMark+" · ") // or the number in "LOL · 7" would join the name
			out = append(out, span)
		}
	}
	return out.between(beginRightToLeft, endRightToLeft)
}
