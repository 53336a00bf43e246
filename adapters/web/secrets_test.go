package web_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"lolbot/adapters/internal/testkit/room"
	"lolbot/ai/lolai"
	"lolbot/game/lol"
	"lolbot/game/record"
)

var incidental = regexp.MustCompile(`(?:/|game/|static/|:)[a-z0-9]{5,}|data-ends="\d+"|data-prefix=".*?"`)

// likeness is a page less what differs between any two matches.
func likeness(page string) string { return incidental.ReplaceAllString(page, "") }

// Two games differ only in their secrets, which give the same clue. So must no byte of what the others get.
func TestNoWatcherOrBreakerGetsAnyOfASecret(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	seen := map[string][]string{}
	for _, secret := range []string{"2342", "4433"} {
		s.After("Ann: /mastermind invite single maker")
		breaker := s.visitor().join(s.Code(), "Gus")
		watcher := s.visitor().get(breaker.at)
		s.later()
		maker := s.signedIn("Ann presses web")
		streams := []*stream{breaker.listen(), watcher.listen()}
		look := func(moment string) {
			for _, v := range []*visitor{breaker, watcher} {
				seen[secret] = append(seen[secret], likeness(v.get(maker.at+"/review?at=1").body))
			}
			for _, stream := range streams {
				seen[secret] = append(seen[secret], likeness(stream.until(moment)))
			}
		}
		s.After("Ann presses +" + secret[:1]) // half a secret, in the chat
		look("Ann")
		maker.press(secret).sees("The secret code", "hue-"+secret[:1])
		look(`data-step="2"`)
		breaker.press("0011")
		look(`data-guess="0011"`)
		breaker.press("resign").sees("The secret code")
	}
	for i, first := range seen["2342"] {
		if second := seen["4433"][i]; first != second {
			t.Fatalf("the secret makes a difference:\n%s\n%s", first, second)
		}
	}
}

func TestNobodyElseCanOpenADailyGame(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	for _, player := range []*visitor{
		s.signedIn("Ann: /web").post("/daily").press("0011", "resign"),
		s.signedIn("Bob: /web").get("/puzzle").press(s.PuzzleAnswer(), "finish"),
	} {
		player.sees("sitters").seesNone("data-share=\"" + player.at)
		for _, page := range []string{"", "/live", "/review"} {
			s.visitor().get(player.at+page).expect(http.StatusNotFound, "only its player")
		}
	}
}

func TestGuestsGetOtherDailyPuzzles(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	ann, guest := s.signedIn("Ann: /web"), s.visitor()
	if ann.get("/puzzle").board() != string(lolai.Puzzle(s.Now)) || guest.get("/puzzle").board() == ann.board() || guest.board() != s.visitor().get("/puzzle").board() {
		t.Errorf("Ann has %s, and a guest %s", ann.board(), guest.board())
	}
	answer := lolai.Hint(lol.Board(guest.board())).Move.String()
	guest.press(answer).sees("Solved on try 1").press("share").sees(`data-share="` + s.url + `/puzzle"`)

	s.visitor().get("/puzzle").press("answer", "yes").sees("forces a win", "You gave up").reload().sees("You gave up").seesNone(`data-action="answer"`)

	const calendar = 146097 // days, after which the dates repeat
	for _, action := range []string{"answer", "finish"} {
		s.visitor().post("/puzzle", "data", fmt.Sprintf("1p:%d:%s", record.DayOf(s.Now)-calendar, action)).sees("no longer works")
	}

	same, days := 0, 5
	for range days {
		secretOf := func(v *visitor) string { return v.post("/daily").press("resign").find(`class="unseen">: (.*?)<`) }
		if first := secretOf(guest); first != secretOf(s.visitor()) {
			t.Error("two guests have different codes")
		} else if first == secretOf(ann) {
			same++ // as once in 1,296 days
		}
		s.wait(day)
	}
	if same > 2 {
		t.Errorf("a guest had the chat's code on %d of %d days", same, days)
	}
}

