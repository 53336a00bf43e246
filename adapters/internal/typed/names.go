package typed

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// spellings has the letters that keyboards write in more than one way, and
// what may be added or left out: a hyphen, and the suffix "colour" of Chinese and Japanese.
var spellings = strings.NewReplacer("ß", "ss", "đ", "d", "ł", "l", "ı", "i", "ي", "ی", "ك", "ک", "色", "", "-", "")

// Bare returns a text as [Words] reads it, without spaces or accents.
func Bare(text string) string { return withoutAccents(spelled(text)) }

func withoutAccents(spelt string) string {
	return strings.Map(func(r rune) rune {
		if isAccent(r) {
			return -1
		}
		return r
	}, spelt)
}

// spelled is [Bare] with each accent after its letter.
func spelled(text string) string {
	return spellings.Replace(norm.NFD.String(strings.Join(Words(text), "")))
}

func isAccent(r rune) bool { return unicode.Is(unicode.Mn, r) }

// cutName takes a name off the start of s. Its accents may be missing, but an
// accent that it does not have makes another word, as in Vietnamese.
func cutName(s, name string) (rest string, ok bool) {
	for _, r := range name {
		if s, ok = strings.CutPrefix(s, string(r)); !ok && !isAccent(r) {
			return "", false
		}
	}
	next, _ := utf8.DecodeRuneInString(s)
	return s, !isAccent(next)
}
