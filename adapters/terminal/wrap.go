package terminal

import (
	"regexp"
	"strings"

	"github.com/rivo/uniseg"
)

var (
	spacedWord = regexp.MustCompile(` *[^ ]+| +`)
	inkCode    = regexp.MustCompile("\x1b\\[[0-9;]*m")
)

// wrap breaks lines between words so that they fit a window, unless columns is 0.
// An indented line stays indented, and a word that cannot fit stays whole.
func wrap(s string, columns int) string {
	if columns == 0 {
		return s
	}
	lines := strings.Split(s, "\n")
	for i, line := range lines {
		indent := line[:len(line)-len(strings.TrimLeft(line, " "))]
		var wrapped strings.Builder
		used := 0
		for _, word := range spacedWord.FindAllString(line, -1) {
			if used > 0 && used+widthOf(word) > columns {
				wrapped.WriteString("\n")
				word, used = indent+strings.TrimLeft(word, " "), 0
			}
			wrapped.WriteString(word)
			used += widthOf(word)
		}
		lines[i] = wrapped.String()
	}
	return strings.Join(lines, "\n")
}

// widthOf returns how many columns s takes on a terminal.
func widthOf(s string) int { return uniseg.StringWidth(inkCode.ReplaceAllString(s, "")) }
