package core_test

import (
	"strings"
	"testing"

	"lolbot/adapters/internal/testkit/room"
	"lolbot/game/match"
)

const wrongCode = "wrong, used or expired"

func TestACodeSeatsOneGuestHoweverItIsTyped(t *testing.T) {
	for _, typed := range []string{"/join CODE", "/join code:CODE", "/join `CODE`.", "/start CODE"} {
		r := room.New(t, "private")
		r.Settled(room.AtAnns, "Ann: /ttt invite", room.AtBobs)
		room.Expect(t, r.Settled("Bob: "+strings.ReplaceAll(typed, "CODE", strings.ToLower(r.Code()))), "Ann vs Bob · game 1 of 2")
		room.Expect(t, r.Settled("in private far:cat", "Cat: "+typed), wrongCode)
		room.Expect(t, r.Settled(room.AtBobs, "Bob: "+typed), "Ann vs Bob")
	}
}

func TestACodeEndsWithItsInvitation(t *testing.T) {
	for input, want := range map[string]string{"wait 23h59m": "Ann vs Bob", "wait 24h": wrongCode, "Ann presses decline": wrongCode} {
		r := room.New(t, "private")
		room.Expect(t, r.Settled(room.AtAnns, "Ann: /lol invite clock:2m", input, room.AtBobs, "Bob: /join CODE"), want)
	}
}

func TestEachInvitationHasACodeOfItsOwn(t *testing.T) {
	r := room.New(t, "private")
	r.Settled(room.AtAnns, "Ann: /lol invite")
	first := r.Code()
	room.Expect(t, r.Settled("Ann: /lol invite", room.AtBobs, "Bob: /join CODE"), "Ann vs Bob")
	room.Expect(t, r.Settled("in private far:cat", "Cat: /join "+first), "Ann vs Cat")
}

func TestWrongCodesAreLimited(t *testing.T) {
	r := room.New(t, "private", func(c *room.Config) { c.NoLimits = false })
	r.Settled(room.AtAnns, "Ann: /lol invite", "Ann presses decline")
	withdrawn := r.Code()
	r.Settled("Ann: /lol invite", room.AtBobs)
	for _, typed := range []string{"/join " + withdrawn, "/join x", "/start 3333333333", "/join 4444444444", "/join 5555555555"} {
		room.Expect(t, r.Settled("Bob: "+typed), wrongCode)
	}
	room.Expect(t, r.Settled("Bob: /join CODE"), "too many wrong codes")
	room.Expect(t, r.Settled("Cat: /join 2222222222"), wrongCode)
	room.Expect(t, r.Settled("wait 1m", "Bob: /join CODE"), "Ann vs Bob")
}

func TestAStartLinkIsOfferedWhileItsPlatformIsServed(t *testing.T) {
	const link = "https://example.com/bot?start="
	r := room.New(t, "private")
	room.ExpectNone(t, r.Settled("Ann: /lol invite"), "link")
	if err := r.Bot.AnnounceLink(t.Context(), "far", link); err != nil {
		t.Fatal(err)
	}
	invitation := r.Say("Ann", "/lol invite").Replies[0]
	if room.Expect(t, invitation.Text.String(), link+r.Code()); invitation.Forward.Link != link+r.Code() {
		t.Errorf("got %+v", invitation.Forward)
	}
	room.ExpectNone(t, r.Settled("wait 4h", "Ann: /lol invite"), "link")
}

func TestEveryBoardOfAGameStaysCurrent(t *testing.T) {
	r := room.New(t, "group")
	r.Settled("Ann: /lol 6 @Bob", "Bob presses join", "Ann presses open", "Bob presses open")
	for _, step := range []struct{ where, input, want string }{
		{room.AtAnns, "Ann presses 1O", "\nOxxxxx\n"},
		{"in private test:bob", "Bob: 2 O", "\nOOxxxx\n"},
		{room.InHall, "Ann presses 3O", "\nOOOxxx\n"},
		{"in private test:bob", "Bob presses resign", "Bob: 1,000 → 984"},
	} {
		r.Settled(step.where, step.input)
		for _, place := range []match.PlaceID{"test:hall", "test:ann", "test:bob"} {
			room.Expect(t, r.BoardIn(place), step.want)
		}
	}
	room.Expect(t, r.Settled(room.InHall, "Ann: /top"), "1) Ann · 1,016")
}

