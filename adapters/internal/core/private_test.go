package core_test

import (
	"strings"
	"testing"

	"lolbot/adapters/internal/testkit/room"
)

func TestAPlayerWhosePrivateChatClosesIsPingedWhereTheGameBegan(t *testing.T) {
	for _, pause := range []string{"wait 1s", "wait 1h"} { // the second brings a nudge anyway
		r := room.Friends(t)
		r.Settled("Ann presses open", room.AtAnns, "Ann presses 3O", room.InHall, pause)
		r.Closed = "test:ann"
		if shown := r.Settled("Bob presses 4O"); strings.Count(shown, "pings Ann") != 1 {
			t.Errorf("after %s:\n%s", pause, shown)
		}
		room.Expect(t, r.Settled("wait 19h"), "pings Ann", "Time left")
	}
}
