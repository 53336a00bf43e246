package chat_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"lolbot/adapters/chat"
)

// after performs the inputs of a transcript, and returns what the last one showed.
func (r *room) after(inputs ...string) (shown string) {
	for _, input := range inputs {
		mark := len(r.shown)
		response := r.perform(input)
		shown = strings.Join(r.describe(response, r.shown[mark:], false), "\n")
	}
	return shown
}

func expectWords(t *testing.T, shown string, wanted ...string) {
	t.Helper()
	for _, words := range wanted {
		if !strings.Contains(shown, words) {
			t.Errorf("%q is not in\n%s", words, shown)
		}
	}
}

func (r *room) win(winner, loser string) string {
	return r.after(winner+": /lol 3 first @"+loser, loser+" presses join", winner+" presses 1L", loser+" presses 2O", winner+" presses 3L")
}

func actionsOf(m chat.Message) (actions []string) {
	for _, b := range buttonsOf(m) {
		actions = append(actions, string(b.Action))
	}
	return actions
}

func TestTheMenuHasWhatMakesSenseInItsChat(t *testing.T) {
	for kind, communal := range map[string]bool{"private": false, "group": true} {
		r := newRoom(t, kind)
		actions := actionsOf(r.say("Ann", "/help").Replies[0].Message)
		if slices.Contains(actions, "top") != communal || !slices.Contains(actions, "lol") || !slices.Contains(actions, "preferences") {
			t.Errorf("%s: got %v", kind, actions)
		}
		for _, action := range actions {
			if shown := r.after("Ann presses " + action); shown == "" || strings.Contains(shown, "no longer works") {
				t.Errorf("%s: %s got %q", kind, action, shown)
			}
		}
	}
}

func TestTheLastSetupIsTheNextCard(t *testing.T) {
	var store chat.Store
	r := newRoom(t, "group", func(c *chat.Config) { store = c.Store })
	r.after("Ann: /lol 9 hard second", "Ann: /mastermind 6 3 12 maker @Bob")
	r = newRoom(t, "private", func(c *chat.Config) { c.Store = store })
	r.events = 100 // another process, with other events
	expectWords(t, r.after("Ann: /lol"), "9 squares · Hard · They start")
	expectWords(t, r.after("Ann: /mastermind"), "6 colours · 3 pegs · 12 guesses · Make a code")
	expectWords(t, r.after("Bob: /lol"), "7 squares · Medium · You start")
	expectWords(t, r.after("Ann: /forget", "Ann presses yes", "Ann: /lol"), "7 squares · Medium · You start")
}

func TestSolveItForMeAsksWhichWayAndTheReleasedButtonsDoNot(t *testing.T) {
	r := newRoom(t, "group")
	r.say("Ann", "/mastermind 6")
	if actions := actionsOf(r.press("Ann", "solve").Replies[0].Message); !slices.Equal(actions, []string{"auto-knuth", "auto-best", "board"}) {
		t.Errorf("got %v", actions)
	}
	expectWords(t, r.after("Ann presses board"), "Guesses left: 10", "<Solve it for me>")
	expectWords(t, r.after("Ann presses auto-knuth"), "Knuth", "won it for Ann")
	for _, action := range []string{"auto", "auto-best"} {
		r.say("Ann", "/mastermind 6")
		r.forge("1m:" + r.matchID() + ":0:" + action)
		expectWords(t, r.board(), "won it for Ann")
	}
}

func TestAResultAndTheStatsShowHowTheRatingMoved(t *testing.T) {
	r := newRoom(t, "group")
	expectWords(t, r.win("Ann", "Bob"), "Ann: 1,000 → 1,016", "Bob: 1,000 → 984")
	expectWords(t, r.win("Bob", "Ann"), "Ann: 1,016 → 999", "Bob: 984 → 1,001")
	expectWords(t, r.after("Ann: /stats"), "\nRating: 999. It was 1,000 on 2027-01-04. Highest: 1,016.", "(image) Rating: 999")
	if solo := r.after("Ann: /lol 9", "Ann presses 1O", "Ann presses resign"); strings.Contains(solo, "Rating") {
		t.Errorf("got\n%s", solo)
	}
}

func TestTopAddsTheSendersRowOutsideTheTen(t *testing.T) {
	r := newRoom(t, "group")
	for i := range 11 {
		r.win(fmt.Sprint("Winner", i), "Bob")
	}
	expectWords(t, r.after("Bob: /top"), "\n10) Winner9", "\n12) Bob")
	for _, who := range []string{"Winner9", "Cat"} {
		if top := r.after(who + ": /top"); strings.Count(top, ") ") != 10 {
			t.Errorf("%s got\n%s", who, top)
		}
	}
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
		{[]string{"Ann: /puzzle"}, []string{"\n12 squares: O on 6, 7 and 12", "<L on 4>"}},
	} {
		r := newRoom(t, "group")
		r.after("Ann: /preferences", "Ann presses words-on")
		shown := r.after(c.inputs...)
		expectWords(t, shown, c.want...)
		if strings.ContainsAny(shown, "|¹²🔴🔵⚫⚪") || strings.Contains(shown, "12345") || strings.Contains(shown, "xx") {
			t.Errorf("a drawing is left in\n%s", shown)
		}
	}
}

func TestOnlyItsOwnerChangesAPreference(t *testing.T) {
	r := newRoom(t, "group")
	expectWords(t, r.after("Ann: /preferences", "Bob presses words-on"), "someone else's")
	expectWords(t, r.after("Ann presses words-on", "Bob: /lol 5"), "\nxxxxx\n")
	expectWords(t, r.after("Ann: /lol 5"), "\n5 squares, all empty.")
	expectWords(t, r.after("Ann presses words-off", "Ann: /lol board"), "\nxxxxx\n")
}
