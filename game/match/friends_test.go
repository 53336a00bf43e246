package match_test

import (
	"fmt"
	"testing"
	"time"

	"lolbot/game"
	"lolbot/game/match"
)

func nth(i int) match.Person { return match.Person{ID: match.UserID(fmt.Sprint("test:", i))} }

func TestOnlyTheGuestMayAccept(t *testing.T) {
	tb := newTable(t)
	tb.refused(match.ErrSelf)(tb.Invite(tb.ctx, by(bob), plan, match.Person{Handle: "bob"}))
	m := tb.ok(tb.Invite(tb.ctx, by(ann), plan, match.Person{Handle: "bob"}))
	tb.refused(match.ErrNotStarted)(tb.Play(tb.ctx, by(ann), m, m.Version, "1L"))
	tb.refused(match.ErrSelf)(tb.Join(tb.ctx, by(ann), m, m.Version))
	tb.refused(match.ErrNotInvited)(tb.Join(tb.ctx, by(cat), m, m.Version))
	tb.refused(match.ErrNotPlayer)(tb.Decline(tb.ctx, by(cat), m))
	if m = tb.ok(tb.Join(tb.ctx, by(bob), m, m.Version)); m.Seats[game.Second].Person != bob || m.Phase != match.Running {
		t.Errorf("got %+v", m)
	}
}

func TestOneOfACrowdIsSeated(t *testing.T) {
	tb := newTable(t)
	m := tb.ok(tb.Invite(tb.ctx, by(ann), plan, match.Person{}))
	if won := tb.race(16, match.ErrSeatTaken, func(i int) (match.Change, error) { return tb.Join(tb.ctx, by(nth(i)), m, m.Version) }); won != 1 {
		t.Errorf("%d took one seat", won)
	}
}

func TestTwoOfACrowdSitAtAMessage(t *testing.T) {
	tb := newTable(t)
	won := tb.race(16, match.ErrSeatTaken, func(i int) (match.Change, error) {
		return tb.Sit(tb.ctx, match.Action{Who: nth(i), Where: hall, Pressed: "test:inline"}, plan)
	})
	if won != 2 {
		t.Errorf("%d took two seats", won)
	}
}

func TestInvitationsCostOnlyTheirHost(t *testing.T) {
	tb := newTable(t)
	for i := range 5 {
		first := tb.ok(tb.Invite(tb.ctx, by(nth(i)), plan, bob))
		if again := tb.ok(tb.Invite(tb.ctx, by(nth(i)), plan, bob)); again.ID != first.ID {
			t.Error("a repeated invitation is a second one")
		}
	}
	for i := range 3 {
		tb.ok(tb.Invite(tb.ctx, by(bob), plan, nth(i)))
	}
	tb.refused(match.ErrTooMany)(tb.Invite(tb.ctx, by(bob), plan, ann))
	tb.solo(bob)
}

func TestARematchNeedsBothAndSwapsSeats(t *testing.T) {
	tb := newTable(t)
	m := tb.duel("1L", "2O", "3L")
	tb.refused(match.ErrNotPlayer)(tb.Rematch(tb.ctx, by(cat), m))
	for range 2 {
		if asked := tb.ok(tb.Rematch(tb.ctx, by(ann), m)); asked.ID != m.ID {
			t.Fatal("one player began a rematch alone")
		}
	}
	if won := tb.race(8, match.ErrStale, func(int) (match.Change, error) { return tb.Rematch(tb.ctx, by(bob), m) }); won != 1 {
		t.Errorf("%d rematches", won)
	}
	next, err := tb.Latest(tb.ctx, tb.stored(m))
	if err != nil || next.Seats[game.First].Person != bob || next.Score(game.First) != 0 || next.Score(game.Second) != 1 {
		t.Errorf("got %+v, %v", next, err)
	}
}

func TestExpiry(t *testing.T) {
	tb := newTable(t)
	played, barelyBegun, solo := tb.duel("1L", "2L"), tb.duel("1L"), tb.solo(cat)
	invitation := tb.ok(tb.Invite(tb.ctx, by(cat), plan, match.Person{Handle: "bob"}))
	for _, step := range []struct {
		wait     time.Duration
		platform match.Platform
		ends     int
	}{{turnTimeout - time.Second, "test", 0}, {time.Second, "other", 0}, {0, "test", 3}, {1000 * time.Hour, "test", 0}} {
		tb.now = tb.now.Add(step.wait)
		if ended, err := tb.Expire(tb.ctx, step.platform); len(ended) != step.ends || err != nil {
			t.Fatalf("%+v: %d ended, %v", step, len(ended), err)
		}
	}
	if m := tb.stored(played); m.Ending != match.TimedOut || m.Outcome != game.SecondWins {
		t.Errorf("the absent player did not lose: %+v", m)
	}
	if m := tb.stored(barelyBegun); m.Ending != match.Lapsed || m.Rated() {
		t.Errorf("a game in which one never moved counts: %+v", m)
	}
	if m := tb.stored(invitation); m.Ending != match.Lapsed || m.Seats[game.Second].Handle != "" {
		t.Errorf("the invitation is %+v", m)
	}
	if tb.stored(solo).Phase != match.Running {
		t.Error("a game against the computer expired")
	}
}

func TestForgetResignsFirst(t *testing.T) {
	tb := newTable(t)
	m := tb.duel("1L", "2L")
	if ended, err := tb.Forget(tb.ctx, ann); err != nil || len(ended) != 1 || ended[0].Seats[game.First].Name != "" {
		t.Fatalf("got %+v, %v", ended, err)
	}
	if m = tb.stored(m); m.Outcome != game.SecondWins {
		t.Errorf("got %+v", m)
	}
	tb.refused(match.ErrNoRematch)(tb.Rematch(tb.ctx, by(bob), m))
}
