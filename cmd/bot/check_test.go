package main

import (
	"net/http"
	"net/http/httptest"
	"testing"
)

func TestCheckNamesTheFileForAToken(t *testing.T) {
	t.Chdir(t.TempDir())
	expectRun(t, nil, "check", 1, "no token is set", ".env")
}

func TestCheckSaysWhyTheWebURLLeadsNowhere(t *testing.T) {
	t.Chdir(t.TempDir())
	stranger := httptest.NewServer(http.NotFoundHandler())
	defer stranger.Close()
	taken := stranger.Listener.Addr().String()
	for listen, want := range map[string][]string{
		"":            {"another page answers, with status 404): set LOLBOT_WEB_LISTEN", "is not public", "is not https://"},
		"127.0.0.1:0": {"check again once the bot is running"},
		taken:         {"have the proxy pass it to " + taken, "choose another LOLBOT_WEB_LISTEN"},
	} {
		code := 0
		if listen == "" { // and so nothing would be served
			code = 1
		}
		expectRun(t, map[string]string{"LOLBOT_WEB_URL": stranger.URL, "LOLBOT_WEB_LISTEN": listen}, "check", code, want...)
	}
}
