package terminal

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/typed"
	"lolbot/adapters/internal/view"
	"lolbot/game/match"
)

// A screen is a printed message, whose buttons are pressed by typing a word.
type screen struct {
	view.Reply
	id match.MessageID
}

// buttons returns those of the pads for making a move, or those of the others.
func (s screen) buttons(moves bool) []view.Button {
	var buttons []view.Button
	for _, pad := range s.Pads {
		if (pad.Typed != "") == moves {
			for _, row := range pad.Rows {
				buttons = append(buttons, row.Buttons...)
			}
		}
	}
	return buttons
}

// offers returns the buttons, moves apart, that make sense at a keyboard.
func (s screen) offers() []view.Button {
	return slices.DeleteFunc(s.buttons(false), func(b view.Button) bool {
		own, _ := b.Split()
		sharesHere := b.Action == view.Share && s.Private              // everyone here has seen it
		isCommand := own == view.MenuSubject || own == view.TabSubject // which can be typed at any time
		return !b.Acts() || sharesHere || isCommand || b.Action == view.Fill || b.Action == view.Open || b.Action == view.Peek
	})
}

// example returns a move that could be typed, if the screen takes one.
func (s screen) example() string {
	if len(s.Pads) == 0 {
		return ""
	}
	return s.Pads[0].Typed
}

// live reports whether there is anything to type.
func (s screen) live() bool { return s.example() != "" || len(s.offers()) > 0 }

// offer returns the button with an action, whatever its subject.
func (s screen) offer(action view.Action) (view.Button, bool) {
	for _, b := range s.offers() {
		if _, own := b.Split(); own == action {
			return b, true
		}
	}
	return view.Button{}, false
}

func (s screen) isCard() bool {
	_, ok := s.offer(view.Options)
	return ok
}

var (
	letterFirst = regexp.MustCompile(`^(\pL)(\d+)$`)
	wholeMove   = regexp.MustCompile(`^\d`) // unlike a key of a keypad, or a page turn
)

// actionIn returns a line as an action is spelt, but in lower case.
func actionIn(line string) string {
	joined := strings.NewReplacer(" ", "", ",", "").Replace(norm.NFKC.String(line))
	return strings.ToLower(letterFirst.ReplaceAllString(joined, "$2$1"))
}

// find returns the button that a line names, by its word, its action, or its label with or without accents.
func (s screen) find(line string) (view.Button, bool) {
	action, bare := actionIn(line), typed.Bare(line)
	if b, onHelp := s.offer(view.SetUp); onHelp && action == string(view.Play) { // as in released scripts
		return b, true
	}
	for _, b := range s.offers() {
		if strings.EqualFold(action, s.wordFor(b)) || strings.EqualFold(action, string(b.Action)) || bare != "" && bare == typed.Bare(labelOf(b)) {
			return b, true
		}
	}
	for _, b := range s.buttons(true) {
		if b.Acts() && wholeMove.MatchString(action) && strings.EqualFold(action, string(b.Action)) {
			return b, true
		}
	}
	return view.Button{}, false
}

// choices says what can be typed in place of pressing the buttons.
func (s screen) choices() text.Text {
	var words []text.Text
	for _, b := range s.offers() {
		word, label := s.wordFor(b), labelOf(b)
		if strings.Contains(inOneWord(label), word) {
			words = append(words, text.In(text.Code, word))
		} else {
			words = append(words, sayLabelled.With(text.Of(word), text.Of(label)))
		}
	}
	if s.example() != "" {
		return sayMoveOr.With(text.Of(s.example()), text.Join(", ", words...))
	}
	return sayOneOf.With(text.Join(", ", words...))
}

// wordFor returns a button's action, or for an entry of a list, its label.
func (s screen) wordFor(b view.Button) string {
	own, action := b.Split()
	isTwin := func(other view.Button) bool {
		_, same := other.Split()
		return same == action && other.Action != b.Action
	}
	if own != "" && (strings.ContainsFunc(labelOf(b), unicode.IsDigit) || slices.ContainsFunc(s.offers(), isTwin)) {
		return inOneWord(labelOf(b))
	}
	if _, onHelp := s.offer(view.SetUp); onHelp && action == view.Play {
		return wordStart
	}
	return cmp.Or(wordsForActions[action], string(action))
}

// labelOf returns a label without the symbol before it, or marks of direction.
func labelOf(b view.Button) string {
	return typed.WithoutSymbol(strings.TrimSuffix(b.Label.String(), "\u202c"))
}

func inOneWord(label string) string {
	return strings.ToLower(strings.NewReplacer("-", "", " ", "").Replace(label))
}
