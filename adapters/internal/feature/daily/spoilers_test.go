package daily_test

import (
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
