package chat_test

import (
	"strings"
	"testing"

	"lolbot/adapters/chat"
)

// Edits lag, so people press buttons that are already gone.

func TestQuickTapsOnACardAllCount(t *testing.T) {
	r := newRoom(t, "private")
	r.say("Ann", "/lol")
	r.press("Ann", "options")
	var taps []chat.Request
	for _, action := range []string{"size+1", "size+1", "hard", "second", "play"} {
		taps = append(taps, r.pressing("Ann", action))
	}
	for _, tap := range taps {
		r.handle(tap)
	}
	if board := r.board(); !strings.Contains(board, "Ann vs Computer (Hard)") || !strings.Contains(board, "\n123456789\n") || !strings.Contains(board, "Computer wrote") {
		t.Errorf("got\n%s", board)
	}
}

func TestALatePressNeverCoversALiveBoard(t *testing.T) {
	for name, c := range map[string]struct {
		before, meanwhile []string
		late              string
	}{
		"a card":       {[]string{"Ann: /lol", "Ann presses options"}, []string{"Ann presses play"}, "hard"},
		"a friend":     {[]string{"Ann: /lol"}, []string{"Ann presses play"}, "friend"},
		"keep playing": {[]string{"Ann: /lol 20", "Ann presses 1O", "Ann: /lol 5"}, []string{"Ann presses yes"}, "no"},
		"an old question": {
			[]string{"Ann: /lol 20", "Ann presses 1O", "Ann: /lol 5"}, []string{"Ann presses resign", "Ann presses rematch"}, "no",
		},
		"a review": {
			[]string{"Ann: /lol 5 @Bob", "Bob presses join", "Ann presses 1O", "Bob presses 2O", "Bob presses resign"},
			[]string{"Ann presses rematch", "Bob presses rematch"}, "review",
		},
	} {
		r := newRoom(t, "group")
		for _, input := range c.before {
			r.perform(input)
		}
		late := r.pressing("Ann", c.late)
		for _, input := range c.meanwhile {
			r.perform(input)
		}
		if replies := r.handle(late).Replies; len(replies) == 0 || replies[0].Over == "" && c.late != "review" ||
			replies[0].Over != "" && !strings.Contains(replies[0].Text.String(), "Your move, ") {
			t.Errorf("%s: got %+v", name, replies)
		}
	}
}

func TestAcceptingAnOutdatedOfferShowsTheNewOne(t *testing.T) {
	for again, want := range map[string]string{"/lol 7 @Bob": "Your move, Ann", "/lol 99 @Bob": "99 squares\nAnn challenges Bob"} {
		r := newRoom(t, "group")
		r.say("Ann", "/lol 7 @Bob")
		accept := r.pressing("Bob", "join")
		r.say("Ann", again)
		if r.handle(accept); !strings.Contains(r.board(), want) {
			t.Errorf("after %s:\n%s", again, r.board())
		}
	}
}

func TestAPostThatIsReportedAfterItsEditsLeavesTheBoardCurrent(t *testing.T) {
	for _, recordedBetween := range []bool{false, true} {
		r := newRoom(t, "discord")
		post := r.bot.Handle(t.Context(), r.typing("Ann", "/lol 9")).Replies[0]
		r.shown = append(r.shown, delivery{post, "#1"})
		if r.press("Ann", "1O"); recordedBetween {
			r.keepUp()
		}
		r.deliver(r.bot.Delivered(t.Context(), post, "#1")...)
		if r.wait("5s"); len(r.shown) != 2 {
			t.Errorf("%d messages and edits were sent for two boards", len(r.shown))
		}
	}
}
