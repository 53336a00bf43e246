package telegram

import (
	"io"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"lolbot/adapters/internal/remote"
	"lolbot/adapters/internal/testkit/bottest"
	"lolbot/adapters/internal/testkit/fake"
)

// A slowServer stands in for the fake, whose sockets cannot use a test's clock.
type slowServer time.Duration

func (s slowServer) RoundTrip(r *http.Request) (*http.Response, error) {
	if !remote.Sleep(r.Context(), time.Duration(s)) {
		return nil, r.Context().Err()
	}
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(strings.NewReader(`{"ok":true}`))}, nil
}

func TestOnlySendsAndEditsOutwaitTelegramsHold(t *testing.T) {
	a := newAPI(Config{Token: fake.Secret}, bottest.NewHarness(t).Host)
	a.client.Transport = slowServer(9 * time.Second)
	synctest.Test(t, func(t *testing.T) {
		for method, waits := range map[string]bool{"sendMessage": true, "editMessageText": true, "getChatMember": false} {
			if err := a.call(t.Context(), method, nil, nil); (err == nil) != waits {
				t.Errorf("%s: %v", method, err)
			}
		}
	})
}

func TestAnErrorThatIsNotTelegramsHasItsStatus(t *testing.T) {
	f := fake.NewTelegram(t)
	a := newAPI(Config{Token: f.Token(), APIURL: f.URL()}, bottest.NewHarness(t).Host)
	for _, body := range []string{"", "<h1>" + f.Token() + "</h1>", `{"error":"upstream"}`} {
		f.AnswerWith(&fake.Page{Status: http.StatusInternalServerError, RetryAfter: "7", Body: body})
		want := remote.Error{Kind: remote.Busy, Text: "the answer was not Telegram's: 500 Internal Server Error", RetryAfter: 7 * time.Second}
		if got := remote.AsError(a.call(t.Context(), "getMe", nil, nil)); *got != want {
			t.Errorf("for %q: %+v", body, *got)
		}
	}
}