func TestTheDailyCodeIsOneAttemptInChatAndOnTheWeb(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.signedIn("Ann: /web").post("/daily").press("0011")
	room.Expect(t, s.After("in private test:ann", "Ann: /puzzle mastermind"), "0011")
	s.After("in private test:bob", "Bob: /puzzle mastermind", "Bob: 2233")
	s.signedIn("Bob: /web").post("/daily").sees(`data-guess="2233"`)
}

func TestAnAddressCannotBeMadeUpAndSeatsNobody(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	host := s.visitor()
	code := host.invite("lol")
	stranger := s.visitor().get(host.at).sees("invites a friend").seesNone(code)
	join := strings.TrimSuffix(host.data("decline"), "decline") + "join"
	stranger.post(host.at, "data", join).expect(http.StatusForbidden, "only watching")
	stranger.play("lol").post(stranger.at, "data", join).sees("someone else's game")
	host.reload().sees(code)

	address := strings.TrimPrefix(host.at, s.url+"/game/")
	for _, page := range []string{"/game/1", "/game/" + strings.Repeat("a", 26), "/game/" + address[1:] + "a", "/tournament/" + address} {
		stranger.get(page).expect(http.StatusNotFound)
	}
	id := strings.Split(join, ":")[1]
	room.ExpectNone(t, s.After("in private test:bob", "Bob: /start web-"+id), "web board")
}

func TestAMoveForAnothersSeatIsRefused(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	gail, gus := s.pair("tictactoe")
	move, resign := gail.data("5"), gail.data("resign")
	gus.post(gus.at, "data", move).sees("not your turn")
	stranger := s.visitor()
	for _, data := range []string{move, resign} {
		stranger.post(gail.at, "data", data).expect(http.StatusForbidden)
		stranger.post("/practice", "data", data).sees("someone else's game").seesNone("Gail")
	}
	gail.reload().sees(`data-board="........."`, "Your move")
}

// A page can post any data, and a match's ID is easy to guess.
func TestNoButtonOfAnothersGameShowsItOrItsAddress(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.Settled("in private test:ann", "Ann: /puzzle mastermind", "Ann: 0123", "Ann presses resign", "Ann: /mastermind", "Ann: 0123", "Ann presses resign")
	s.Settled("Ann presses review", "Ann: /history", "Ann: /mastermind", "Ann: 0123", "Ann: /games")
	stranger := s.visitor()
	for _, shown := range s.Shown {
		for _, b := range shown.Buttons() {
			stranger.post("/practice", "data", shown.Data(b)).seesNone("Ann", "0123")
		}
		stranger.post("/practice", "data", shown.Subject.Data("join")).seesNone("Ann", "0123")
	}
}

func TestASecondTryIsItsPlayersAlone(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	gail, gus := s.pair("tictactoe")
	alternate(gail, gus, "1 2 5 3 9")
	game := gus.at
	gus.get(game+"/review?at=2").post(game, "data", gus.data("retry")).sees("Your move")
	s.visitor().get(gus.at).expect(http.StatusNotFound)
}

func TestTheCookieIsSecureAtAnHTTPSURL(t *testing.T) {
	t.Parallel()
	const public = "https://lol.example.org"
	v := newSite(t, func(o *setup) {
		o.private, o.bot = true, append(o.bot, func(c *room.Config) { c.WebURL = public })
	}).visitor()
	room.ExpectNone(t, v.get("/").answer.Get("Set-Cookie"), "Secure") // at its own address
	v.header.Set("Origin", public)                                    // through a proxy that passes on nothing else
	room.Expect(t, v.post("/practice", "data", "old").answer.Get("Set-Cookie"), "Secure")
}

