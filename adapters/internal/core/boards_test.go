package core_test

import (
	"strings"
	"testing"
	"time"

	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/testkit/room"
	"lolbot/adapters/internal/view"
	"lolbot/game/match"
)

func TestABoardStaysDueUntilItIsDelivered(t *testing.T) {
	for name, c := range map[string]struct {
		request func(*room.Room) core.Request
		over    match.MessageID
	}{
		"a move":        {func(r *room.Room) core.Request { return r.Pressing("Ann", "3O") }, "#1"},
		"an invitation": {func(r *room.Room) core.Request { return r.Typing("Ann", "/ttt @Cat") }, ""},
		"a solo game":   {func(r *room.Room) core.Request { return r.Typing("Cat", "/lol 5") }, ""},
	} {
		r := room.Friends(t)
		lost := r.Undelivered(c.request(r))
		for range 3 { // each process that claims it dies too
			if due := r.Round(); due != nil {
				t.Fatalf("%s is claimed, but got %+v", name, due)
			}
			r.Now = r.Now.Add(match.ClaimTime)
			if due := r.Round(); len(due) != 1 || due[0].Over != c.over || due[0].Match() != lost.Match() {
				t.Fatalf("%s got %+v", name, due)
			}
		}
		r.Wait("3s")
		mark := len(r.Shown)
		if r.Wait("1h"); len(r.Shown) != mark {
			t.Errorf("%s was sent again after its delivery", name)
		}
	}
}

func TestABoardThatIsStillOnItsWayIsLeftToItsSender(t *testing.T) {
	r := room.Friends(t)
	waiting := r.Undelivered(r.Pressing("Ann", "3O"))
	for range 5 {
		r.Now = r.Now.Add(2 * time.Second)
		if err := r.Bot.Courier().Renew(t.Context(), []view.Reply{waiting}); err != nil || r.Round() != nil {
			t.Fatalf("it was sent twice, or: %v", err)
		}
	}
}

func TestATurnsClockStartsWhenItsBoardIsDelivered(t *testing.T) {
	r := room.Friends(t)
	r.Undelivered(r.Pressing("Ann", "3O"))
	r.Wait("72h")
	r.Say("Bob", "/lol board") // which must not start it again
	r.Wait("23h")
	r.Say("Bob", "/lol board")
	if r.Wait("59m"); strings.Contains(r.Board(), "expired") {
		t.Fatal("Bob lost a turn that he had not been shown for a day")
	}
	if r.Wait("2m"); !strings.Contains(r.Board(), "expired") {
		t.Errorf("a day after the delivery:\n%s", r.Board())
	}
}

func TestTheClockRunsWhereTheBoardIsRefused(t *testing.T) {
	r := room.Friends(t)
	r.Bot.Courier().Refused(t.Context(), r.Undelivered(r.Typing("Ann", "/lol 3 O")))
	r.Now = r.Now.Add(match.ClaimTime)
	due := r.Round()
	if len(due) != 1 || due[0].Over != "#1" {
		t.Fatalf("the old board was not tried in place of a new one: %+v", due)
	}
	r.Bot.Courier().Refused(t.Context(), due[0])
	mark := len(r.Shown)
	if r.Wait("24h1s"); len(r.Shown) != mark {
		t.Error("a refused board was sent again")
	}
	if r.Say("Bob", "/lol board"); !strings.Contains(r.Board(), "expired") {
		t.Errorf("got\n%s", r.Board())
	}
}

func TestAPressBringsARefusedBoardBackWithinReach(t *testing.T) {
	r := room.Friends(t)
	r.Undelivered(r.Pressing("Ann", "3O"))
	r.Now = r.Now.Add(match.ClaimTime)
	r.Bot.Courier().Refused(t.Context(), r.Round()[0])
	r.Undelivered(r.Typing("Bob", "/lol 4 O"))
	if r.Wait("3s"); !strings.Contains(r.Board(), "OOOOxxxxx") {
		t.Errorf("got\n%s", r.Board())
	}
}

func TestAnInvitationThatWasNeverPostedStillPings(t *testing.T) {
	r := room.New(t, "group")
	r.Undelivered(r.Typing("Ann", "/ttt @Bob"))
	if r.Wait("3s"); r.Shown[0].Text.Pings() == nil {
		t.Errorf("got %q", r.Shown[0].Text)
	}
}

func TestAMutedPlayerNeverTakesTheBoardAway(t *testing.T) {
	r := room.Friends(t)
	move := r.Typing("Ann", "/lol 3 O")
	move.Traits.Muted = true
	if replies := r.Handle(move).Replies; len(replies) != 1 || replies[0].Over != "#1" {
		t.Errorf("got %+v", replies)
	}
}

func TestALateEditIsRepaired(t *testing.T) {
	for name, meanwhile := range map[string][]string{
		"nothing":       {},
		"a move":        {"Ann presses 3O", "Bob presses 4O"},
		"a resignation": {"Bob presses resign"},
		"a rematch":     {"Bob presses resign", "Bob presses rematch", "Ann presses rematch"},
	} {
		r := room.Friends(t)
		late := r.Undelivered(r.Pressing("Ann", "3O"))
		want := late.Text.String()
		for _, input := range meanwhile {
			r.Perform(input)
			r.KeepUp()
			want = r.Board()
		}
		r.Now = r.Now.Add(time.Millisecond)
		r.Deliver(late)
		mark := len(r.Shown)
		r.Wait("3s")
		if got := r.Showing("#1").Text.String(); got != want || len(meanwhile) == 0 && len(r.Shown) != mark {
			t.Errorf("after %s and %d repairs the board is\n%s", name, len(r.Shown)-mark, got)
		}
	}
}

func TestALateEditCannotReviveARetiredBoard(t *testing.T) {
	r := room.Friends(t)
	late := r.Undelivered(r.Pressing("Ann", "3O"))
	r.Say("Bob", "/lol board")
	r.Deliver(late)
	if r.KeepUp(); r.Showing("#1").Pads != nil {
		t.Errorf("the old message is a board again:\n%s", r.Showing("#1").Text)
	}
}

func TestABoardFollowsItsGroup(t *testing.T) {
	r := room.Friends(t)
	if err := r.Bot.MoveCommunity(t.Context(), r.Place, match.Place{ID: "test:new", Community: "test:new"}); err != nil {
		t.Fatal(err)
	}
	if due := r.Round(); len(due) != 1 || due[0].Over != "" || due[0].Place != "test:new" {
		t.Errorf("got %+v", due)
	}
}

func TestExpiriesComeAFewAtATimeAndBehindLiveBoards(t *testing.T) {
	r := room.New(t, "group")
	for _, place := range []string{"a", "a", "a", "b", "c", "d", "e"} {
		r.Enter("group", place)
		r.Say("Ann", "/lol 5 @Guest"+strings.Repeat("x", r.Events))
	}
	r.KeepUp()
	r.Undelivered(r.Typing("Cat", "/lol 5"))
	r.Now = r.Now.Add(48 * time.Hour)
	waiting, live := map[match.PlaceID]int{}, 0
	for range 5 {
		due := r.Round()
		for _, reply := range due {
			if !reply.CanWait() {
				live++
			} else if waiting[reply.Place]++; waiting[reply.Place] > 1 || len(due) > 4 {
				t.Fatalf("a round has %d boards, and %d are on their way to %s", len(due), waiting[reply.Place], reply.Place)
			}
		}
		if live != 1 {
			t.Fatalf("%d live boards", live)
		}
	}
	if len(waiting) != 5 {
		t.Errorf("got %v", waiting)
	}
}
