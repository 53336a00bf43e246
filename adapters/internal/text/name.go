package text

import (
	"slices"
	"strings"
	"unicode"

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
	const joiner = '\u200d' // part of many emoji and scripts
	var kept []rune
	rightToLeft := false
	for _, r := range strings.Join(strings.Fields(s), " ") {
		if len(kept) == maxNameRunes {
			kept[maxNameRunes-1] = '…'
			break
		}
		if r < unicode.MaxASCII && unicode.IsPrint(r) {
			kept = append(kept, r)
		} else if r == joiner || !unicode.In(r, unicode.Cc, unicode.Cf) {
			kept = append(kept, r)
			rightToLeft = rightToLeft || unicode.In(r, unicode.Arabic, unicode.Hebrew, unicode.Syriac, unicode.Thaana, unicode.Nko)
		}
	}
	switch name := strings.TrimSpace(string(kept)); {
	case !strings.ContainsFunc(name, draws):
		return Nameless
	case rightToLeft:
		return "\u2068" + name + "\u2069" // isolates its direction
	default:
		return name
	}
}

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
