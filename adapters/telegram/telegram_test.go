package telegram_test

import (
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"lolbot/adapters/internal/testkit/bottest"
	"lolbot/adapters/internal/testkit/fake"
	"lolbot/adapters/telegram"
)

// A stage is a polling bot, with Ann and Bob in the group -1.
type stage struct {
	*fake.Telegram
	*bottest.Harness
	adapter  *telegram.Adapter
	ann, bob fake.Player
}

func start(t *testing.T) stage {
	t.Parallel()
	f, bot := fake.NewTelegram(t), bottest.NewHarness(t)
	a := telegram.New(telegram.Config{Token: f.Token(), APIURL: f.URL()}, bot.Host)
	bot.Run(a.Run)
	f.AwaitReady()
	return stage{f, bot, a, fake.Seat(f, 1, 1), fake.Seat(f, 2, 1)}
}

func (s stage) awaitConfirmed() {
	s.Until("the queue to empty", func() bool {
		unconfirmed, _ := s.Queue()
		return unconfirmed == 0
	})
}

// fromAnn sends a message in the group, with more fields.
func (s stage) fromAnn(id int, fields string) {
	s.Raw(fmt.Sprintf(`{"message":{"message_id":%d,"chat":{"id":-1},"from":{"id":9001,"first_name":"Ann"},%s}}`, 1000+id, fields))
}

func TestPrivateChat(t *testing.T) {
	s := start(t)
	s.ann.Room = fake.Room{}
	s.ann.Send("/start", fake.Offers("mastermind"))
	s.ann.NewLOL()
	s.ann.Send("1 o", fake.Letters(2))
	if !s.InMenu(s.ann.Room, "lol") {
		t.Error("the menu lacks /lol")
	}
}

func TestAPressIsAnsweredWithBothMovesWhileItsEditWaits(t *testing.T) {
	s := start(t)
	m := s.ann.NewLOL()
	s.Hold()
	if toast := s.ann.Tap(m, "1O", fake.Private); !strings.Contains(toast.Text, "Player wrote O on 1. Computer wrote") {
		t.Errorf("got %q", toast.Text)
	}
}

func TestHelpInAGroupNamesTheBot(t *testing.T) {
	s := start(t)
	s.ann.Tap(s.ann.Send("/lol@fakebot help", fake.Offers("commands")), "commands", fake.Says("/lol@"+fake.TelegramBot+" new"))
	s.ann.Send("/hint@FakeBot", fake.Says("no game running"))
}

func TestWhatIsNotForTheBotGetsSilence(t *testing.T) {
	s := start(t)
	s.ann.NewLOL()
	mark := s.ann.Mark()
	for i, fields := range []string{
		`"text":"/lol@OtherBot resign"`, `"text":"／ｌｏｌ＠Ｏｔｈｅｒ resign"`, `"text":"1 L"`, `"text":"/resign"`, `"text":"/weather"`, `"sticker":{}`, `"text":7`,
		`"text":"/lol resign","forward_origin":{}`, `"text":"/lol resign","via_bot":{}`,
	} {
		s.fromAnn(i, fields)
	}
	for _, update := range []string{
		`{}`, `{"message":{}}`, `{"callback_query":{}}`, `{"something_new":{"text":"/lol"}}`, `{"channel_post":{"chat":{"id":-1},"text":"/lol"}}`,
		`{"edited_message":{"message_id":5,"chat":{"id":-1},"from":{"id":9001},"text":"/lol resign"}}`,
	} {
		s.Raw(update)
	}
	if m := s.ann.Stored(); m.ID != s.Shown()[mark].ID || !m.Offers("resign") {
		t.Errorf("the bot said %+v", s.Shown()[mark:])
	}
	s.awaitConfirmed()
}

