package text

import (
	"slices"
	"strings"
	"testing"

	"lolbot/game/match"
)

func TestAnArgumentIsNeverMarkup(t *testing.T) {
	got := Phrase("*Hi {2}*, send `/{1} help` or `x`.").With(Of("lol"), Of("*`{1}"))
	want := Text{{Style: Bold, Text: "Hi *`{1}"}, {Text: ", send "}, {Style: Command, Text: "/lol help"}, {Text: " or "}, {Style: Code, Text: "x"}, {Text: "."}}
	if !slices.Equal(Text{}.appendBetween("", "", got...), want) {
		t.Errorf("got %#v", got)
	}
}

func TestANameIsOneShortLineThatKeepsItsDirectionToItself(t *testing.T) {
	const scotland = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
	for name, want := range map[string]string{
		"Ann \n\tLee":                 "Ann Lee",
		"\u202eevil\x1b\u200f":        "evil",
		"\u200b":                      "👤",
		"\u3164\u2800":                "👤",
		"":                            "?",
		"שרה":                         "\u2068שרה\u2069",
		"👩\u200d🚀":                    "👩\u200d🚀",
		"گل\u200cناز":                 "\u2068گل\u200cناز\u2069",
		"a" + scotland:                "a" + scotland,
		strings.Repeat("🇩🇪", 20):      strings.Repeat("🇩🇪", 15) + "…",
		strings.Repeat(scotland, 5):   strings.Repeat(scotland, 4) + "…",
		strings.Repeat("e\u0301", 20): strings.Repeat("e\u0301", 15) + "…",
		strings.Repeat("🎲", 64):       strings.Repeat("🎲", 31) + "…",
	} {
		if got := NameOf(match.Person{Name: name}).String(); got != want {
			t.Errorf("%q became %q", name, got)
		}
	}
}
