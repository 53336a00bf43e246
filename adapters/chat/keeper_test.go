package chat_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"lolbot/adapters/chat"
	"lolbot/game/match"
)

// friends returns a room in which Ann and Bob have both moved, and all of it has been shown.
func friends(t *testing.T, changes ...func(*chat.Config)) *room {
	r := newRoom(t, "group", changes...)
	for _, input := range []string{"Ann: /lol 9 @Bob", "Bob presses join", "Ann presses 1O", "Bob presses 2O", "wait 5s"} {
		r.perform(input)
	}
	return r
}

// undelivered handles a request as a process would that dies before it can answer.
func (r *room) undelivered(request chat.Request) chat.Reply {
	return r.bot.Handle(r.t.Context(), request).Replies[0]
}

// showing returns what a message shows now.
func (r *room) showing(id match.MessageID) chat.Reply {
	for _, d := range slices.Backward(r.shown) {
		if d.id == id {
			return d.Reply
		}
	}
	return chat.Reply{}
}

// plainStore hides all but the methods that [chat.Store] names.
func plainStore(c *chat.Config) { c.Store = struct{ chat.Store }{c.Store} }

func TestABoardStaysDueUntilItIsDelivered(t *testing.T) {
	for name, c := range map[string]struct {
		request func(*room) chat.Request
		store   func(*chat.Config)
		over    match.MessageID
	}{
		"a move":        {func(r *room) chat.Request { return r.pressing("Ann", "3O") }, quietly, "#1"},
		"an invitation": {func(r *room) chat.Request { return r.typing("Ann", "/ttt @Cat") }, quietly, ""},
		"a solo game":   {func(r *room) chat.Request { return r.typing("Cat", "/lol 5") }, quietly, ""},
		"a plain store": {func(r *room) chat.Request { return r.pressing("Ann", "3O") }, plainStore, "#1"},
	} {
		r := friends(t, c.store)
		lost := r.undelivered(c.request(r))
		for range 3 { // each process that claims it dies too
			if due := r.round(); due != nil {
				t.Fatalf("%s is claimed, but got %+v", name, due)
			}
			r.now = r.now.Add(match.ClaimTime)
			if due := r.round(); len(due) != 1 || due[0].Over != c.over || due[0].Match() != lost.Match() {
				t.Fatalf("%s got %+v", name, due)
			}
		}
		r.wait("3s")
		mark := len(r.shown)
		if r.wait("1h"); len(r.shown) != mark {
			t.Errorf("%s was sent again after its delivery", name)
		}
	}
}

func TestABoardThatIsStillOnItsWayIsLeftToItsSender(t *testing.T) {
	r := friends(t)
	waiting := r.undelivered(r.pressing("Ann", "3O"))
	for range 5 {
		r.now = r.now.Add(2 * time.Second)
		if err := r.bot.Upkeep("test").Renew(t.Context(), []chat.Reply{waiting}); err != nil || r.round() != nil {
			t.Fatalf("it was sent twice, or: %v", err)
		}
	}
}

func TestATurnsClockStartsWhenItsBoardIsDelivered(t *testing.T) {
	r := friends(t)
	r.undelivered(r.pressing("Ann", "3O"))
	r.wait("72h")
	r.say("Bob", "/lol board") // which must not start it again
	r.wait("23h")
	r.say("Bob", "/lol board")
	if r.wait("59m"); strings.Contains(r.board(), "expired") {
		t.Fatal("Bob lost a turn that he had not been shown for a day")
	}
	if r.wait("2m"); !strings.Contains(r.board(), "expired") {
		t.Errorf("a day after the delivery:\n%s", r.board())
	}
}

