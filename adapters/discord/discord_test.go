package discord_test

import (
	"crypto/ed25519"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"lolbot/adapters/chat"
	"lolbot/adapters/discord"
	"lolbot/adapters/internal/testkit/bottest"
	"lolbot/adapters/internal/testkit/fake"
)

// A stage is a fake Discord with Ann and Bob in channel 1.
type stage struct {
	*fake.Discord
	*bottest.Harness
	ann, bob fake.Player
}

func newStage(t *testing.T, changes ...func(*chat.Config)) stage {
	t.Parallel()
	f := fake.NewDiscord(t)
	return stage{f, bottest.NewHarness(t, changes...), fake.Seat(f, 1, 1), fake.Seat(f, 2, 1)}
}

func (s stage) adapter(config discord.Config) *discord.Adapter {
	config.Token, config.APIURL = s.Token(), s.URL()
	return discord.New(config, s.Host)
}

func start(t *testing.T, changes ...func(*chat.Config)) stage {
	s := newStage(t, changes...)
	s.Run(s.adapter(discord.Config{}).Run)
	s.AwaitReady()
	return s
}

func TestTheLogHasAnInviteLink(t *testing.T) {
	if log := start(t).Log.String(); !strings.Contains(log, "client_id=1&scope=bot+applications.commands&permissions=274877959168") {
		t.Errorf("got %s", log)
	}
}

func TestUserInstallsAreAskedForButNotNeeded(t *testing.T) {
	for want, refused := range map[string]bool{"[0 1] [0 1 2]": false, "[0] [0 1]": true} {
		t.Run(want, func(t *testing.T) {
			s := newStage(t)
			if refused {
				s.RefuseUserInstalls()
			}
			s.Run(s.adapter(discord.Config{}).Run)
			if s.AwaitReady(); s.Reach() != want {
				t.Errorf("got %s", s.Reach())
			}
		})
	}
}

func TestMoreAndThenAMenuTakeOverWhereButtonsRunOut(t *testing.T) {
	s := start(t)
	for size, want := range map[int]struct{ more, menu bool }{10: {}, 11: {}, 15: {}, 16: {more: true}, 20: {more: true}, 21: {menu: true}, 25: {menu: true}} {
		s.ann.Room.ID = int64(size)
		m := s.ann.Send(fmt.Sprint("/lol new size:", size), fake.Letters(0))
		if m.Offers("more") != want.more || m.Offers("rules") == want.more || m.Buttons[0].Menu != want.menu || size > 10 && !m.Offers(fmt.Sprint("+", size)) {
			t.Errorf("%d squares have %v", size, m.Buttons)
		}
		if want.more {
			more := s.ann.Tap(m, "more", own(fake.Offers("open")))
			s.ann.Tap(more, "rules", own(fake.Says("Take turns")))
			s.ann.Tap(s.ann.Tap(m, "+3", fake.Says("Square 3: L or O?")), "O", fake.Letters(2))
		}
	}
}

func TestALateAnswerIsDeferred(t *testing.T) {
	s := start(t)
	_, release := s.StallNextSave()
	s.Say(s.ann.User, s.ann.Room, "/lol new size:10 mode:hard").AwaitAnswer()
	release()
	m := s.ann.Sees(0, fake.Letters(0))

	_, release = s.StallNextSave()
	press := s.Press(s.ann.User, m, "1O")
	press.AwaitAnswer()
	release()
	if edit := s.ann.Sees(0, fake.Letters(2)); m.OnlyFor != 0 || edit.ID != m.ID || press.Answers() != 1 {
		t.Errorf("%+v became %+v, with %d answers", m, edit, press.Answers())
	}
}

func TestAResponseWhoseReplyWasLostStillBecomesTheBoard(t *testing.T) {
	s := start(t)
	s.Fail(fake.LostReply)
	first := s.ann.Send("/lol challenge size:5", fake.Offers("join"))
	s.Until("the second try", func() bool { return s.Calls() == 2 })
	s.Until("the first board to be retired", func() bool {
		s.ann.Send("/lol board", fake.Offers("join"))
		return s.Current(first).Buttons == nil
	})
}

// discordgo would queue both edits on one lock.
func TestAHungWebhookEditDelaysNoOther(t *testing.T) {
	s := start(t)
	var releaseEdit func()
	for _, p := range []fake.Player{s.ann, fake.Seat(s, 2, 2)} {
		m := p.NewLOL()
		_, release := s.StallNextSave()
		s.Press(p.User, m, "1O").AwaitAnswer() // deferred, so an edit follows
		calls := s.Calls()
		if releaseEdit == nil {
			releaseEdit = s.Hold()
		}
		release()
		s.Until("the edit", func() bool { return s.Calls() > calls })
	}
	if fake.Seat(s, 2, 2).Sees(0, fake.Letters(2)); slices.ContainsFunc(s.Shown(), func(m fake.Message) bool { return m.Room.ID == 1 && m.Edited }) {
		t.Error("the first edit was not held")
	}
	releaseEdit()
}

