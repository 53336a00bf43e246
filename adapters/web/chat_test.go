package web_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"lolbot/adapters/internal/testkit/room"
	"lolbot/game/match"
	"lolbot/game/record"
)

// later returns what the chat gets unasked, as things stand.
func (s site) later() string { return s.Settled("wait 0s") }

func TestWithoutAURLNoChatHearsOfTheWeb(t *testing.T) {
	t.Parallel()
	r := room.New(t, "discord")
	for _, input := range []string{"Ann: /help", "Ann: /lol 7", "Ann: /lol invite", "Ann: /tournament"} {
		room.ExpectNone(t, strings.ToLower(r.After(input)), "web", "http", "watch")
	}
	room.Expect(t, r.Forge("5w:"+r.MatchID()+":web").Notice.String(), "turned off")
}

func TestARatedGameMayBePlayedOnTheWeb(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.Settled("Ann: /ttt @Bob", "Bob presses join")
	ann, onlooker := s.signedIn("Ann presses web"), s.signedIn("Cat presses web").sees("You are watching")
	watching := onlooker.listen()
	for i, move := range []string{"1", "5", "9"} {
		ann.reload().press(move)
		if room.Expect(t, s.later(), "Ann put X on "+move); i < 2 {
			s.Settled("Bob presses " + []string{"2", "3"}[i])
		}
	}
	ann.sees("1,000 → 1,016")
	watching.until("XOO.X...X")
	room.Expect(t, s.After("Ann: /top"), "1,016")
}

func TestAGuestPlaysOnlyFriendlies(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	room.Expect(t, s.Settled("Ann: /ttt invite single"), s.url+"/join/"+s.Code())
	guest := s.visitor().join(s.Code(), "Gus")
	room.Expect(t, s.later(), "Gus accepted")
	s.Settled("Ann presses 1")
	guest.reload().press("2", "resign").sees("moves no rating")
	room.ExpectNone(t, s.After("Ann: /top"), "1,016", "Gus")
}

func TestAnInvitationsLinkMayBePastedIntoAChat(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	host := s.visitor()
	code := host.invite("ttt")
	waiting := host.listen()
	room.Expect(t, s.After("in private test:bob", "Bob: "+s.url+"/join/"+code), "Guest vs Bob")
	waiting.until("data-board")
}

func TestABanHoldsOnTheWeb(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.Settled("Bob: /ttt @Cat", "Cat presses join")
	bob := s.signedIn("Bob presses web").press("1")
	late := bob.data("luck")
	watching := bob.listen()
	s.Settled("Ann: /moderate @Bob", "Ann presses ban", "Cat: /lol invite")
	watching.until("called this game off")
	bob.reload().press("rematch").sees("banned you").post(bob.at, "data", late).sees("no more reactions")
	bob.join(s.Code(), "").sees("banned you").seesNone("sitters")
}

func TestARematchFromTheWebStartsNoGameWhereNoneIsAllowed(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.Settled("Ann: /ttt @Bob", "Bob presses join")
	ann, bob := s.signedIn("Ann presses web").press("1"), s.signedIn("Bob presses web").press("2", "resign", "rematch")
	bob.seesNone(`data-action="rematch"`)
	s.Settled("in discord news", "Ann: /settings", "Ann presses allow")
	ann.reload().press("rematch").sees("in the chat")
	bob.reload().seesNone("Your move")
}

func TestAPlayerWhoIsLookingIsNotPinged(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.Settled("Ann: /lol 9 @Bob", "Bob presses join")
	bob := s.signedIn("Bob presses web")
	open, _ := s.Store().Unfinished(t.Context(), "test:Bob")
	awaitLook := func(want bool) {
		s.until("the look to be noted", func() bool {
			looking, _ := s.Store().IsLooking(t.Context(), record.Look{User: "test:Bob", Match: open[0].ID}, s.Config.Now())
			return looking == want
		})
	}
	s.wait(time.Hour)
	looking := bob.listen()
	awaitLook(true)
	room.ExpectNone(t, s.Settled("Ann presses 1O"), "your turn")
	looking.close()
	awaitLook(false)
	bob.reload().press("2O")
	s.later()
	s.wait(time.Hour)
	room.Expect(t, s.Settled("Ann presses 3O"), "Bob, it is your turn")
}