func TestWaysToNameAnOpponent(t *testing.T) {
	s := start(t)
	s.bob.Handle = "Bob_99"
	for i, fields := range []string{
		`"text":"/lol 5","reply_to_message":{"message_id":1,"from":{"id":9002,"first_name":"Bob"}}`,
		`"text":"/lol\u3000@BOB_99 5","entities":[{"type":"mention","offset":-1,"length":99},{"type":"mention","offset":5,"length":7}]`,
	} {
		mark := s.ann.Mark()
		s.fromAnn(i, fields)
		invitation := s.ann.Sees(mark, fake.Offers("join"))
		fake.Seat(s, 3, 1).Tap(invitation, "join", fake.Says("for someone else"))
		s.bob.Tap(invitation, "join", fake.Letters(0))
	}
}

func TestThreadsThatAreNotTopicsAndRepliesThatAreNotChallenges(t *testing.T) {
	s := start(t)
	s.fromAnn(1, `"text":"/lol 5","message_thread_id":8`)
	s.ann.Sees(0, fake.Letters(0))
	s.fromAnn(2, `"text":"/lol 5","message_thread_id":8,"is_topic_message":true,"reply_to_message":{"message_id":8,"from":{"id":9002}}`)
	s.ann.Room.Topic = 8
	s.ann.Sees(0, fake.Letters(0))
}

func TestAnonymousAdministratorsAreToldWhyTheyCannotPlay(t *testing.T) {
	s := start(t)
	for command, want := range map[string]string{"/lol 7": "anonymously", "/settings": "Nudges are on"} {
		s.Raw(fmt.Sprintf(`{"message":{"message_id":%d,"chat":{"id":-1},"sender_chat":{"id":-1},"from":{"id":7,"is_bot":true},"text":%q}}`, len(command), command))
		s.ann.Sees(0, fake.Says(want))
	}
}

func TestOneInlineResultMakesAGameEachTimeItIsPosted(t *testing.T) {
	s := start(t)
	if offers := s.Inline(s.ann.User, ""); len(offers) != 3 {
		t.Errorf("%d games are offered", len(offers))
	}
	s.ann.Room, s.bob.Room = fake.Room{}, fake.Room{}
	for range 2 {
		offer := s.Inline(s.ann.User, "lol 3")[0]
		s.ann.Tap(offer, "join", fake.Offers("decline"))
		m := s.bob.Tap(offer, "join", fake.Letters(0))
		m = s.bob.Tap(s.ann.Tap(m, "1L", fake.Letters(1)), "2O", fake.Letters(2))
		if m = s.ann.Tap(m, "3L", fake.Offers("rematch")); m.ID != offer.ID || m.Board() != "LOL" {
			t.Errorf("got %+v", m)
		}
	}
}

func TestAGameFollowsItsGroupToASupergroup(t *testing.T) {
	for _, announced := range []bool{true, false} {
		t.Run(fmt.Sprint("announced=", announced), func(t *testing.T) {
			s := start(t)
			m := s.ann.NewLOL()
			s.ann.Room = fake.Room{ID: 100}
			s.Migrate(m.Room, s.ann.Room, announced)
			shown := s.ann.Tap(m, "1O", fake.Letters(2))
			if stored := s.ann.Stored(); stored.Board() != shown.Board() {
				t.Errorf("shown %s, stored %s", shown.Board(), stored.Board())
			}
		})
	}
}

func TestALostReplyPingsOnce(t *testing.T) {
	s := start(t)
	s.Fail(fake.LostReply)
	s.ann.Send("/lol 5", func(m fake.Message) bool { return m.Offers("join") && m.Pings == nil }, s.bob.User)
	if shown := s.Shown(); len(shown) != 2 || len(shown[0].Pings) != 1 {
		t.Errorf("got %+v", shown)
	}
}

func TestABlockIsNotRetried(t *testing.T) {
	s := start(t)
	s.ann.Room = fake.Room{}
	s.SetBlocked(s.ann.User, true)
	s.Say(s.ann.User, s.ann.Room, "/lol 7")
	s.Until("the refusal", func() bool { return strings.Contains(s.Log.String(), "blocked") })
	s.SetBlocked(s.ann.User, false)
	if s.ann.Stored(); s.Calls() != 2 {
		t.Errorf("%d calls", s.Calls())
	}
}

