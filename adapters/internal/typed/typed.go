// Package typed reads text as people type it on any keyboard. Every command,
// move and answer passes through it.
package typed

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

var nameAndValue = regexp.MustCompile(`\s*[:=]\s*`)

// Words returns the words of a text in lower case, with plain digits and no
// punctuation round them. The name in "name:value" or "name=value" keeps a colon.
func Words(text string) []string {
	// NFKC turns full-width, raised and circled characters into plain ones.
	text = strings.Map(plainRune, norm.NFKC.String(text))
	if strings.ContainsAny(text, ":=") {
		text = nameAndValue.ReplaceAllString(text, ": ")
	}
	var words []string
	for word := range strings.FieldsFuncSeq(text, separates) {
		if word = inLatin(trim(word)); word != "" {
			words = append(words, strings.ReplaceAll(word, "🔟", "10"))
		}
	}
	return words
}

func separates(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;、،؛", r) }

func plainRune(r rune) rune {
	const keycap = '\u20e3'
	if r <= unicode.MaxASCII {
		return unicode.ToLower(r)
	}
	if r == keycap || unicode.In(r, unicode.Cf, unicode.Variation_Selector) {
		return -1
	}
	if digit, ok := digitOf(r); ok {
		return '0' + digit
	}
	return unicode.ToLower(r)
}

// numerals are the digits, from 0, that Unicode does not class as decimal.
var numerals = [][]rune{[]rune("⓿❶❷❸❹❺❻❼❽❾"), []rune("🄋➀➁➂➃➄➅➆➇➈"), []rune("🄌➊➋➌➍➎➏➐➑➒"), []rune("〇一二三四五六七八九")}

func digitOf(r rune) (rune, bool) {
	if unicode.IsDigit(r) { // each script's digits are a run of ten, from zero
		zero := r
		for unicode.IsDigit(zero - 1) {
			zero--
		}
		return (r - zero) % 10, true
	}
	for _, run := range numerals {
		for digit, numeral := range run {
			if numeral == r {
				return rune(digit), true
			}
		}
	}
	return 0, false
}

// trim keeps the slash of a command, the sign of a number and the colon of a name.
func trim(word string) string {
	ornament := func(r rune) bool { return unicode.IsPunct(r) || strings.ContainsRune("`<>~|", r) }
	word = strings.TrimLeftFunc(word, func(r rune) bool { return ornament(r) && r != '/' && r != '-' })
	if len(word) < 2 || !unicode.IsDigit(rune(word[1])) {
		word = strings.TrimLeft(word, "-")
	}
	return strings.TrimRightFunc(word, func(r rune) bool { return ornament(r) && r != ':' })
}

// lookAlikes pairs the letters that look Latin, in either case, with those that they look like.
var lookAlikes = strings.NewReplacer(strings.Fields(`
	а a в b с c е e н h і i ј j к k ӏ l м m о o р p ѕ s т t х x у y
	α a β b ε e η h ι i κ k μ m ν n ο o ρ p τ t χ x υ y ζ z
	օ o լ l ı i 🅰 a 🅱 b 🅾 o ⭕ o ◯ o ✕ x ❌ x`)...)

// inLatin leaves alone a word that is truly of another script.
func inLatin(word string) string {
	foreign := func(r rune) bool { return r > unicode.MaxASCII }
	if !strings.ContainsFunc(word, foreign) {
		return word
	}
	if latin := lookAlikes.Replace(word); !strings.ContainsFunc(latin, foreign) {
		return latin
	}
	return word
}

// Nearest returns the name that a word is a slip for, if it is near one.
func Nearest(word string, names []string) (nearest string, ok bool) {
	fewest := min(2, len(word)/3) + 1
	for _, name := range names {
		if d := slips([]rune(word), []rune(name)); d < fewest {
			nearest, fewest, ok = name, d, true
		}
	}
	return nearest, ok
}

// slips counts the letters that must be added, dropped, changed or swapped to make one word the other.
func slips(a, b []rune) int {
	d := make([][]int, len(a)+1)
	for i := range d {
		d[i] = make([]int, len(b)+1)
		for j := range d[i] {
			switch {
			case i == 0 || j == 0:
				d[i][j] = i + j
			case a[i-1] == b[j-1]:
				d[i][j] = d[i-1][j-1]
			case i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1]:
				d[i][j] = 1 + min(d[i-2][j-2], d[i-1][j], d[i][j-1])
			default:
				d[i][j] = 1 + min(d[i-1][j-1], d[i-1][j], d[i][j-1])
			}
		}
	}
	return d[len(a)][len(b)]
}
