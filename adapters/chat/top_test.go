package chat_test

import (
	"strings"
	"testing"

	"lolbot/adapters/chat"
)

func (r *room) winTicTacToe(winner, loser string) {
	r.settled(winner+": /ttt first @"+loser, loser+" presses join")
	r.alternate(winner, loser, "1 4 2 5 3")
}

// pressingLabel finds a button of the newest message.
func (r *room) pressingLabel(who, label string) chat.Request {
	r.t.Helper()
	d, request := r.shown[len(r.shown)-1], r.request(who)
	for _, b := range buttonsOf(d.Message) {
		if strings.Contains(b.Label, label) {
			request.Data, request.Pressed = d.Data(b), d.id
			return request
		}
	}
	r.t.Fatalf("no button says %q", label)
	return request
}

// pressAsBob has Bob, who is no administrator, press a button, and returns what its message then shows.
func (r *room) pressAsBob(label string) string {
	r.t.Helper()
	request := r.pressingLabel("Bob", label)
	r.handle(request)
	return r.showing(request.Pressed).Text.String()
}

func TestTopOfOneGameOrThisMonth(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, source string) {
		r := newRoom(t, "group", keptIn(t, source))
		r.winTicTacToe("Ann", "Bob")
		r.wait("700h") // into February
		r.win("Cat", "Dan")
		expectWords(t, r.after("Bob: /top"), "Ann", "Cat")
		for command, want := range map[string][2]string{"/top ttt": {"Ann", "Cat"}, "/top lol": {"Cat", "Ann"}, "/top period:month": {"Cat", "Ann"}} {
			shown := r.after("Bob: " + command)
			expectWords(t, shown, want[0])
			expectNone(t, shown, want[1])
		}
		expectWords(t, r.after("Bob: /top month ttt"), "Nobody is ranked")
		expectWords(t, r.pressAsBob("This month"), "Tic-tac-toe", "Ann")
		expectWords(t, r.pressAsBob("Tic-tac-toe"), "Ann", "Cat")
		expectWords(t, r.after("Bob: /top week"), "(notice)", "week", "month")
	})
}

func TestANewSeasonKeepsTheOldTable(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, source string) {
		r := newRoom(t, "group", keptIn(t, source))
		r.win("Cat", "Dan")
		expectWords(t, r.after("Ann: /settings", "Ann presses season"), "End season 1?")
		twice := []chat.Request{r.pressingLabel("Ann", "New season"), r.pressingLabel("Ann", "New season")}
		expectWords(t, r.pressAsBob("New season"), "End season 1?")
		expectWords(t, r.after("Bob: /top"), "Cat")

		r.handle(twice[0])
		r.win("Eve", "Fay")
		r.handle(twice[1])
		for _, command := range []string{"/top lol", "/top"} {
			shown := r.after("Bob: " + command)
			expectWords(t, shown, "Season 2", "Eve · 1,016", "Fay · 984")
			expectNone(t, shown, "Cat")
		}
		old := r.pressAsBob("Season 1")
		expectWords(t, old, "Season 1", "Cat")
		expectNone(t, old, "Eve")
		expectWords(t, r.pressAsBob("Season 2"), "Eve")
	})
}
