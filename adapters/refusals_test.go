package adapters_test

import (
	"fmt"
	"net/http"
	"sync/atomic"
	"testing"
	"time"

	"lolbot/adapters/chat"
	"lolbot/adapters/internal/testkit/bottest"
	"lolbot/adapters/internal/testkit/fake"
)

// A refusal is one platform's answer to a post.
type refusal struct {
	platform string
	status   int
	what     string // Discord's code, or Telegram's words
}

func (r refusal) String() string { return r.platform + "/" + r.what }

func (r refusal) body() string {
	if r.platform == "discord" {
		return fmt.Sprintf(`{"message":"No","code":%s}`, r.what)
	}
	return fmt.Sprintf(`{"ok":false,"error_code":%d,"description":%q}`, r.status, r.what)
}

// tomorrow asks for a daily post, and skips to its hour, from which some calls are refused.
func tomorrow(t *testing.T, r refusal, n int) stage {
	var skipped atomic.Int64
	p := fake.Platforms[r.platform](t)
	s := stage{p, bottest.NewHarness(t, func(c *chat.Config) {
		c.Now = func() time.Time { return time.Now().Add(time.Duration(skipped.Load())) }
	}), fake.Seat(p, 1, 1), fake.Seat(p, 2, 1)}
	s.Host.NoPictures, s.ann.Admin = true, true // so a post is one call
	s.connect()
	s.ann.Tap(s.ann.Tap(s.ann.Send("/settings", fake.Offers("daily")), "daily", fake.Offers("hour-0")), "hour-0", fake.Offers("daily-off"))
	refuse, _ := fake.Answering(`POST .*/channels/\d+/messages|/sendMessage`, n, r.status, r.body())
	s.Intercept(refuse)
	skipped.Store(int64(24 * time.Hour))
	return s
}

func TestADailyPostOutlastsAPassingRefusal(t *testing.T) {
	t.Parallel()
	for _, r := range []refusal{
		{"discord", 400, "40003"}, {"discord", 400, "40004"}, {"discord", 403, "40333"}, {"discord", 400, "200000"},
		{"telegram", 400, "Bad Request: TOPIC_CLOSED"}, {"telegram", 400, "Bad Request: SOMETHING_NEW"},
	} {
		t.Run(r.String(), func(t *testing.T) {
			t.Parallel()
			tomorrow(t, r, 1).ann.Sees(0, fake.Says("Puzzle of"))
		})
	}
}

func TestADailyPostEndsInAClosedPlaceAndItsOwnerIsTold(t *testing.T) {
	t.Parallel()
	for _, r := range []refusal{
		{"discord", 403, "50001"}, {"discord", 403, "50013"}, {"discord", 404, "10003"}, {"discord", 400, "160005"},
		{"telegram", 403, "Forbidden: bot was kicked from the group chat"}, {"telegram", 400, "Bad Request: message thread not found"},
		{"telegram", 400, "Bad Request: not enough rights to send text messages to the chat"},
	} {
		t.Run(r.String(), func(t *testing.T) {
			t.Parallel()
			s := tomorrow(t, r, 1)
			s.Until("the post to end", func() bool { return s.HasNews(s.Name(), s.ann.ID) })
			inPrivate(s.ann).Send("/help", fake.Says("could not post the daily puzzles"))
		})
	}
}

func TestAWaitToOpenAPrivateChatIsNoRefusal(t *testing.T) {
	onEach(t, func(t *testing.T, s stage) {
		limited := func(n int, seconds string) {
			i, _ := fake.Answering(`/users/@me/channels|/sendChatAction`, n, http.StatusTooManyRequests,
				`{"retry_after":`+seconds+`,"error_code":429,"parameters":{"retry_after":`+seconds+`}}`)
			s.Intercept(i)
		}
		inPrivate(s.ann).Send("/help", fake.Offers("lol"))
		board := s.startShared()
		limited(1, "0")
		s.ann.Tap(board, "open", fake.Says("on its way"))
		limited(1, "60")
		if m := s.bob.Tap(board, "open", fake.Private); !fake.Says("Try again in a moment")(m) || m.Links != nil {
			t.Errorf("got %+v", m)
		}
	})
}

func TestAReminderIsRefusedWhereItCouldNotCome(t *testing.T) {
	onEach(t, func(_ *testing.T, s stage) {
		inPrivate(s.ann).Send("/help", fake.Offers("lol"))
		s.SetBlocked(s.ann.User, true)
		panel := s.ann.Send("/preferences", fake.Offers("reminder-on"))
		s.ann.Tap(panel, "reminder-on", fake.Says(map[string]string{"discord": "Privacy Settings", "telegram": "press Start"}[s.Name()]))
		s.ann.Send("/preferences", fake.Offers("reminder-on"))
		s.SetBlocked(s.ann.User, false)
		s.ann.Tap(panel, "reminder-on", fake.Offers("reminder-off"))
	})
}