func TestATypedSecretIsAnsweredInPrivate(t *testing.T) {
	s := start(t)
	s.bob.Tap(s.ann.Send("/mastermind new role:maker", fake.Offers("join"), s.bob.User), "join", fake.Says("accepted"))
	mark := s.ann.Mark()
	s.ann.Send("/mastermind secret code:3142", fake.Says("Guesses left"))
	for _, m := range s.Shown()[mark:] {
		// Under a public answer, Discord shows everyone the command.
		if !m.Edited && m.OnlyFor == 0 || strings.Contains(m.Text+s.Log.String(), "3142") {
			t.Errorf("got %+v", m)
		}
	}
}

func TestGamesNeedNoPermissions(t *testing.T) {
	s := start(t)
	s.SetForbidden(true)
	s.ann.NewLOL()
	m := s.ann.Send("/lol move square:1 letter:O", fake.Letters(2))
	s.ann.Tap(m, "resign", fake.Offers("rematch"))
	s.bob.Tap(s.ann.Send("/mastermind new role:maker", fake.Offers("join"), s.bob.User), "join", fake.Says("accepted"))
	mark := s.ann.Mark()
	if board := s.ann.Send("/mastermind secret code:3142", fake.Says("Guesses left")); !board.Edited {
		t.Errorf("the secret's interaction posted in public: %+v", s.Shown()[mark:])
	}
	if s.ann.Muted = true; strings.Contains(s.Log.String(), "403 Forbidden") {
		t.Error("the bot called a channel that it is not in")
	}
	s.ann.Send("/lol challenge", fake.Says("would not see"))
}

func TestASlowResponseIsPostedOnce(t *testing.T) {
	s := start(t)
	time.AfterFunc(1500*time.Millisecond, s.Hold())
	s.ann.NewLOL()
	if s.ann.Send("/top", fake.Private); s.Calls() != 2 {
		t.Errorf("%d calls", s.Calls())
	}
}

func TestAThreadSharesItsChannelsSettings(t *testing.T) {
	s := start(t)
	s.ann.Admin, s.bob.Room.Topic = true, 7
	s.ann.Tap(s.ann.Send("/settings", fake.Offers("allow")), "allow", fake.Offers("anywhere"))
	s.bob.NewLOL()
	fake.Seat(s, 2, 2).Send("/lol new size:5", fake.Says("Try: <#1>"))
}

func TestOddInteractionsGetSilence(t *testing.T) {
	s := start(t)
	for _, odd := range []string{`{}`, `null`, `7`, `{"id":"8","type":99,"user":{"id":"5"}}`, `{"id":"9","type":2}`, `{"id":[],"data":"x"}`} {
		s.Raw(odd)
	}
	if s.ann.NewLOL(); s.Calls() != 1 || len(s.Greetings()) != 1 {
		t.Errorf("%d calls, and the connections %v", s.Calls(), s.Greetings())
	}
}

func TestEndpoint(t *testing.T) {
	s := newStage(t)
	a := s.adapter(discord.Config{PublicKey: s.PublicKey()})
	stranger := s.adapter(discord.Config{PublicKey: make([]byte, ed25519.PublicKeySize)})
	server, wrongKey := httptest.NewServer(a), httptest.NewServer(stranger)
	defer server.Close()
	defer wrongKey.Close()
	s.RouteTo(server.URL)
	s.Run(a.Run)
	s.AwaitReady()

	ping, unsigned := []byte(`{"type":1}`), httptest.NewRecorder()
	a.ServeHTTP(unsigned, httptest.NewRequest(http.MethodPost, "/", strings.NewReader(string(ping))))
	for name, c := range map[string]struct{ got, want int }{
		"a ping":      {s.Post(server.URL, ping, time.Now()), 200},
		"unsigned":    {unsigned.Code, 401},
		"another key": {s.Post(wrongKey.URL, ping, time.Now()), 401},
		"old":         {s.Post(server.URL, ping, time.Now().Add(-time.Hour)), 401},
		"huge":        {s.Post(server.URL, make([]byte, 1<<20+1), time.Now()), 413},
	} {
		if c.got != c.want {
			t.Errorf("%s: got %d, want %d", name, c.got, c.want)
		}
	}
	if s.ann.Tap(s.ann.NewLOL(), "1O", fake.Letters(2)); s.Greetings() != nil {
		t.Errorf("the gateway was used too: %v", s.Greetings())
	}
	if findings := fmt.Sprint(stranger.Check(t.Context())); !strings.Contains(findings, "DISCORD_PUBLIC_KEY is not this app's") {
		t.Errorf("the check found %s", findings)
	}
}

func TestNoTournamentOpensWhereItsBoardsCouldNotBePosted(t *testing.T) {
	s := start(t)
	s.Withhold(discordgo.PermissionSendMessages)
	s.ann.Send("/tournament", fake.Says("in which I may post"))
	s.ann.Room.Topic = 77 // a thread has a permission of its own
	s.ann.Send("/tournament", fake.Offers("join"))
}
