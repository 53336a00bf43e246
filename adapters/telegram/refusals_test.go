package telegram_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"lolbot/adapters/internal/testkit/bottest"
	"lolbot/adapters/internal/testkit/fake"
	"lolbot/adapters/telegram"
)

// refusing has Telegram refuse the first n calls of some methods, and counts all of them.
func refusing(f *fake.Telegram, methods string, n, status int, words string) (calls func() int) {
	refuse, calls := fake.Answering(methods, n, status, fmt.Sprintf(`{"ok":false,"error_code":%d,"description":%q}`, status, words))
	f.Intercept(refuse)
	return calls
}

func TestABoardThatCannotBeEditedAnyMoreIsPostedAgain(t *testing.T) {
	for _, words := range []string{"MESSAGE_ID_INVALID", "message can't be edited"} {
		t.Run(words, func(t *testing.T) {
			s := start(t)
			m := s.ann.NewLOL()
			refusing(s.Telegram, "/editMessageText", 100, http.StatusBadRequest, "Bad Request: "+words)
			if next := s.ann.Tap(m, "1O", fake.Letters(2)); next.ID == m.ID {
				t.Errorf("got %+v", next)
			}
		})
	}
}

func TestADeletedInlineBoardIsGivenUp(t *testing.T) {
	s := start(t)
	m := s.Inline(s.ann.User, "lol")[0]
	s.Press(s.ann.User, m, "join")
	m = s.Await(0, func(next fake.Message) bool { return next.Edited })
	refusing(s.Telegram, "/editMessageText", 100, http.StatusBadRequest, "Bad Request: MESSAGE_ID_INVALID")
	s.Press(s.bob.User, m, "join")
	s.Until("the refusal to be stored", func() bool { return s.Missed(s.Name(), s.ann.ID) == 1 })
}

func TestAWebhookIsSetAgainAfterAPassingRefusal(t *testing.T) {
	t.Parallel()
	for status, words := range map[int]string{
		http.StatusConflict:   "Conflict: terminated by other setWebhook",
		http.StatusBadRequest: "Bad Request: bad webhook: Failed to resolve host: Temporary failure in name resolution",
	} {
		f, bot := fake.NewTelegram(t), bottest.NewHarness(t)
		refusing(f, "/setWebhook", 1, status, words)
		bot.Run(telegram.New(telegram.Config{Token: f.Token(), APIURL: f.URL(), WebhookURL: f.URL() + "/telegram"}, bot.Host).Run)
		f.AwaitReady()
	}
}

func TestTheProfileIsSetInTheBackgroundAndOnlyWhereItDiffers(t *testing.T) {
	t.Parallel()
	f, bot := fake.NewTelegram(t), bottest.NewHarness(t)
	run := func() (stop func() error) {
		return bot.Run(telegram.New(telegram.Config{Token: f.Token(), APIURL: f.URL()}, bot.Host).Run)
	}
	const parts = 76
	refusing(f, "/setMy", 1000, http.StatusTooManyRequests, "Too Many Requests")
	stop := run()
	fake.Seat(f, 1, 1).NewLOL()
	sets := refusing(f, "/setMy", 1, http.StatusTooManyRequests, "Too Many Requests")
	f.Until("every part", func() bool { return sets() > parts })
	if !f.InMenu(fake.Room{}, "lol") || stop() != nil {
		t.Error("the English menu is missing")
	}

	f.ForgetDescription("de")
	calls := make(chan string, 2*parts)
	f.Intercept(func(_ http.ResponseWriter, r *http.Request) bool {
		if _, method, _ := strings.Cut(r.URL.Path[1:], "/"); strings.Contains(method, "etMy") {
			calls <- method
		}
		return false
	})
	run()
	var set []string
	for range parts + 1 {
		if method := <-calls; strings.HasPrefix(method, "set") {
			set = append(set, method)
		}
	}
	if !slices.Equal(set, []string{"setMyDescription"}) {
		t.Errorf("a restart called %v", set)
	}
}

func TestAHiddenAdministratorLearnsWhatMendsIt(t *testing.T) {
	s := start(t)
	s.ann.Admin = true
	panel := s.ann.Send("/settings", fake.Offers("allow"))
	if m := s.bob.Tap(panel, "allow", fake.Private); strings.Contains(m.Text, "make me") {
		t.Errorf("a member was told: %s", m.Text)
	}
	left, _ := fake.Answering("/getChatMember", 1, http.StatusOK, `{"ok":true,"result":{"status":"left"}}`)
	s.Intercept(left)
	s.ann.Tap(panel, "allow", fake.Says("make me an administrator"))
	refusing(s.Telegram, "/getChatMember", 1, http.StatusBadRequest, "Bad Request: CHAT_ADMIN_REQUIRED")
	s.ann.Tap(panel, "allow", fake.Says("make me an administrator"))
}

func TestADailyPostIsRefusedWhereTheBotMayNotPost(t *testing.T) {
	s := start(t)
	s.ann.Admin = true
	hours := s.ann.Tap(s.ann.Send("/settings", fake.Offers("daily")), "daily", fake.Offers("hour-9"))
	refusing(s.Telegram, "/send", 1, http.StatusBadRequest, "Bad Request: have no rights to send a message")
	s.ann.Tap(hours, "hour-9", fake.Says("may not post here"))
	s.ann.Send("/settings", fake.Says("not posted"))
}