func TestUpdateIDsMayStartAgainLower(t *testing.T) {
	s := start(t)
	m := s.ann.NewLOL()
	s.awaitConfirmed()
	s.Renumber(5)
	s.ann.Tap(m, "1O", fake.Letters(2))
	s.awaitConfirmed()
}

func TestAnUpdateIsConfirmedOnlyOnceItIsStored(t *testing.T) {
	s := start(t)
	stalled, release := s.StallNextSave()
	s.Say(s.ann.User, s.ann.Room, "/lol 7")
	<-stalled
	_, before := s.Queue()
	s.Until("more polls", func() bool {
		_, polls := s.Queue()
		return polls > before+1
	})
	if unconfirmed, _ := s.Queue(); unconfirmed != 1 {
		t.Errorf("%d unconfirmed", unconfirmed)
	}
	release()
	s.awaitConfirmed()
}

func TestASecondPollerGetsOneLine(t *testing.T) {
	s := start(t)
	_, before := s.Queue()
	s.SetRival(true)
	s.Disconnect()
	s.Until("two refused polls", func() bool {
		_, polls := s.Queue()
		return polls > before+2
	})
	if n := strings.Count(s.Log.String(), "another program"); n != 1 || s.adapter.Health() == nil {
		t.Errorf("%d lines, and the health is %v", n, s.adapter.Health())
	}
}

func TestWebhook(t *testing.T) {
	t.Parallel()
	f, bot, mux := fake.NewTelegram(t), bottest.NewHarness(t), http.NewServeMux()
	server := httptest.NewServer(mux)
	defer server.Close()
	hooked := telegram.New(telegram.Config{Token: f.Token(), APIURL: f.URL(), WebhookURL: server.URL}, bot.Host)
	mux.Handle("/", hooked)
	stop := bot.Run(hooked.Run)
	f.AwaitReady()

	unsigned := httptest.NewRecorder()
	hooked.ServeHTTP(unsigned, httptest.NewRequest(http.MethodPost, "/", strings.NewReader("{}")))
	for want, got := range map[int]int{401: unsigned.Code, 400: f.Post(server.URL, []byte("{")), 413: f.Post(server.URL, make([]byte, 1<<20+1))} {
		if got != want {
			t.Errorf("got %d, want %d", got, want)
		}
	}

	// An update that could not be stored is not acknowledged, so it comes again.
	// The player is told once, and not to repeat it.
	var saves atomic.Int32
	bot.BeforeSave(func() error {
		if saves.Add(1)%3 != 0 {
			return errors.New("disk full")
		}
		return nil
	})
	ann := fake.Seat(f, 1, 1)
	press := f.Press(ann.User, ann.NewLOL(), "1O")
	ann.Sees(0, fake.Letters(2))
	press.AwaitAnswer()
	if told := strings.Count(fmt.Sprint(f.Shown()), "do not repeat it"); told != 2 || press.Answers() != 1 {
		t.Errorf("a command and a press were told %d times, and the press got %d answers", told, press.Answers())
	}
	bot.BeforeSave(nil)

	polling := telegram.New(telegram.Config{Token: f.Token(), APIURL: f.URL()}, bot.Host)
	if findings := fmt.Sprint(polling.Check(t.Context())); !strings.Contains(findings, "stale webhook") ||
		!strings.Contains(findings, "/setinline") || !strings.Contains(findings, "/setprivacy") {
		t.Errorf("the check found %s", findings)
	}
	if err := stop(); err != nil {
		t.Fatal(err)
	}
	bot.Run(polling.Run)
	f.Until("the webhook to go", func() bool { return f.Webhook() == "" })
	ann.Stored()
}
