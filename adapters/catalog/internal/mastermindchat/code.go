package mastermindchat

import (
	"strings"
	"unicode/utf8"

	"lolbot/adapters/internal/text"
	"lolbot/game"
	"lolbot/game/mastermind"
)

// colors is indexed by digit. A colour may be typed as its digit, its orb, its name or its initial.
var colors = [mastermind.MaxColors]struct {
	orb     string
	name    text.Phrase
	initial string
}{
	{"🔴", sayRed, "r"},
	{"🟠", sayOrange, "o"},
	{"🟡", sayYellow, "y"},
	{"🟢", sayGreen, "g"},
	{"🔵", sayBlue, "b"},
	{"🟣", sayPurple, "p"},
	{"🟤", sayBrown, "t"},
	{"🔘", saySilver, "s"},
}

// tan is brown's other name, which gives it an initial of its own.
const tan, tanDigit = "tan", 6

// MoveWords returns the names of the colours, which may be typed in any language.
func (Presenter) MoveWords() (names []text.Phrase) {
	for _, c := range colors {
		names = append(names, c.name)
	}
	return names
}

func digitOf(color int) string { return string(rune('0' + color)) }

// parseCode reads colours written in any mix of ways, with or without separators.
func parseCode(words []string) (code mastermind.Code, ok bool) {
	for _, word := range words {
		for word = strings.TrimLeft(word, separators); word != ""; word = strings.TrimLeft(word, separators) {
			color, length := firstColor(word)
			if length == 0 {
				return "", false
			}
			code, word = code+mastermind.Code(digitOf(color)), word[length:]
		}
	}
	return code, true
}

const separators = "-./|_"

// firstColor returns the colour that a word starts with, and its length in
// bytes. Names come first: "brown" is not blue, red, orange and so on.
func firstColor(word string) (color, length int) {
	if strings.HasPrefix(word, tan) {
		return tanDigit, len(tan)
	}
	for color, c := range colors {
		if strings.HasPrefix(word, string(c.name)) {
			return color, len(c.name)
		}
	}
	_, length = utf8.DecodeRuneInString(word)
	for color, c := range colors {
		if first := word[:length]; first == digitOf(color) || first == c.orb || first == c.initial {
			return color, length
		}
	}
	return 0, 0
}

// Resembles implements [present.Presenter]. Fewer than three digits are more likely
// a set-up, as in "6 4", and a long number is a code even with an 8 or 9 in it.
func (Presenter) Resembles(words []string) bool {
	const fewestPegs = 3
	if len(words) == 1 && len(words[0]) >= fewestPegs && strings.Trim(words[0], "0123456789") == "" {
		return true
	}
	code, ok := parseCode(words)
	// "6 4 10" is a set-up too: a code's pegs are all apart or all together.
	mixed := len(words) > 1 && len(words) != len(code) && strings.Trim(strings.Join(words, ""), "0123456789") == ""
	named := len(words) > 1 && !strings.ContainsAny(strings.Join(words, ""), "0123456789")
	return ok && (len(code) >= fewestPegs || named) && !mixed || hasOneSlip(words)
}

// NearlyResembles reports whether words are one run of initials or digits but for a single slip, as in "RGBX".
func (Presenter) NearlyResembles(words []string) bool {
	letters := strings.Split(strings.Join(words, ""), "")
	return len(words) == 1 && len(letters) <= mastermind.MaxPegs && hasOneSlip(letters)
}

// hasOneSlip reports whether words are a row of single colours but for one word.
func hasOneSlip(words []string) bool {
	known := 0
	for _, word := range words {
		if code, _ := parseCode([]string{word}); len(code) == 1 {
			known++
		}
	}
	return known >= 3 && known == len(words)-1
}

// ReadMove implements [present.Presenter]. The rules check the code's length.
func (p Presenter) ReadMove(words []string, seen game.View) (game.Move, error) {
	code, ok := parseCode(words)
	if !ok {
		return "", text.Refusal{Text: p.Explain(mastermind.ErrColor, seen)}
	}
	return game.Move(code), nil
}

// drawCode returns a code, or the start of one, as orbs and then as digits.
func drawCode(code mastermind.Code, shape mastermind.Shape) text.Text {
	var orbs strings.Builder
	for _, digit := range code {
		orbs.WriteString(colors[digit-'0'].orb)
	}
	missing := shape.Pegs - len(code)
	return text.Notation(text.Join(" ", text.Of(orbs.String()), text.In(text.Code, string(code)+strings.Repeat("_", missing))))
}

// nameCode returns a code as the names of its colours.
func nameCode(code mastermind.Code) text.Text {
	var names []text.Text
	for _, digit := range code {
		names = append(names, colors[digit-'0'].name.With())
	}
	return text.Join(", ", names...)
}

// palette lists a game's colours with their digits.
func palette(shape mastermind.Shape) text.Text {
	var entries []string
	for color := range shape.Colors {
		entries = append(entries, colors[color].orb+digitOf(color))
	}
	return text.Notation(text.Of(strings.Join(entries, " ")))
}
