package terminal_test

import (
	"strings"
	"testing"
	"time"

	"lolbot/adapters/chat"
	"lolbot/adapters/internal/testkit/bottest"
	"lolbot/adapters/terminal"
)

func TestWhatComesEveryDayWorksAtAKeyboard(t *testing.T) {
	config, now := bottest.Config(t), time.Date(2027, 1, 4, 12, 0, 0, 0, time.UTC)
	config.Now = func() time.Time {
		now = now.Add(time.Millisecond)
		return now
	}
	for _, sitting := range []struct{ typed, want, unwanted string }{
		{"/puzzle;hint;answer", "forces a win", "did not understand"},
		{"/puzzle;code;hint", "one attempt", "did not understand"},
		{"resign;share", "did not break the code", "in a group"},
		{"/lol 7 hard;1 O;resign;/history;replay 1;next;retry", "a second try by Player", "did not understand"},
		{"/practice;answer;answer;/practice", "Leave no LOx, xOL or LxL", "was 1"},
		{"/preferences;/settings", "Preferences", "daily"},
		{"/ttt adaptive", "level 4", "did not understand"},
	} {
		var out strings.Builder
		if err := terminal.Play(t.Context(), chat.New(config), strings.NewReader(strings.ReplaceAll(sitting.typed, ";", "\n")), &out); err != nil {
			t.Fatal(err)
		}
		if got := out.String(); !strings.Contains(got, sitting.want) || strings.Contains(got, sitting.unwanted) {
			t.Errorf("%s gave\n%s", sitting.typed, got)
		}
	}
}
