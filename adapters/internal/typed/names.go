package typed

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// spellings has the letters that keyboards write in more than one way, and
// the suffix "colour", which Chinese and Japanese may add or leave out.
var spellings = strings.NewReplacer("ß", "ss", "đ", "d", "ł", "l", "ı", "i", "ي", "ی", "ك", "ک", "色", "")

// Bare returns a text as [Words] reads it, without spaces or accents.
func Bare(text string) string {
	return strings.Map(func(r rune) rune {
		if isAccent(r) {
			return -1
		}
		return r
	}, spelled(text))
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

// InEnglish translates the last words, if they are a row with names in it.
// English gives each name's translation. Digits and symbols may stand between
// them, and spaces count for nothing, since some scripts have none.
func InEnglish(words []string, english map[string]string) []string {
	known := map[string]string{}
	for name, translation := range english {
		known[spelled(name)] = translation
	}
	for from := range words {
		var rest string
		for _, word := range words[from:] {
			rest += spelled(word)
		}
		if row, names := readRow(rest, known); names >= 2 || names == 1 && len(row) >= 3 {
			return slices.Concat(words[:from], row)
		}
	}
	return words
}

// readRow returns the pieces of s and how many are names, or nothing if a letter is left over.
func readRow(s string, english map[string]string) (row []string, names int) {
	for s != "" {
		longest, after := "", s
		for name := range english {
			if rest, ok := cutName(s, name); ok && len(rest) < len(after) {
				longest, after = name, rest
			}
		}
		switch r, size := utf8.DecodeRuneInString(s); {
		case longest != "":
			row, names, s = append(row, english[longest]), names+1, after
		case unicode.IsLetter(r):
			return nil, 0
		case unicode.IsPunct(r):
			s = s[size:]
		default:
			row, s = append(row, s[:size]), s[size:]
		}
	}
	return row, names
}