func TestOnlyAGuestFromAnotherCommunityMakesAFriendly(t *testing.T) {
	for where, want := range map[string]string{"in group other": "Ann: 1,000 → 1,016", "in group far:club": "moves no rating"} {
		r := room.New(t, "group")
		room.Expect(t, r.Settled("Ann: /lol invite 3", where, "Bob: /join CODE", room.InHall, "Ann presses 1L", where, "Bob presses 2O", room.InHall, "Ann presses 3L"), want)
	}
}

func TestGamesAreListedByUrgencyAndOpen(t *testing.T) {
	r := room.New(t, "group")
	r.Settled("Bob: /lol 6 10m @Ann", "Ann presses join", "Ann: /mastermind 6", "Ann: /lol 5 @Eve",
		"in group other", "Ann: /ttt 1d @Cat", "Cat presses join", "Ann: /lol 6 3d @Dan", "Dan presses join", room.AtAnns, "wait 1m")
	list := r.Say("Ann", "/games").Replies[0]
	room.Expect(t, list.Text.String(), "\n1) Tic-tac-toe vs Cat: your move. Time left: 23 hours\n2) LOL vs Dan: your move. Time left: 2 days\n"+
		"3) Mastermind vs Computer\n4) LOL vs Bob: their move. Time left: 8 minutes")
	room.ExpectNone(t, list.Text.String(), "Eve")
	for i, want := range []string{"Ann vs Cat", "Ann vs Dan", "Ann vs Computer", "Bob vs Ann"} {
		r.Forge(list.Data(list.Buttons()[i]))
		room.Expect(t, r.BoardIn("test:ann"), want)
	}
	stranger := r.Request("Eve")
	stranger.Data = list.Data(list.Buttons()[0])
	room.Expect(t, r.Handle(stranger).Notice.String(), "someone else's game")
}

func TestOpenLeadsToAPrivateChatThatTheBotCannotStart(t *testing.T) {
	r := room.Friends(t)
	r.Closed = "test:ann"
	start := r.Press("Ann", "open").Start
	r.Closed = ""
	room.Expect(t, r.Settled("in private test:cat", "Cat: /start "+start), "someone else's game")
	room.Expect(t, r.Settled(room.AtAnns, "Ann: /start "+start), "\nOOxxxxxxx\n")
}

func TestAMissedBoardIsShownAtTheNextCommand(t *testing.T) {
	for where, want := range map[string]string{room.AtBobs: "<Resign>", "in discord far:club": "could not reach your own board"} {
		r := room.Apart(t)
		r.Closed = "far:bob"
		r.Settled("Ann presses 3O")
		tried := r.Refusals
		if r.Settled("wait 1m", "wait 19h"); tried == 0 || r.Refusals != tried {
			t.Errorf("%d tries, and then %d", tried, r.Refusals)
		}
		r.Closed = ""
		room.Expect(t, r.Settled(where, "Bob: /help"), "Pick a game", "\nOOOxxx\n", want)
		r.KeepUp() // Ann's board gets the new deadline
		room.ExpectNone(t, r.Settled("Bob: /help"), "OOOxxx")
	}
}

func TestAReplyOrANameChoosesTheGame(t *testing.T) {
	for input, want := range map[string]string{
		"Ann: /lol board":             "Ann vs Cat",
		"Ann: /lol board @Bob":        "Ann vs Bob",
		"Ann: /lol 3 O @Bob":          "\nOOOxxxxxx\n",
		"Ann: /lol resign @Bob":       "Bob wins",
		"Ann: /lol board @Dan":        "no such game with Dan",
		"Ann: /lol resign @Dan":       "no such game with Dan",
		"Ann replies #1 /lol board":   "Ann vs Bob",
		"Ann replies #1 /lol 3 O":     "\nOOOxxxxxx\n",
		"Ann replies #1 /lol resign":  "Bob wins",
		"Ann replies #1 /ttt resign":  "another game",
		"Cat replies #1 /lol resign":  "someone else's game",
		"Ann replies #404 /lol board": "Ann vs Cat",
	} {
		t.Run(input, func(t *testing.T) {
			r := room.Friends(t)
			room.Expect(t, r.Settled("Ann: /lol 6 @Cat", "Cat presses join", "Ann presses 1L", input), want)
		})
	}
}