func TestTheClockRunsWhereTheBoardIsRefused(t *testing.T) {
	r := friends(t)
	r.bot.Refused(t.Context(), r.undelivered(r.typing("Ann", "/lol 3 O")))
	r.now = r.now.Add(match.ClaimTime)
	due := r.round()
	if len(due) != 1 || due[0].Over != "#1" {
		t.Fatalf("the old board was not tried in place of a new one: %+v", due)
	}
	r.bot.Refused(t.Context(), due[0])
	mark := len(r.shown)
	if r.wait("24h1s"); len(r.shown) != mark {
		t.Error("a refused board was sent again")
	}
	if r.say("Bob", "/lol board"); !strings.Contains(r.board(), "expired") {
		t.Errorf("got\n%s", r.board())
	}
}

func TestAPressBringsARefusedBoardBackWithinReach(t *testing.T) {
	r := friends(t)
	r.undelivered(r.pressing("Ann", "3O"))
	r.now = r.now.Add(match.ClaimTime)
	r.bot.Refused(t.Context(), r.round()[0])
	r.undelivered(r.typing("Bob", "/lol 4 O"))
	if r.wait("3s"); !strings.Contains(r.board(), "OOOOxxxxx") {
		t.Errorf("got\n%s", r.board())
	}
}

func TestAnInvitationThatWasNeverPostedStillPings(t *testing.T) {
	r := newRoom(t, "group")
	r.undelivered(r.typing("Ann", "/ttt @Bob"))
	if r.wait("3s"); r.shown[0].Text.Pings() == nil {
		t.Errorf("got %q", r.shown[0].Text)
	}
}

func TestAMutedPlayerNeverTakesTheBoardAway(t *testing.T) {
	r := friends(t)
	move := r.typing("Ann", "/lol 3 O")
	move.Traits.Muted = true
	if replies := r.handle(move).Replies; len(replies) != 1 || replies[0].Over != "#1" {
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
		r := friends(t)
		late := r.undelivered(r.pressing("Ann", "3O"))
		want := late.Text.String()
		for _, input := range meanwhile {
			r.perform(input)
			r.keepUp()
			want = r.board()
		}
		r.now = r.now.Add(time.Millisecond)
		r.deliver(late)
		mark := len(r.shown)
		r.wait("3s")
		if got := r.showing("#1").Text.String(); got != want || len(meanwhile) == 0 && len(r.shown) != mark {
			t.Errorf("after %s and %d repairs the board is\n%s", name, len(r.shown)-mark, got)
		}
	}
}

func TestALateEditCannotReviveARetiredBoard(t *testing.T) {
	r := friends(t)
	late := r.undelivered(r.pressing("Ann", "3O"))
	r.say("Bob", "/lol board")
	r.deliver(late)
	if r.keepUp(); r.showing("#1").Pads != nil {
		t.Errorf("the old message is a board again:\n%s", r.showing("#1").Text)
	}
}

func TestABoardFollowsItsGroup(t *testing.T) {
	r := friends(t)
	if err := r.bot.MoveCommunity(t.Context(), r.place, match.Place{ID: "test:new", Community: "test:new"}); err != nil {
		t.Fatal(err)
	}
	if due := r.round(); len(due) != 1 || due[0].Over != "" || due[0].Place != "test:new" {
		t.Errorf("got %+v", due)
	}
}

func TestExpiriesComeAFewAtATimeAndBehindLiveBoards(t *testing.T) {
	r := newRoom(t, "group")
	for _, place := range []string{"a", "a", "a", "b", "c", "d", "e"} {
		r.enter("group", place)
		r.say("Ann", "/lol 5 @Guest"+strings.Repeat("x", r.events))
	}
	r.keepUp()
	r.undelivered(r.typing("Cat", "/lol 5"))
	r.now = r.now.Add(48 * time.Hour)
	waiting, live := map[match.PlaceID]int{}, 0
	for range 5 {
		due := r.round()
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

func TestAChangedNameShowsOnceItsOwnerHasActed(t *testing.T) {
	r := newRoom(t, "group")
	r.win("Ann", "Bob")
	help := r.typing("Bob", "/help")
	help.Who.Name = "Robert"
	r.handle(help)
	if top := r.say("Ann", "/top").Replies[0].Text.String(); !strings.Contains(top, "Robert") {
		t.Errorf("got\n%s", top)
	}
}
