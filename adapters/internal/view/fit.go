package view

import (
	"slices"
	"strings"
	"unicode"
)

// A phone's row of buttons, in pixels, where all share it equally and a label that is too wide is cut.
const rowWidth, gap, padding = 310, 4, 4

// Fit is [Pad.Wrap] for such a phone: it puts fewer in each row until every label is
// whole. Below two, only the rows that need it are broken, or one label would double the height.
func (p Pad) Fit(width int) (fitted [][]Button) {
	rows := p.Wrap(width)
	if !slices.ContainsFunc(rows, Cuts) {
		return rows
	} else if width > 2 {
		return p.Fit(width - 1)
	}
	for _, row := range rows {
		if Cuts(row) {
			fitted = slices.AppendSeq(fitted, slices.Chunk(row, 1))
		} else {
			fitted = append(fitted, row)
		}
	}
	return fitted
}

// Cuts reports whether a label in a row is too wide for its share.
func Cuts(row []Button) bool {
	room := float64(rowWidth+gap)/float64(len(row)) - gap - padding
	return slices.ContainsFunc(row, func(b Button) bool { return widthOf(b.Label.String()) > room })
}

// widthOf estimates a label in a sans-serif of 15 pixels.
func widthOf(label string) (width float64) {
	for _, r := range label {
		switch {
		case strings.ContainsRune("iíìïıjlłіїI.,'’!:|()[] -", r):
			width += 4.4
		case strings.ContainsRune("frt⁰¹²³⁴⁵⁶⁷⁸⁹«»‹›", r):
			width += 5.9
		case strings.ContainsRune("mwMWжмфшщыюЖМФШЩЫЮ", r):
			width += 12.8
		case unicode.IsUpper(r):
			width += 10
		case r <= unicode.MaxLatin1 || unicode.Is(unicode.Latin, r) || r == '–' || r == '▸':
			width += 8.5
		case unicode.In(r, unicode.Mn, unicode.Cf):
		case unicode.In(r, unicode.Cyrillic, unicode.Arabic):
			width += 8.8
		case unicode.Is(unicode.Devanagari, r):
			width += 9
		case strings.ContainsRune("✓✕◯★⌫", r) || unicode.IsLetter(r) || unicode.IsPunct(r):
			width += 15
		default: // an emoji
			width += 19
		}
	}
	return width
}
