package chat_test

import (
	"fmt"
	"regexp"
	"slices"
	"testing"

	"lolbot/ai"
	"lolbot/ai/lolai"
	"lolbot/game/lol"
)

var boardLine = regexp.MustCompile(`(?m)^[xLO]{5,}$`)

// exercise returns the board of the newest message that has one.
func (r *room) exercise() lol.Board {
	for _, d := range slices.Backward(r.shown) {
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
	r, restart := everyDay(t)
	shown := r.after(inAnnsOwn, "Ann: /practice")
	solve := func(heading string, reason lolai.Reason) {
		t.Helper()
		best := lolai.Hint(r.exercise())
		if expectWords(t, shown, heading); best.Reason != reason || best.Value == ai.Loss {
			t.Fatalf("%s is %s, with %+v", heading, r.exercise(), best)
		}
		shown = r.after("Ann: " + best.Move.String())
		expectWords(t, shown, "Right!")
	}
	for i, reason := range []lolai.Reason{lolai.CompletesLOL, lolai.CompletesLOL, lolai.StaysSafe, lolai.StaysSafe, lolai.SetsTrap} {
		solve(fmt.Sprint("lesson ", i+1, " of 5"), reason)
	}
	restart()
	solve("level 2 of 6", lolai.StaysSafe)
	for i, reason := range []lolai.Reason{lolai.SetsTrap, lolai.SpoilsTrap, lolai.ThreatensTwoTraps, lolai.ClimbsLadder, lolai.ClimbsLadder} {
		for range 3 {
			solve(fmt.Sprint("level ", min(i+3, 6), " of 6"), reason)
		}
	}
	for range 2 {
		b := r.exercise()
		expectWords(t, r.after("Ann: "+wrongMove(b)), "(notice) ❌")
		expectWords(t, r.after("Ann: /practice"), string(b))
		solve("level 6", lolai.ClimbsLadder)
	}
	b := r.exercise()
	expectWords(t, r.after("Ann presses answer"), "The last puzzle was "+string(b), "forces a win", "level 5 of 6")
}

func TestLessonsGoOnWhateverTheirResults(t *testing.T) {
	r := newRoom(t, "discord")
	r.after("Ann: /practice")
	expectWords(t, r.after(slices.Repeat([]string{"Ann presses answer"}, 4)...), "lesson 5", "LxxL")
	expectWords(t, r.after("Ann presses answer"), "level 1 of 6")
}

func TestAPracticePuzzleIsItsOwnersAndCountsOnce(t *testing.T) {
	r := newRoom(t, "group")
	r.after("Ann: /practice")
	move := lolai.Hint(r.exercise()).Move.String()
	expectWords(t, r.after("Bob presses "+move), "someone else")
	first, second := r.pressing("Ann", move), r.pressing("Ann", move)
	r.handle(first)
	expectWords(t, r.handle(second).Replies[0].Text.String(), "lesson 2")
}

func TestTypedMovesGoToPracticeOrTheGameWhicheverWasTouchedLast(t *testing.T) {
	r := newRoom(t, "private")
	r.after("Ann: /lol 20 hard", "Ann: /practice")
	expectWords(t, r.after("Ann: "+lolai.Hint(r.exercise()).Move.String()), "lesson 2")
	expectWords(t, r.after("Ann: /lol board"), "\nxxxxxxxxxxxxxxxxxxxx\n")
	expectWords(t, r.after("Ann: 1 O"), "Ann wrote O on 1")
}
