package web_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"lolbot/adapters/internal/testkit/fake"
	"lolbot/adapters/internal/testkit/room"
	"lolbot/storage/storagetest"
)

const day = 24 * time.Hour

func TestASignInLinkWorksOnceForTenMinutes(t *testing.T) {
	t.Parallel()
	file := storagetest.SQLite(t)
	s := newSite(t, keptIn(t, file))
	token := func() string {
		s.After("Ann: /web")
		if !s.Shown[len(s.Shown)-1].Private {
			t.Error("others can see the link")
		}
		_, token, _ := strings.Cut(s.link(), "/#signin=")
		return token
	}
	used, inTime, stale := token(), token(), token()
	ann := s.visitor().post("/enter", "signin", used).expect(http.StatusNoContent)
	session := strings.TrimPrefix(strings.Split(ann.answer.Get("Set-Cookie"), ";")[0], "lolbot=")
	room.ExpectNone(t, dump(t, file), used, inTime, session)
	ann.get("/").sees("<bdi>Ann")

	s.wait(9 * time.Minute)
	for _, bad := range []string{used, session, "", strings.Repeat("A", 26)} {
		s.visitor().post("/enter", "signin", bad).expect(http.StatusForbidden, "used or has expired").get("/").seesNone("Ann")
	}
	bearer := s.visitor()
	bearer.header.Set("Lolbot-Session", inTime) // a link is no session
	bearer.get("/").seesNone("Ann")
	s.visitor().post("/enter", "signin", inTime).expect(http.StatusNoContent)
	s.wait(time.Minute)
	s.visitor().post("/enter", "signin", stale).expect(http.StatusForbidden)

	ann.post("/leave").seesNone("Ann")
	bearer.header.Set("Lolbot-Session", session)
	bearer.get("/").seesNone("Ann")
}

func TestASignInAsksBeforeItReplacesAnotherPlayer(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	for _, v := range []*visitor{s.visitor().play("lol"), s.signedIn("Bob: /web")} {
		s.After("Ann: /web")
		_, token, _ := strings.Cut(s.link(), "#signin=")
		v.post("/enter", "signin", token).sees("Switch to <bdi>Ann").get("/").seesNone("Ann")
		v.post("/enter", "signin", token, "sure", "yes").expect(http.StatusNoContent).get("/").sees("Ann")
	}
}

func TestAMiniAppNeedsFreshDataSignedForThisBot(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	tia, now := fake.User{ID: 7, Name: "Tia", Locale: "de"}, s.Config.Now()
	good := fake.Launch(botToken, tia, now, "")
	framed := s.visitor()
	framed.client.Jar = nil // as in Telegram Web
	framed.header.Set("Lolbot-Session", framed.post("/enter", "launch", good).expect(http.StatusNoContent).answer.Get("Lolbot-Session"))
	framed.get("/").sees("<bdi>Tia", `lang="de"`)
	framed.post("/enter", "launch", good).expect(http.StatusNoContent) // a reload

	for name, bad := range map[string]string{
		"reused":        good,
		"reordered":     strings.Join(append(strings.Split(good, "&")[1:], strings.Split(good, "&")[0]), "&"),
		"altered":       strings.Replace(fake.Launch(botToken, tia, now, ""), "%3A7", "%3A8", 1),
		"another bot's": fake.Launch("2:other", tia, now, ""),
		"stale":         fake.Launch(botToken, tia, now.Add(-61*time.Minute), ""),
		"empty":         "",
	} {
		if v := s.visitor().post("/enter", "launch", bad); v.status != http.StatusForbidden || strings.Contains(v.get("/").body, "Tia") {
			t.Errorf("%s data was taken", name)
		}
	}
	without := newSite(t, func(o *setup) { o.TelegramToken = "" })
	without.visitor().post("/enter", "launch", fake.Launch("", tia, now, "")).expect(http.StatusForbidden)

	if to := s.visitor().post("/enter", "launch", fake.Launch(botToken, tia, now, "abc")).answer.Get("Lolbot-Page"); to != "game/abc" {
		t.Errorf("a link that names a game leads to %q", to)
	}
}

func TestAGuestCanEraseThemselves(t *testing.T) {
	t.Parallel()
	file := storagetest.SQLite(t)
	s := newSite(t, keptIn(t, file))
	gail, gus := s.pair("tictactoe")
	alternate(gail, gus, "1 2")
	watching := gail.reload().listen()
	gus.get("/forget").press("yes").sees("erased").get("/").seesNone("Gus", "Gail")
	watching.until("A former player")
	room.ExpectNone(t, dump(t, file), "Gus")
}

func TestAnErasureBeforeTheFirstMoveLeavesTheOpponentAPage(t *testing.T) {
	t.Parallel()
	for leaving := range 2 {
		file := storagetest.SQLite(t)
		gail, gus := newSite(t, keptIn(t, file)).pair("tictactoe")
		both := []*visitor{gail, gus}
		both[leaving].get("/forget").press("yes").sees("erased")
		both[1-leaving].reload().sees("A former player")
		room.ExpectNone(t, dump(t, file), []string{"Gail", "Gus"}[leaving])
	}
}

func TestAGuestIsErasedAfterNinetyIdleDays(t *testing.T) {
	t.Parallel()
	file := storagetest.SQLite(t)
	s := newSite(t, keptIn(t, file))
	gail, gus := s.pair("tictactoe")
	alternate(gail, gus, "1 2 5 3 9")
	s.signedIn("Ann: /web").play("lol")
	s.wait(89 * day)
	gus.play("lol")
	s.KeepUp()
	gail.get("/").sees("Gail", "You won")
	s.wait(day)
	s.KeepUp() // on another platform
	rows := dump(t, file)
	room.ExpectNone(t, rows, "Gail", "1 test:Ann Ann")
	room.Expect(t, rows, "Gus", "solo test:Ann") // someone from a chat is only signed out
}

func TestTheSiteCanBeKeptToTheChatAndItsGuests(t *testing.T) {
	t.Parallel()
	file := storagetest.SQLite(t)
	old := newSite(t, keptIn(t, file)).visitor()
	oldCode := old.invite("lol")
	s := newSite(t, keptIn(t, file), func(o *setup) { o.InvitedOnly = true })
	old.site = s
	for _, v := range []*visitor{s.visitor(), old} {
		v.get("/").sees("whom they invite").seesNone("new/lol")
		for _, page := range []string{"/new/lol", "/daily", "/puzzle", "/practice", "/preferences"} {
			v.post(page, "data", "1h:lol:play").expect(http.StatusForbidden, "whom they invite")
		}
	}
	s.visitor().join(oldCode, "Gus").expect(http.StatusForbidden)
	old.get("/forget").press("yes").sees("erased")

	guest := s.visitor().join(s.signedIn("Ann: /web").invite("lol"), "Gus").sees("sitters")
	s.visitor().get(guest.at).sees("You are watching")
	guest.play("tictactoe").get("/new/lol").seesNone(`data-action="invite"`)
	guest.post("/new/lol", "invite", "yes").expect(http.StatusForbidden)
	roundabout := s.visitor().join(s.signedIn("Bob: /web").invite("lol"), "Gail").post("/practice", "data", "1h:lol:friend")
	guest.join(roundabout.find(`data-code="(.*?)"`), "Gus").expect(http.StatusForbidden)
}
