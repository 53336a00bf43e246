package chat_test

import (
	"fmt"
	"strings"
	"testing"
)

func TestAMoveIsReadFromAnyKeyboard(t *testing.T) {
	r := newRoom(t, "private")
	for kind, ways := range map[string][]string{
		"punctuation": {"4 O.", "4 O!", "«4 O»", "(4, O)", "/lol 4 O?", "4 O。"},
		"digits":      {"۴ O", "٤ O", "४ O", "๔ O", "𝟒 O", "4\ufe0f\u20e3 O", "④ O", "❹ O", "⁴ O", "四 O"},
		"look-alikes": {"4 \u041e", "4\u043e", "4 \u039f", "4 🅾\ufe0f", "/l\u043el 4 O"},
		"own wording": {"O on 4", "o in square 4", "write O on 4.", "/lol O on 4", "O⁴"},
	} {
		for i, typed := range ways {
			r.enter("private", fmt.Sprint(kind, i))
			if shown := r.after("Ann: /lol 9", "Ann: "+typed); !strings.Contains(shown, "Ann wrote O on 4.") {
				t.Errorf("%s: %q got\n%s", kind, typed, shown)
			}
		}
	}
}

func TestAnOptionIsReadFromAnyKeyboard(t *testing.T) {
	for _, typed := range []string{"/lol 9 hard.", "/lol ۹ \"hard\"", "/lol size:९ h\u0430rd!", "/lol_new 9 hard", "/lol 9 squares, hard"} {
		expectWords(t, newRoom(t, "private").after("Ann: "+typed), "Computer (Hard)", "\n123456789\n")
	}
}

func TestWhatIsSurelyForTheBotIsAnsweredAndAGroupsTalkIsNot(t *testing.T) {
	for typed, want := range map[string]string{
		"how do I play": "Pick a game",
		"RGBX":          "Pick a game",
		"?!":            "Pick a game",
		"/weather":      "Pick a game",
		"/lol_new":      "<▶ Play>",
		"/mastermnd":    "Did you mean /mastermind?",
		"stast":         "Did you mean /stats?",
		"help":          "Pick a game",
	} {
		r := newRoom(t, "private")
		expectWords(t, r.after("Ann: "+typed), want)

		if shown := r.after(inHall, "Ann: "+typed); shown != "" {
			t.Errorf("in a group, %q got\n%s", typed, shown)
		}
		named := r.typing("Ann", typed)
		named.Addressed = true
		mark := len(r.shown)
		expectWords(t, strings.Join(r.describe(r.handle(named), r.shown[mark:], false), "\n"), want)
	}
}

func TestASlipInACodeGetsItsReason(t *testing.T) {
	expectWords(t, newRoom(t, "private").after("Ann: /mastermind 5", "Ann: RGBX"), "only these colours")
}

func TestATypedMoveGoesToThePuzzleUntilAGameIsTouched(t *testing.T) {
	for _, typed := range []string{"4L", "L on 4.", "/lol 4 L", "/lol move square:4 letter:L"} {
		r := newRoom(t, "private")
		expectWords(t, r.after("Ann: /lol 9", "Ann: /puzzle", "Ann: "+typed), "Right! L on 4")
		expectNone(t, r.board(), "wrote")
	}
	for _, between := range []string{"Ann: /lol board", "Ann: /lol 10", "wait 25h"} {
		r := newRoom(t, "private")
		expectWords(t, r.after("Ann: /lol 9", "Ann: /puzzle", between, "Ann: 4L"), "Ann wrote L on 4")
	}
}

func TestANameThatDrawsNothingGetsAStandIn(t *testing.T) {
	for handle, want := range map[string]string{"": "👤 vs Computer", "ann_7": "ann_7 vs Computer"} {
		r := newRoom(t, "group")
		start := r.typing("Ann", "/lol 9")
		start.Who.Name, start.Who.Handle = "\u3164", handle
		r.handle(start)
		expectWords(t, r.board(), want)
	}
}

func TestRematchCanBeTyped(t *testing.T) {
	for _, typed := range []string{"/lol rematch", "/rematch", "Rematch!"} {
		r := newRoom(t, "private")
		expectWords(t, r.after("Ann: "+typed), "finished")
		expectWords(t, r.after("Ann: /lol 9 hard", "Ann: 4 O", "Ann: resign", "Ann: "+typed), "Computer (Hard)", "Your move")
	}
}
