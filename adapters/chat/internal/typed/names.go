package typed

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// spellings has the letters that keyboards write in more than one way.
var spellings = strings.NewReplacer("ß", "ss", "đ", "d", "ł", "l", "ı", "i", "ي", "ی", "ك", "ک")

// Bare returns a text as [Words] reads it, without spaces or accents.
func Bare(text string) string {
	return spellings.Replace(strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return r
	}, norm.NFD.String(strings.Join(Words(text), ""))))
}

// InEnglish translates the last words, if they are a row of two or more names.
// English gives each name's translation. Digits and symbols may stand between
// them, and spaces count for nothing, since some scripts have none.
func InEnglish(words []string, english map[string]string) []string {
	bare := map[string]string{}
	for name, translation := range english {
		bare[Bare(name)] = translation
	}
	for from := range words {
		var rest string
		for _, word := range words[from:] {
			rest += Bare(word)
		}
		if row, names := readRow(rest, bare); names >= 2 {
			return slices.Concat(words[:from], row)
		}
	}
	return words
}

// readRow returns the pieces of s and how many are names, or nothing if a letter is left over.
func readRow(s string, english map[string]string) (row []string, names int) {
	for s != "" {
		longest := ""
		for name := range english {
			if len(name) > len(longest) && strings.HasPrefix(s, name) {
				longest = name
			}
		}
		switch r, size := utf8.DecodeRuneInString(s); {
		case longest != "":
			row, names, s = append(row, english[longest]), names+1, s[len(longest):]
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
