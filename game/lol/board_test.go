package lol

import (
	"regexp"
	"strings"
	"testing"
)

func TestLineFindsTheLeftmostLOL(t *testing.T) {
	for b, want := range map[Board]int{"LOL": 1, "xLOLOL": 2, "OOxLOL": 4, "LOOL": 0, "OLO": 0, "LxL": 0} {
		if square, ok := b.Line(); ok != (want > 0) || ok && square != want {
			t.Errorf("%s: square %d, %t; want square %d", b, square, ok, want)
		}
	}
}

func TestParseBoardNamesTheBadSquare(t *testing.T) {
	if _, err := ParseBoard("xL0x"); err == nil || !strings.Contains(err.Error(), "square 3") {
		t.Errorf("got %v, want an error about square 3", err)
	}
}

func FuzzParseBoard(f *testing.F) {
	for _, seed := range []string{"xLLxxxOxxL", "Xlo", "LOL", "", "xx", "x x", "xxé", "xx\xff"} {
		f.Add(seed)
	}
	wellFormed, canonical := regexp.MustCompile(`^[xXlLoO]{3,}$`), regexp.MustCompile(`^[xLO]+$`)
	f.Fuzz(func(t *testing.T, text string) {
		b, err := ParseBoard(text)
		if (err == nil) != wellFormed.MatchString(text) {
			t.Fatalf("ParseBoard(%q): error %v", text, err)
		}
		if err == nil && (!canonical.MatchString(string(b)) || !strings.EqualFold(string(b), text)) {
			t.Fatalf("ParseBoard(%q) = %q", text, b)
		}
	})
}
