package daily_test

import (
	"strings"
	"testing"

	"lolbot/adapters/internal/testkit/room"
)

func TestAGroupReadsNoVerdictOnATypedTry(t *testing.T) {
	r := room.New(t, "group")
	r.After("Ann: /puzzle", "Bob: /puzzle", "Cat: /puzzle")
	var notices []string
	for who, move := range map[string]string{"Ann": r.PuzzleAnswer(), "Bob": r.PuzzleMiss()} {
		response := r.Say(who, "/lol "+move)
		if notices = append(notices, response.Notice.String()); len(response.Replies) != 1 || response.Replies[0].Place == r.Place.ID {
			t.Fatalf("%s got %+v", who, response)
		}
		room.Expect(t, response.Replies[0].Text.String(), map[string]string{"Ann": "Solved on try 1", "Bob": "1"}[who])
	}
	if notices[0] != notices[1] {
		t.Errorf("the group can tell right from wrong: %q", notices)
	}

	r.Closed = "test:cat"
	room.Expect(t, r.After("Cat: /lol "+r.PuzzleMiss()), "Press your move")
	room.Expect(t, r.After("Cat presses "+r.PuzzleAnswer()), "Solved on try 1")
}

func TestTheDailyCodeHasNoSecondTryToShowItsClues(t *testing.T) {
	r := room.New(t, "discord")
	code := r.RevealCode("Zed")
	r.After(room.AtAnns, "Ann: /puzzle mastermind", "Ann: "+otherThan(code), "Ann: "+otherThan(code), "Ann: "+code, "in discord hall", "Ann: /history")
	review := r.PressLabel("Ann", "Review 1")
	room.Expect(t, review, "ruled nothing out")
	r.PressLabel("Ann", "Replay 1")
	r.After("Ann presses next", "Ann presses next")
	step := r.Pressing("Ann", "next")
	room.Expect(t, r.Showing(step.Pressed).Text.String(), "ruled nothing out")
	room.ExpectNone(t, review+strings.Join(room.ActionsOf(r.Showing(step.Pressed).Message), " "), "Try it again", "retry")
	if step.Data = strings.TrimSuffix(step.Data, "next") + "retry"; r.Handle(step).Replies != nil {
		t.Errorf("got\n%s", r.Board())
	}
}

func TestALoneNumberOrLetterInAGroupIsTalk(t *testing.T) {
	r := room.New(t, "group")
	r.After("Ann: /puzzle", "Ann presses +4")
	for _, talk := range []string{"5", "o", "100"} {
		if shown := r.After("Ann: " + talk); shown != "" {
			t.Errorf("%q got %s", talk, shown)
		}
	}
	room.Expect(t, r.After("Ann: /mastermind guess 12"), "no game of Mastermind")
	room.Expect(t, r.After(room.AtAnns, "Ann: /puzzle", "Ann: 4", "Ann: l"), "Right!")
}