func TestAGameBegunOnTheWebPingsInThePrivateChat(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	ann := s.signedIn("Ann: /web")
	guest := s.visitor().join(ann.invite("tictactoe", "format", "single"), "Gus")
	gets := func(words ...string) (shown string) {
		s.until("a message", func() bool {
			s.wait(time.Second / 10)
			shown += s.later()
			return !slices.ContainsFunc(words, func(w string) bool { return !strings.Contains(shown, w) })
		})
		return shown
	}
	room.Expect(t, gets("Gus accepted", "Ann vs Gus"), "in test:ann")
	ann.reload().press("1")
	s.wait(time.Hour)
	guest.reload().press("2")
	if shown := gets("it is your turn"); strings.Count(shown, "(message") != 1 {
		t.Errorf("a second ping came with another board:\n%s", shown)
	}
}

func TestReactionsAreFewAndReachAnyPlatform(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.Settled("Ann: /ttt invite single")
	guest := s.visitor().join(s.Code(), "Gus")
	s.later()
	twice := guest.data("luck")
	const revision = `data-revision="(.*?)"`
	if once := guest.press("luck").find(revision); guest.post(guest.at, "data", twice).find(revision) != once {
		t.Error("a double tap had every page drawn again")
	}
	if said := s.later(); strings.Count(said, "Gus to Ann: Good luck") != 1 || s.Shown[len(s.Shown)-1].Text.Pings() != nil {
		t.Errorf("the chat got\n%s", said)
	}
	last := guest.press("nice").data("oops")
	guest.press("gg").seesNone(`data-action="gg"`)
	room.Expect(t, s.later(), "Good game")
	guest.post(guest.at, "data", last).post(guest.at, "data", strings.Replace(last, ":2:", ":3:", 1)).sees("no more reactions")
	guest.post(guest.at, "data", strings.Replace(twice, "luck", "hello", 1)).sees("no longer works")
	room.ExpectNone(t, s.later(), "Gus")

	gail, gus := s.pair("lol")
	hearing := gail.listen()
	gus.press("luck")
	hearing.until("<q>Good luck")
	s.visitor().get(gus.at).seesNone("Good luck")
	gail.tab().get("/preferences").press("no-pings-on").sees("You do not see")
	gail.reload().seesNone("<q>")
	gail.press("resign")
	s.wait(10 * time.Minute)
	gus.reload().seesNone("reactions")
}

func TestReactionsObeyPreferencesAndSettings(t *testing.T) {
	t.Parallel()
	for _, inputs := range [][]string{{"Ann: /preferences", "Ann presses no-pings-on"}, {"Ann: /settings", "Ann presses nudges-off"}} {
		s := newSite(t)
		s.Settled(append(inputs, "Ann: /ttt invite")...)
		s.visitor().join(s.Code(), "Gus").press("luck").sees("<q>Good luck")
		room.ExpectNone(t, s.later(), "Good luck")
	}
}

func TestATournamentHasAPage(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.Settled("Ann: /tournament ttt")
	buttons := s.Shown[0].Buttons()
	v := s.visitor().get(buttons[len(buttons)-1].Link.URL).sees("has not started")
	watching := v.listen()
	s.Settled("Ann presses join", "Bob presses join", "Cat presses join", "Dan presses join", "Ann presses start")
	watching.until("Round 1 of 3")
	if boards := v.reload().sees("Standings", "Dan").all(`data-board="(.*?)"`); len(boards) != 2 {
		t.Fatalf("it shows the boards %v", boards)
	}
	players := []*visitor{s.signedIn("Ann: /web").follow("open"), s.signedIn("Bob: /web").follow("open"), s.signedIn("Cat: /web").follow("open")}
	players[slices.IndexFunc(players, func(p *visitor) bool { return strings.Contains(p.body, "Your move") })].press("5")
	watching.until("....X....")
	v.follow("open").sees("Tournament, round 1", "You are watching")
}

func TestAMatchOnTheWebHasNoBoardToSend(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	gail, gus := s.pair("lol")
	alternate(gail, gus, "1O 2O")
	if due, err := s.Store().Agenda(t.Context(), match.Web, []record.Topic{record.Boards}); len(due) > 0 || err != nil {
		t.Errorf("%v is due: %v", due, err)
	}
	gus.post("/practice", "data", "1g:web").expect(http.StatusOK).seesNone("signin")
}