func TestAPostFromAnotherSiteIsRefused(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor().play("tictactoe")
	for _, header := range []http.Header{{"Sec-Fetch-Site": {"cross-site"}}, {"Sec-Fetch-Site": {"same-site"}}, {"Origin": {"https://elsewhere.example"}}} {
		forged := v.tab()
		forged.header = header
		forged.press("5").expect(http.StatusForbidden, "another site")
	}
	v.reload().sees(`data-board="........."`)

	// A browser leaves its cookie out of such a post, and must not be given another.
	forged := v.site.visitor()
	forged.header.Set("Sec-Fetch-Site", "cross-site")
	if forged.post("/new/lol"); forged.answer.Get("Set-Cookie") != "" {
		t.Error("another site could replace a guest's cookie")
	}
}

func TestNothingComesFromAnotherHost(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor().get("/")
	policy := v.answer.Get("Content-Security-Policy")
	room.Expect(t, policy, "default-src 'none'", "script-src 'self';", "frame-ancestors https://web.telegram.org")
	room.ExpectNone(t, policy, "unsafe", "*", "data:")
	room.Expect(t, v.answer.Get("Set-Cookie"), "HttpOnly", "SameSite=Lax")
	for _, file := range v.all(`(?:src|<link [^>]*href)="(.*?)"`) {
		room.Expect(t, v.tab().get("/"+file).sees().answer.Get("Cache-Control"), "immutable")
	}
	v.get("/metrics").expect(http.StatusNotFound)
}

func TestNamesStayText(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	const name = `<b x="'>*{1}&@everyone`
	s.After("Ann: /ttt invite")
	guest := s.visitor().join(s.Code(), name)
	watching := s.visitor().get(guest.at).listen()
	s.Settled("wait 0s", "Ann presses 1")
	for _, page := range []string{watching.until("X........"), guest.reload().body, guest.tab().get("/").body, guest.tab().get("/preferences").body} {
		room.Expect(t, page, "&lt;b x=&#34;&#39;&gt;*{1}&amp;@everyone")
		room.ExpectNone(t, page, "<b x")
	}

	code := s.visitor().invite("lol")
	for _, bad := range []string{"", " \t", "\u200b\u3164", strings.Repeat("é", 33)} {
		s.visitor().join(code, bad).expect(http.StatusUnprocessableEntity, "up to 32")
	}
	s.visitor().join(strings.ToLower(code)+".", " Zoë\x00\r\n\xffB ").sees("<bdi>Zoë B</bdi>")
}

func TestANameIsNoWayToChat(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.After("Ann: /ttt invite single")
	guest := s.visitor().join(s.Code(), "Gus")
	s.Settled("wait 0s", "Ann presses 1")
	guest.tab().join(s.visitor().invite("lol"), "a message").sees("a message")
	guest.reload().press("2", "resign", "rematch")
	said := s.later()
	room.Expect(t, said, "Gus wants a rematch")
	room.ExpectNone(t, said+guest.body, "a message")
}

func TestAStreamEndsWithItsSession(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.Settled("Ann: /ttt @Bob", "Bob presses join")
	bob := s.signedIn("Bob presses web")
	stream := bob.listen()
	bob.post("/leave")
	s.Settled("Ann presses 1")
	if rest, err := io.ReadAll(stream.lines); strings.Contains(string(rest), "data-board") || errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("the stream went on: %v\n%s", err, rest)
	}
}

func TestAWatcherIsGivenNoLinkToAnothersHost(t *testing.T) {
	t.Parallel()
	s := newSite(t, func(o *setup) { o.private = true })
	gail, _ := s.pair("tictactoe")
	other := s.visitor().get(gail.at)
	other.header.Set("X-Forwarded-Proto", "https")
	plain, secure := s.visitor().get(gail.at).listen(), other.listen()
	gail.press("1")
	room.Expect(t, plain.until("X........"), `data-share="http://`)
	room.Expect(t, secure.until("X........"), `data-share="https://`)
}
