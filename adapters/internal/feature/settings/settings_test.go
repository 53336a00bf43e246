package settings_test

import (
	"context"
	"strings"
	"testing"

	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/testkit/room"
	"lolbot/adapters/internal/text"
)

func TestSettingsDecideWhereAGuestMayJoin(t *testing.T) {
	r := room.New(t, "group")
	r.Settled("Ann: /settings", "Ann presses allow", room.AtBobs, "Bob: /lol invite")
	room.Expect(t, r.Settled("in group other", "Cat: /join CODE"), "no new games here")
	room.Expect(t, r.Settled(room.InHall, "Cat: /join CODE"), "Bob vs Cat")
}

func TestOnlyItsOwnerChangesAPreference(t *testing.T) {
	r := room.New(t, "group")
	room.Expect(t, r.After("Ann: /preferences", "Bob presses words-on"), "someone else's")
	room.Expect(t, r.After("Ann presses words-on", "Bob: /lol 5"), "\nxxxxx\n")
	room.Expect(t, r.After("Ann: /lol 5"), "\n5 squares, all empty.")
	room.Expect(t, r.After("Ann presses words-off", "Ann: /lol board"), "\nxxxxx\n")
}

func TestBoardsInWords(t *testing.T) {
	for _, c := range []struct{ inputs, want []string }{
		{
			[]string{"Bob: /lol 9 @Ann", "Ann presses join", "Bob presses 3O", "Ann presses 9L", "Bob presses 4O"},
			[]string{"\n9 squares: O on 3 and 4; L on 9.", "<L on 1>", "<3 has O>"},
		},
		{
			[]string{"Ann: /ttt @Bob", "Bob presses join", "Ann presses 1", "Bob presses 3", "Ann presses 5"},
			[]string{"X on 1 and 5; O on 3.", "<Square 2>", "<3 has O>"},
		},
		{
			[]string{"Ann: /mastermind 6", "Ann: /mastermind 0012", "Ann presses +4"},
			[]string{"Guess 1: red, red, orange", "In the right place:", "Picked: blue", "<purple>"},
		},
		{[]string{"Ann: /puzzle"}, []string{"\n12 squares: O on 6, 7 and 12", "<Square 4>"}},
	} {
		r := room.New(t, "group")
		r.After("Ann: /preferences", "Ann presses words-on")
		shown := r.After(c.inputs...)
		room.Expect(t, shown, c.want...)
		if strings.ContainsAny(shown, "|¹²🔴🔵⚫⚪") || strings.Contains(shown, "12345") || strings.Contains(shown, "xx") {
			t.Errorf("a drawing is left in\n%s", shown)
		}
	}
}

func TestPingsCanBeTurnedOff(t *testing.T) {
	r := room.New(t, "group")
	r.Settled("Bob: /preferences", "Bob presses no-pings-on")
	for _, input := range []string{
		"Ann: /ttt @Bob", "Bob presses join", "wait 1h", "Ann presses 5", "wait 19h", "Ann presses resign", "Ann presses rematch",
	} {
		room.ExpectNone(t, r.Settled(input), "pings Bob")
	}
	room.Expect(t, r.Settled("Bob presses no-pings-off", "Ann: /lol 6 @Bob"), "pings Bob")
}

func TestWithNudgesOffAReminderPingsNobody(t *testing.T) {
	r := room.Friends(t)
	reminder := r.Settled("Ann: /settings", "Ann presses nudges-off", "wait 18h")
	room.Expect(t, reminder, "Time left")
	room.ExpectNone(t, reminder, "pings")
}

func TestChallengesCanBeTurnedOff(t *testing.T) {
	r := room.New(t, "group")
	room.Expect(t, r.Settled("Bob: /preferences", "Bob presses no-challenges-on", "Ann: /ttt @Bob"), "(notice) Bob has turned challenges off")
	room.Expect(t, r.Settled("Ann: /ttt challenge", "Bob presses join"), "Ann vs Bob")
	room.Expect(t, r.Settled("Bob presses no-challenges-off", "Ann: /lol 6 @Bob"), "Ann challenges Bob")
}

func TestSettingsNameThePermissionsThatAreLacking(t *testing.T) {
	r := room.New(t, "discord")
	room.ExpectNone(t, r.After("Ann: /settings"), "permissions")
	r.Dress = func(request *core.Request) {
		request.Lacks = func(context.Context) []text.Phrase { return []text.Phrase{"Embed Links", "Attach Files"} }
	}
	room.Expect(t, r.After("Ann: /settings"), "these permissions here: Embed Links, Attach Files.")
}
