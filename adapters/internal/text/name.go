package text

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"lolbot/game/match"
)

const maxNameRunes = 32

// Nameless stands in for a name that is not known.
const Nameless = "?"

// standIn is for a name that is known, but draws nothing.
const standIn = "👤"

// NameOf names a person without notifying them.
func NameOf(p match.Person) Text { return Text{{Style: Name, Text: displayName(p), User: p.ID}} }

// PlayerName is [NameOf] for someone who may have been forgotten since they played.
func PlayerName(p match.Person) Text {
	if p.ID == match.Forgotten {
		return sayForgotten.With()
	}
	return NameOf(p)
}

// PingOf names a person and notifies them.
func PingOf(p match.Person) Text {
	if p.ID == "" {
		return In(Ping, "@"+p.Handle)
	}
	return Text{{Style: Ping, Text: displayName(p), User: p.ID}}
}

// PlaceOf names a place, as well as its platform can.
func PlaceOf(id match.PlaceID) Text { return Text{{Style: Place, Text: string(id), Place: id}} }

// Quote repeats something that a person typed.
func Quote(typed string) Text { return In(Code, clean(strings.ReplaceAll(typed, "`", "'"))) }

func displayName(p match.Person) string {
	if name := clean(p.Name); name != Nameless {
		return name
	}
	if handle := clean(p.Handle); handle != Nameless || p.Name == "" {
		return handle
	}
	return standIn
}

// clean returns a short line that cannot reorder or break the text around it.
func clean(s string) string {
	name := Shorten(strings.TrimSpace(strings.Map(harmless, strings.Join(strings.Fields(s), " "))), maxNameRunes, utf8.RuneCountInString)
	switch {
	case !Draws(name):
		return Nameless
	case strings.ContainsFunc(name, runsRightToLeft):
		return beginOwnWay + name + endIsolation
	}
	return name
}

// harmless drops the invisible characters, apart from those that a script or an emoji needs.
func harmless(r rune) rune {
	const firstTag, lastTag = '\U000e0020', '\U000e007f' // spell the region of a flag, such as Scotland's
	needed := func() bool {
		return unicode.In(r, unicode.Join_Control, unicode.Prepended_Concatenation_Mark, unicode.Mongolian) || r >= firstTag && r <= lastTag
	}
	if unicode.IsControl(r) || r > unicode.MaxASCII && unicode.Is(unicode.Cf, r) && !needed() {
		return -1
	}
	return r
}

func runsRightToLeft(r rune) bool {
	return r > unicode.MaxASCII && unicode.In(r, unicode.Arabic, unicode.Hebrew, unicode.Syriac, unicode.Thaana, unicode.Nko)
}

// Shorten cuts s between two whole characters, if it is longer than most by some measure, and ends it with "…".
func Shorten(s string, most int, length func(string) int) string {
	if length(s) <= most {
		return s
	}
	room := most - length("…")
	for characters := uniseg.NewGraphemes(s); characters.Next(); {
		if room -= length(characters.Str()); room < 0 {
			start, _ := characters.Positions()
			return s[:start] + "…"
		}
	}
	return s
}

// Draws reports whether anything would be seen of a name.
func Draws(name string) bool { return strings.ContainsFunc(name, draws) }

// draws reports whether a character leaves a mark. Some letters and symbols do not.
func draws(r rune) bool {
	const brailleBlank, nullNoteHead = '\u2800', '\U0001d159'
	return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) && r != brailleBlank && r != nullNoteHead &&
		!unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r)
}

// WithoutPings returns the same words, notifying nobody.
func (t Text) WithoutPings() Text {
	quiet := slices.Clone(t)
	for i := range quiet {
		if quiet[i].Style == Ping {
			quiet[i].Style = Name
		}
		if o := quiet[i].origin; o != nil && o.args != nil {
			again := *o
			again.args = nil
			for _, arg := range o.args {
				again.args = append(again.args, arg.WithoutPings())
			}
			quiet[i].origin = &again
		}
	}
	return quiet
}

// Pings returns the spans that notify someone.
func (t Text) Pings() Text {
	var pings Text
	for _, span := range t {
		if span.Style == Ping {
			pings = append(pings, span)
		}
	}
	return pings
}

// Places lists places.
func Places(ids []match.PlaceID) Text {
	var names []Text
	for _, id := range ids {
		names = append(names, PlaceOf(id))
	}
	return Join(", ", names...)
}
