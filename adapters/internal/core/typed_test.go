package core_test

import (
	"fmt"
	"strings"
	"testing"

	"lolbot/adapters/internal/testkit/room"
)

func TestAMoveIsReadFromAnyKeyboard(t *testing.T) {
	r := room.New(t, "private")
	for kind, ways := range map[string][]string{
		"punctuation": {"4 O.", "4 O!", "«4 O»", "(4, O)", "/lol 4 O?", "4 O。"},
		"digits":      {"۴ O", "٤ O", "४ O", "๔ O", "𝟒 O", "4\ufe0f\u20e3 O", "④ O", "❹ O", "⁴ O", "四 O"},
		"look-alikes": {"4 \u041e", "4\u043e", "4 \u039f", "4 🅾\ufe0f", "/l\u043el 4 O"},
		"own wording": {"O on 4", "o in square 4", "write O on 4.", "/lol O on 4", "O⁴"},
	} {
		for i, typed := range ways {
			r.Enter("private", fmt.Sprint(kind, i))
			if shown := r.After("Ann: /lol 9", "Ann: "+typed); !strings.Contains(shown, "Ann wrote O on 4.") {
				t.Errorf("%s: %q got\n%s", kind, typed, shown)
			}
		}
	}
}

func TestAnOptionIsReadFromAnyKeyboard(t *testing.T) {
	for _, typed := range []string{"/lol 9 hard.", "/lol ۹ \"hard\"", "/lol size:९ h\u0430rd!", "/lol_new 9 hard", "/lol 9 squares, hard"} {
		room.Expect(t, room.New(t, "private").After("Ann: "+typed), "Computer (Hard)", "\n123456789\n")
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
		r := room.New(t, "private")
		room.Expect(t, r.After("Ann: "+typed), want)

		if shown := r.After(room.InHall, "Ann: "+typed); shown != "" {
			t.Errorf("in a group, %q got\n%s", typed, shown)
		}
		named := r.Typing("Ann", typed)
		named.Addressed = true
		mark := len(r.Shown)
		room.Expect(t, strings.Join(r.Describe(r.Handle(named), r.Shown[mark:], false), "\n"), want)
	}
}

func TestASlipInACodeGetsItsReason(t *testing.T) {
	room.Expect(t, room.New(t, "private").After("Ann: /mastermind 5", "Ann: RGBX"), "only these colours")
}

func TestANameThatDrawsNothingGetsAStandIn(t *testing.T) {
	for handle, want := range map[string]string{"": "👤 vs Computer", "ann_7": "ann_7 vs Computer"} {
		r := room.New(t, "group")
		start := r.Typing("Ann", "/lol 9")
		start.Who.Name, start.Who.Handle = "\u3164", handle
		r.Handle(start)
		room.Expect(t, r.Board(), want)
	}
}

func TestRematchCanBeTyped(t *testing.T) {
	for _, typed := range []string{"/lol rematch", "/rematch", "Rematch!"} {
		r := room.New(t, "private")
		room.Expect(t, r.After("Ann: "+typed), "finished")
		room.Expect(t, r.After("Ann: /lol 9 hard", "Ann: 4 O", "Ann: resign", "Ann: "+typed), "Computer (Hard)", "Your move")
	}
}
