package chat_test

import (
	"slices"
	"strings"
	"testing"

	"lolbot/adapters/chat"
	"lolbot/game/match"
)

const (
	atAnns = "in private test:ann"
	atBobs = "in private far:bob"
	inHall = "in group hall"
)

// settled performs inputs, with the upkeep after each, and returns what the last one led to in every place.
func (r *room) settled(inputs ...string) (shown string) {
	for _, input := range inputs {
		mark := len(r.shown)
		response := r.perform(input)
		r.keepUp()
		shown = strings.Join(r.describe(response, r.shown[mark:], false), "\n")
	}
	return shown
}

// boardIn returns the text of the newest board in a place.
func (r *room) boardIn(place match.PlaceID) string {
	for _, d := range slices.Backward(r.shown) {
		if d.Match() != 0 && d.Place == place {
			return d.Text.String()
		}
	}
	return ""
}

func expectNone(t *testing.T, shown string, unwanted ...string) {
	t.Helper()
	for _, words := range unwanted {
		if strings.Contains(shown, words) {
			t.Errorf("%q is in\n%s", words, shown)
		}
	}
}

// apart returns a room in which Ann and Bob play from two platforms. It is in Ann's chat, and she is to move.
func apart(t *testing.T) *room {
	r := newRoom(t, "private")
	r.settled(atAnns, "Ann: /lol invite 6", atBobs, "Bob: /join CODE", atAnns, "Ann presses 1O", atBobs, "Bob presses 2O", atAnns)
	return r
}

const wrongCode = "wrong, used or expired"

func TestACodeSeatsOneGuestHoweverItIsTyped(t *testing.T) {
	for _, typed := range []string{"/join CODE", "/join code:CODE", "/join `CODE`.", "/start CODE"} {
		r := newRoom(t, "private")
		r.settled(atAnns, "Ann: /ttt invite", atBobs)
		expectWords(t, r.settled("Bob: "+strings.ReplaceAll(typed, "CODE", strings.ToLower(r.code()))), "Ann vs Bob · game 1 of 2")
		expectWords(t, r.settled("in private far:cat", "Cat: "+typed), wrongCode)
		expectWords(t, r.settled(atBobs, "Bob: "+typed), "Ann vs Bob")
	}
}

func TestACodeEndsWithItsInvitation(t *testing.T) {
	for input, want := range map[string]string{"wait 23h59m": "Ann vs Bob", "wait 24h": wrongCode, "Ann presses decline": wrongCode} {
		r := newRoom(t, "private")
		expectWords(t, r.settled(atAnns, "Ann: /lol invite clock:2m", input, atBobs, "Bob: /join CODE"), want)
	}
}

func TestEachInvitationHasACodeOfItsOwn(t *testing.T) {
	r := newRoom(t, "private")
	r.settled(atAnns, "Ann: /lol invite")
	first := r.code()
	expectWords(t, r.settled("Ann: /lol invite", atBobs, "Bob: /join CODE"), "Ann vs Bob")
	expectWords(t, r.settled("in private far:cat", "Cat: /join "+first), "Ann vs Cat")
}

func TestWrongCodesAreLimited(t *testing.T) {
	r := newRoom(t, "private", func(c *chat.Config) { c.NoLimits = false })
	r.settled(atAnns, "Ann: /lol invite", "Ann presses decline")
	withdrawn := r.code()
	r.settled("Ann: /lol invite", atBobs)
	for _, typed := range []string{"/join " + withdrawn, "/join x", "/start 3333333333", "/join 4444444444", "/join 5555555555"} {
		expectWords(t, r.settled("Bob: "+typed), wrongCode)
	}
	expectWords(t, r.settled("Bob: /join CODE"), "too many wrong codes")
	expectWords(t, r.settled("Cat: /join 2222222222"), wrongCode)
	expectWords(t, r.settled("wait 1m", "Bob: /join CODE"), "Ann vs Bob")
}

func TestAStartLinkIsOfferedWhileItsPlatformIsServed(t *testing.T) {
	const link = "https://example.com/bot?start="
	r := newRoom(t, "private")
	expectNone(t, r.settled("Ann: /lol invite"), "link")
	if err := r.bot.AnnounceLink(t.Context(), "far", link); err != nil {
		t.Fatal(err)
	}
	invitation := r.say("Ann", "/lol invite").Replies[0]
	if expectWords(t, invitation.Text.String(), link+r.code()); invitation.Forward.Link != link+r.code() {
		t.Errorf("got %+v", invitation.Forward)
	}
	expectNone(t, r.settled("wait 4h", "Ann: /lol invite"), "link")
}

func TestSettingsDecideWhereAGuestMayJoin(t *testing.T) {
	r := newRoom(t, "group")
	r.settled("Ann: /settings", "Ann presses allow", atBobs, "Bob: /lol invite")
	expectWords(t, r.settled("in group other", "Cat: /join CODE"), "no new games here")
	expectWords(t, r.settled(inHall, "Cat: /join CODE"), "Bob vs Cat")
}

