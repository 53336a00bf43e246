package terminal

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"lolbot/adapters/internal/text"
)

var raisedLabel = regexp.MustCompile(`([A-Z])([⁰¹²³⁴-⁹]+)`)

// withTypedMoves writes a move that is named by its button, such as L³, as it is typed.
func withTypedMoves(t text.Text) text.Text {
	t = slices.Clone(t)
	for i, span := range t {
		if span.Style == text.Plain {
			t[i].Text = raisedLabel.ReplaceAllStringFunc(span.Text, func(label string) string {
				return norm.NFKC.String(raisedLabel.ReplaceAllString(label, "$2 $1"))
			})
		}
	}
	return t
}

// withoutCode drops an invitation's last paragraph, which says how to join from another chat.
func withoutCode(t text.Text) text.Text {
	code := slices.IndexFunc(t, func(span text.Span) bool {
		return span.Style == text.Command && strings.HasPrefix(span.Text, "/join ")
	})
	for i := code - 1; i >= 0; i-- {
		if strings.HasPrefix(t[i:].String(), "\n\n") {
			return t[:i]
		}
	}
	return t
}
