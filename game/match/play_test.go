package match_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"lolbot/game"
	"lolbot/game/lol"
	"lolbot/game/match"
)

func TestAMoveIsStoredWithItsReply(t *testing.T) {
	tb := newTable(t)
	m := tb.solo(ann)
	tb.ok(tb.Play(tb.ctx, by(ann), m, m.Version, "5O"))
	if got := tb.stored(m); !slices.Equal(got.Moves, []game.Move{"5O", "1L"}) || got.Version != 1 || !got.Deadline.IsZero() {
		t.Errorf("stored %+v", got)
	}
}

func TestABadReplyTakesTheMoveBackToo(t *testing.T) {
	tb, cheating := newTable(t), plan
	cheating.Level = "cheat"
	started, _ := tb.Start(tb.ctx, by(ann), cheating, 0)
	tb.refused(lol.ErrOffBoard)(tb.Play(tb.ctx, by(ann), started.Match, 0, "5O"))
	if moves := tb.stored(started.Match).Moves; moves != nil {
		t.Errorf("stored %v", moves)
	}
}

func TestRefusedMovesChangeNothing(t *testing.T) {
	tb := newTable(t)
	m := tb.duel("1L")
	tb.refused(match.ErrNotPlayer)(tb.Play(tb.ctx, by(cat), m, m.Version, "2L"))
	tb.refused(match.ErrNotTurn)(tb.Play(tb.ctx, by(ann), m, m.Version, "2L"))
	tb.refused(match.ErrStale)(tb.Play(tb.ctx, by(bob), m, m.Version-1, "2L"))
	tb.refused(lol.ErrTaken)(tb.Play(tb.ctx, by(bob), m, m.Version, "1O"))
	tb.refused(match.ErrSoloOnly)(tb.HandOver(tb.ctx, by(bob), m, m.Version, "leftmost"))
	if _, err := tb.NoteHint(tb.ctx, by(bob), m); !errors.Is(err, match.ErrSoloOnly) {
		t.Errorf("a hint between people: %v", err)
	}
	if got := tb.stored(m); got.Revision != m.Revision {
		t.Errorf("stored %+v", got)
	}
}

func TestPressesOnOneBoardMakeOneMove(t *testing.T) {
	tb := newTable(t)
	m := tb.solo(ann)
	won := tb.race(16, match.ErrStale, func(int) (match.Change, error) { return tb.Play(tb.ctx, by(ann), m, m.Version, "5O") })
	if moves := tb.stored(m).Moves; won != 1 || len(moves) != 2 {
		t.Errorf("%d presses made the moves %v", won, moves)
	}
}

func TestAMoveOutlastsAChangeThatLeavesTheBoardAlone(t *testing.T) {
	tb := newTable(t)
	m := tb.solo(ann)
	tb.ok(tb.SetBoard(tb.ctx, m.ID, "test:hall:1"))
	if after := tb.ok(tb.Play(tb.ctx, by(ann), m, m.Version, "5O")); after.Board != "test:hall:1" || len(after.Moves) != 2 {
		t.Errorf("got %+v", after)
	}
}

func TestStartGivesUpAGameOnlyIfAskedOrUntouched(t *testing.T) {
	tb := newTable(t)
	untouched := tb.solo(ann)
	m := tb.solo(ann)
	if old := tb.stored(untouched); old.Ending != match.Withdrawn || old.Outcome != game.Undecided {
		t.Errorf("the untouched game is %+v", old)
	}
	tb.ok(tb.Play(tb.ctx, by(ann), m, m.Version, "5O"))
	if running, err := tb.Start(tb.ctx, by(ann), plan, 0); !errors.Is(err, match.ErrBusy) || running.Match.ID != m.ID {
		t.Errorf("got %v", err)
	}
	if started, err := tb.Start(tb.ctx, by(ann), plan, m.ID); err != nil || started.Replaced.Outcome != game.SecondWins {
		t.Errorf("got %+v, %v", started.Replaced, err)
	}
}

func TestADamagedMatchNamesItsMoveAndBlocksNothing(t *testing.T) {
	tb := newTable(t)
	m := tb.solo(ann)
	damaged := m
	damaged.Moves = []game.Move{"1L", "1L"}
	if err := tb.store.Save(tb.ctx, "", match.Change{Before: m, After: damaged}); err != nil {
		t.Fatal(err)
	}
	if _, err := tb.Play(tb.ctx, by(ann), tb.stored(m), m.Version, "3L"); !errors.Is(err, match.ErrDamaged) || !strings.Contains(err.Error(), "move 2") {
		t.Errorf("got %v", err)
	}
	tb.duel("1L", "2L")
	if next := tb.solo(ann); next.ID == m.ID || tb.stored(m).Outcome != game.Undecided {
		t.Error("the damaged match was not set aside")
	}
}