func TestEveryBoardOfAGameStaysCurrent(t *testing.T) {
	r := newRoom(t, "group")
	r.settled("Ann: /lol 6 @Bob", "Bob presses join", "Ann presses open", "Bob presses open")
	for _, step := range []struct{ where, input, want string }{
		{atAnns, "Ann presses 1O", "\nOxxxxx\n"},
		{"in private test:bob", "Bob: 2 O", "\nOOxxxx\n"},
		{inHall, "Ann presses 3O", "\nOOOxxx\n"},
		{"in private test:bob", "Bob presses resign", "Bob: 1,000 → 984"},
	} {
		r.settled(step.where, step.input)
		for _, place := range []match.PlaceID{"test:hall", "test:ann", "test:bob"} {
			expectWords(t, r.boardIn(place), step.want)
		}
	}
	expectWords(t, r.settled(inHall, "Ann: /top"), "1) Ann · 1,016")
}

func TestOnlyAGuestFromAnotherCommunityMakesAFriendly(t *testing.T) {
	for where, want := range map[string]string{"in group other": "Ann: 1,000 → 1,016", "in group far:club": "moves no rating"} {
		r := newRoom(t, "group")
		expectWords(t, r.settled("Ann: /lol invite 3", where, "Bob: /join CODE", inHall, "Ann presses 1L", where, "Bob presses 2O", inHall, "Ann presses 3L"), want)
	}
}

func TestGamesAreListedByUrgencyAndOpen(t *testing.T) {
	r := newRoom(t, "group")
	r.settled("Bob: /lol 6 10m @Ann", "Ann presses join", "Ann: /mastermind 6", "Ann: /lol 5 @Eve",
		"in group other", "Ann: /ttt 1d @Cat", "Cat presses join", "Ann: /lol 6 3d @Dan", "Dan presses join", atAnns, "wait 1m")
	list := r.say("Ann", "/games").Replies[0]
	expectWords(t, list.Text.String(), "\n1) Tic-tac-toe vs Cat: your move. Time left: 23 hours\n2) LOL vs Dan: your move. Time left: 2 days\n"+
		"3) Mastermind vs Computer\n4) LOL vs Bob: their move. Time left: 8 minutes")
	expectNone(t, list.Text.String(), "Eve")
	for i, want := range []string{"Ann vs Cat", "Ann vs Dan", "Ann vs Computer", "Bob vs Ann"} {
		r.forge(list.Data(buttonsOf(list.Message)[i]))
		expectWords(t, r.boardIn("test:ann"), want)
	}
	stranger := r.request("Eve")
	stranger.Data = list.Data(buttonsOf(list.Message)[0])
	expectWords(t, r.handle(stranger).Notice.String(), "someone else's game")
}

func TestOpenLeadsToAPrivateChatThatTheBotCannotStart(t *testing.T) {
	r := friends(t)
	r.closed = "test:ann"
	start := r.press("Ann", "open").Start
	r.closed = ""
	expectWords(t, r.settled("in private test:cat", "Cat: /start "+start), "someone else's game")
	expectWords(t, r.settled(atAnns, "Ann: /start "+start), "\nOOxxxxxxx\n")
}

func TestAMissedBoardIsShownAtTheNextCommand(t *testing.T) {
	for where, want := range map[string]string{atBobs: "<Resign>", "in discord far:club": "could not reach your own board"} {
		r := apart(t)
		r.closed = "far:bob"
		r.settled("Ann presses 3O")
		tried := r.refusals
		if r.settled("wait 1m", "wait 19h"); tried == 0 || r.refusals != tried {
			t.Errorf("%d tries, and then %d", tried, r.refusals)
		}
		r.closed = ""
		expectWords(t, r.settled(where, "Bob: /help"), "Pick a game", "\nOOOxxx\n", want)
		expectNone(t, r.settled("Bob: /help"), "OOOxxx")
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
			r := friends(t)
			expectWords(t, r.settled("Ann: /lol 6 @Cat", "Cat presses join", "Ann presses 1L", input), want)
		})
	}
}

func TestForgetReachesTheOpponentsBoardOnAnotherPlatform(t *testing.T) {
	for who, c := range map[string]struct {
		where, other, there string
		board               match.PlaceID
	}{"Ann": {atAnns, "Bob", atBobs, "far:bob"}, "Bob": {atBobs, "Ann", atAnns, "test:ann"}} {
		r := apart(t)
		r.settled(c.where, who+": /forget", who+" presses yes", "wait 5s")
		expectWords(t, r.boardIn(c.board), "A former player resigned", c.other+" wins")
		expectNone(t, r.boardIn(c.board), who)
		expectWords(t, r.settled(who+": /stats"), "no finished games")
		expectWords(t, r.settled(c.there, c.other+": /stats"), "1 won")
		expectWords(t, r.settled(c.other+" presses rematch"), "no opponent to play again")
	}
}
