package practice_test

import (
	"fmt"
	"regexp"
	"slices"
	"testing"

	"lolbot/adapters/internal/testkit/room"
	"lolbot/ai"
	"lolbot/ai/lolai"
	"lolbot/game/lol"
)

var boardLine = regexp.MustCompile(`(?m)^[xLO]{5,}$`)

// exercise returns the board of the newest message that has one.
func exercise(r *room.Room) lol.Board {
	for _, d := range slices.Backward(r.Shown) {
		if b := boardLine.FindString(d.Text.String()); b != "" {
			return lol.Board(b)
		}
	}
	return ""
}

// wrongMove returns a move after which, by the solver, less can be had than before.
func wrongMove(b lol.Board) string {
	before, _ := lolai.Solve(b)
	for m := range b.Moves() {
		if after := b.With(m); !after.Over() {
			if reply, _ := lolai.Solve(after); -reply < before {
				return m.String()
			}
		}
	}
	return ""
}

func TestPracticeTeachesFiveLessonsAndThenFollowsThePlayer(t *testing.T) {
	r := room.New(t, "group")
	shown := r.After(room.AtAnns, "Ann: /practice")
	solve := func(heading string, reason lolai.Reason) {
		t.Helper()
		best := lolai.Hint(exercise(r))
		if room.Expect(t, shown, heading); best.Reason != reason || best.Value == ai.Loss {
			t.Fatalf("%s is %s, with %+v", heading, exercise(r), best)
		}
		shown = r.After("Ann: " + best.Move.String())
		room.Expect(t, shown, "Right!")
	}
	for i, reason := range []lolai.Reason{lolai.CompletesLOL, lolai.CompletesLOL, lolai.StaysSafe, lolai.StaysSafe, lolai.SetsTrap} {
		solve(fmt.Sprint("lesson ", i+1, " of 5"), reason)
	}
	r.Restart()
	solve("level 2 of 6", lolai.StaysSafe)
	for i, reason := range []lolai.Reason{lolai.SetsTrap, lolai.SpoilsTrap, lolai.ThreatensTwoTraps, lolai.ClimbsLadder, lolai.ClimbsLadder} {
		for range 3 {
			solve(fmt.Sprint("level ", min(i+3, 6), " of 6"), reason)
		}
	}
	for range 2 {
		b := exercise(r)
		room.Expect(t, r.After("Ann: "+wrongMove(b)), "(notice) ❌")
		room.Expect(t, r.After("Ann: /practice"), string(b))
		solve("level 6", lolai.ClimbsLadder)
	}
	b := exercise(r)
	room.Expect(t, r.After("Ann presses answer"), "The last puzzle was "+string(b), "forces a win", "level 5 of 6")
}

func TestLessonsGoOnWhateverTheirResults(t *testing.T) {
	r := room.New(t, "discord")
	r.After("Ann: /practice")
	room.Expect(t, r.After(slices.Repeat([]string{"Ann presses answer"}, 4)...), "lesson 5", "LxxL")
	room.Expect(t, r.After("Ann presses answer"), "level 1 of 6")
}

func TestAPracticePuzzleIsItsOwnersAndCountsOnce(t *testing.T) {
	r := room.New(t, "group")
	r.After("Ann: /practice")
	move := lolai.Hint(exercise(r)).Move.String()
	room.Expect(t, r.After("Bob presses "+move), "someone else")
	first, second := r.Pressing("Ann", move), r.Pressing("Ann", move)
	r.Handle(first)
	room.Expect(t, r.Handle(second).Replies[0].Text.String(), "lesson 2")
}

func TestTypedMovesGoToPracticeOrTheGameWhicheverWasTouchedLast(t *testing.T) {
	r := room.New(t, "private")
	r.After("Ann: /lol 20 hard", "Ann: /practice")
	room.Expect(t, r.After("Ann: "+lolai.Hint(exercise(r)).Move.String()), "lesson 2")
	room.Expect(t, r.After("Ann: /lol board"), "\nxxxxxxxxxxxxxxxxxxxx\n")
	room.Expect(t, r.After("Ann: 1 O"), "Ann wrote O on 1")
}

func TestPracticeIsOfferedAfterASecondLossInARow(t *testing.T) {
	r := room.New(t, "group")
	lose := func() string { return r.After("Ann: /lol 6 hard", "Ann presses 1L", "Ann presses 2O") }
	room.ExpectNone(t, lose(), "Practice")
	room.Expect(t, lose(), "<🎯 Practice>")
	room.Expect(t, r.After("Ann presses review"), "<🎯 Practice>")
	room.Expect(t, r.After("Ann presses practice"), "lesson 1")
	r.Win("Ann", "Bob")
	room.ExpectNone(t, lose(), "Practice")
	room.Expect(t, r.Win("Bob", "Ann"), "<🎯 Practice>")
}
