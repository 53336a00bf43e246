package forget_test

import (
	"testing"

	"lolbot/adapters/internal/testkit/room"
	"lolbot/game/match"
)

func TestForgetReachesTheOpponentsBoardOnAnotherPlatform(t *testing.T) {
	for who, c := range map[string]struct {
		where, other, there string
		board               match.PlaceID
	}{"Ann": {room.AtAnns, "Bob", room.AtBobs, "far:bob"}, "Bob": {room.AtBobs, "Ann", room.AtAnns, "test:ann"}} {
		r := room.Apart(t)
		r.Settled(c.where, who+": /forget", who+" presses yes", "wait 5s")
		room.Expect(t, r.BoardIn(c.board), "A former player resigned", c.other+" wins")
		room.ExpectNone(t, r.BoardIn(c.board), who)
		room.Expect(t, r.Settled(who+": /stats"), "no finished games")
		room.Expect(t, r.Settled(c.there, c.other+": /stats"), "1 won")
		room.Expect(t, r.Settled(c.other+" presses rematch"), "no opponent to play again")
	}
}

func TestAForgottenRivalStillDampensRepeatedWins(t *testing.T) {
	r := room.New(t, "group")
	r.Win("Ann", "Bob")
	room.Expect(t, r.Settled("Bob: /forget", "Bob presses yes"), "erased")
	room.Expect(t, r.Win("Ann", "Bob"), "Ann: 1,016 → 1,027") // in full it would be 1,031
}

func TestForgettingErasesALanguage(t *testing.T) {
	r := room.New(t, "private")
	room.Expect(t, r.After("Ann: /language de", "Ann: /forget", "Ann presses yes", "Ann: /lol 7"), "<Resign>")
}

func TestNobodyIsOfferedErasureWhoNamedSomeoneElse(t *testing.T) {
	r := room.New(t, "group")
	for _, typed := range []string{"/forget @Bob", "/forget Bob", "/forget me @Bob"} {
		shown := r.After("Ann: " + typed)
		room.Expect(t, shown, "only your own data")
		room.ExpectNone(t, shown, "<Erase it>")
	}
	for _, typed := range []string{"/forget me", "/forget @Ann", "/forget my data"} {
		room.Expect(t, r.After("Ann: "+typed), "<Erase it>")
	}
}
