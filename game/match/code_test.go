package match_test

import (
	"fmt"
	"strings"
	"testing"

	"lolbot/game/match"
)

func TestACodeSeatsOneOfManyGuests(t *testing.T) {
	tb := newTable(t)
	coded := plan
	coded.WithCode = true
	m := tb.ok(tb.Invite(tb.ctx, by(ann), coded, match.Person{}))
	if code, ok := match.ParseCode(strings.ToLower(string(m.Code))); !ok || code != m.Code {
		t.Errorf("%q was read as %q", m.Code, code)
	}
	seated := tb.race(8, match.ErrSeatTaken, func(i int) (match.Change, error) {
		id := fmt.Sprint("far:", i)
		where := match.Place{ID: match.PlaceID(id), Community: match.CommunityID(id)}
		return tb.Join(tb.ctx, match.Action{Who: match.Person{ID: match.UserID(id)}, Where: where}, m, m.Version)
	})
	m = tb.stored(m)
	if _, has := m.BoardIn(match.PlaceID(m.Seats[1].ID)); seated != 1 || !has || len(m.Boards()) != 2 {
		t.Errorf("%d were seated, with the boards %+v", seated, m.Boards())
	}
}

func TestWhatCannotBeACode(t *testing.T) {
	for _, typed := range []string{"", "lol", "mastermind", "23456789A", "23456789ABC", "2345 789AB", "23450789AB"} {
		if _, ok := match.ParseCode(typed); ok {
			t.Errorf("%q passed", typed)
		}
	}
}
