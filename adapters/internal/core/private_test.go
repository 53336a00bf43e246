package core_test

import (
	"testing"

	"lolbot/adapters/internal/testkit/room"
)

func TestAPlayerWhosePrivateChatClosesIsPingedWhereTheGameBegan(t *testing.T) {
	r := room.Friends(t)
	r.Settled("Ann presses open", room.AtAnns, "Ann presses 3O", room.InHall, "wait 10m")
	r.Closed = "test:ann"
	r.Settled("Bob presses 4O")
	room.Expect(t, r.Settled("wait 19h"), "pings Ann", "Time left")
}
