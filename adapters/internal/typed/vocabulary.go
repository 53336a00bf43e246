package typed

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// longestLabel is the most words that a label has.
const longestLabel = 6

// A Vocabulary has the words of one language that stand for English ones. Their
// accents may be left out, and spaces count for nothing, since some scripts have none.
type Vocabulary struct {
	labels   map[string][]meaning // by their bare form
	pieces   []meaning            // of which a row is made
	reserved map[string]bool
}

type meaning struct{ spelled, english string }

// Reserve keeps English words from being taken for any other.
func (v *Vocabulary) Reserve(words []string) {
	if v.reserved == nil {
		v.reserved = map[string]bool{}
	}
	for _, word := range words {
		v.reserved[strings.ToLower(word)] = true
	}
}

// AddLabel lets a button's label stand for an English word, without the symbol before it.
func (v *Vocabulary) AddLabel(label, english string) {
	if v.labels == nil {
		v.labels = map[string][]meaning{}
	}
	label = WithoutSymbol(label)
	v.labels[Bare(label)] = append(v.labels[Bare(label)], meaning{spelled(label), english})
}

// WithoutSymbol returns a label from its first letter or digit on.
func WithoutSymbol(label string) string {
	return strings.TrimLeftFunc(label, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// AddPiece is AddLabel for a word that is typed in a row with others, such as a colour.
func (v *Vocabulary) AddPiece(name, english string) {
	v.AddLabel(name, english)
	v.pieces = append(v.pieces, meaning{spelled(name), english})
}

// InEnglish translates the last words if they are a row of pieces, and else any that are a label.
func (v Vocabulary) InEnglish(words []string) []string {
	spelt := make([]string, len(words))
	for i, word := range words {
		spelt[i] = spelled(word)
	}
	var english []string
	for from := 0; from < len(words); {
		if row := v.readRow(strings.Join(spelt[from:], ""), from == len(words)-1); row != nil {
			return append(english, row...)
		}
		word, taken := v.readLabel(spelt[from:min(from+longestLabel, len(words))])
		if taken == 0 || taken == 1 && v.reserved[words[from]] {
			word, taken = words[from], 1
		}
		english, from = append(english, word), from+taken
	}
	return english
}

// readLabel returns the meaning of the longest label that some words start with, and how many it takes.
func (v Vocabulary) readLabel(spelt []string) (english string, taken int) {
	for taken = len(spelt); taken > 0; taken-- {
		typed := strings.Join(spelt[:taken], "")
		for _, label := range v.labels[withoutAccents(typed)] {
			if rest, ok := cutName(typed, label.spelled); ok && rest == "" {
				return label.english, taken
			}
		}
	}
	return "", 0
}

// readRow returns the pieces of s, with any digits and symbols between them, or nil if it is no row.
// With maySlip, one run of unknown letters among three pieces is kept, so that the mistake can be named.
func (v Vocabulary) readRow(s string, maySlip bool) (row []string) {
	names, slips, inSlip := 0, 0, false
	for s != "" && v.pieces != nil {
		english, after := v.cutPiece(s)
		r, size := utf8.DecodeRuneInString(s)
		unknown := english == "" && (unicode.IsLetter(r) || inSlip && unicode.IsMark(r))
		switch {
		case english != "":
			row, names, size = append(row, english), names+1, len(s)-len(after)
		case unknown && (!maySlip || slips == 1 && !inSlip):
			return nil
		case unknown && inSlip:
			row[len(row)-1] += s[:size]
		case unknown:
			row, slips = append(row, s[:size]), slips+1
		case !unicode.IsPunct(r):
			row = append(row, s[:size])
		}
		s, inSlip = s[size:], unknown
	}
	if names >= 3 || slips == 0 && (names == 2 || names == 1 && len(row) >= 3) {
		return row
	}
	return nil
}

// cutPiece takes the longest piece off the start of s, if it has one.
func (v Vocabulary) cutPiece(s string) (english, after string) {
	after = s
	for _, piece := range v.pieces {
		if rest, ok := cutName(s, piece.spelled); ok && len(rest) < len(after) {
			english, after = piece.english, rest
		}
	}
	return english, after
}
