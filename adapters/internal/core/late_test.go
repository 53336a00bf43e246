package core_test

import (
	"strings"
	"testing"

	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/testkit/room"
	"lolbot/game/match"
)

// Edits lag, so people press buttons that are already gone.

func TestQuickTapsOnACardAllCount(t *testing.T) {
	r := room.New(t, "private")
	r.Say("Ann", "/lol")
	r.Press("Ann", "options")
	var taps []core.Request
	for _, action := range []string{"size+1", "size+1", "hard", "second", "play"} {
		taps = append(taps, r.Pressing("Ann", action))
	}
	for _, tap := range taps {
		r.Handle(tap)
	}
	if board := r.Board(); !strings.Contains(board, "Ann vs Computer (Hard)") || !strings.Contains(board, "\n123456789\n") || !strings.Contains(board, "Computer wrote") {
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
		r := room.New(t, "group")
		for _, input := range c.before {
			r.Perform(input)
		}
		late := r.Pressing("Ann", c.late)
		for _, input := range c.meanwhile {
			r.Perform(input)
		}
		if replies := r.Handle(late).Replies; len(replies) == 0 || replies[0].Over == "" && c.late != "review" ||
			replies[0].Over != "" && !strings.Contains(replies[0].Text.String(), "Your move, ") {
			t.Errorf("%s: got %+v", name, replies)
		}
	}
}

func TestAcceptingAnOutdatedOfferShowsTheNewOne(t *testing.T) {
	for again, want := range map[string]string{"/lol 7 @Bob": "Your move, Ann", "/lol 99 @Bob": "99 squares\nAnn challenges Bob"} {
		r := room.New(t, "group")
		r.Say("Ann", "/lol 7 @Bob")
		accept := r.Pressing("Bob", "join")
		r.Say("Ann", again)
		if r.Handle(accept); !strings.Contains(r.Board(), want) {
			t.Errorf("after %s:\n%s", again, r.Board())
		}
	}
}

func TestAPostThatIsReportedAfterItsEditsLeavesTheBoardCurrent(t *testing.T) {
	for _, recordedBetween := range []bool{false, true} {
		r := room.New(t, "discord")
		post := r.Bot.Handle(t.Context(), r.Typing("Ann", "/lol 9")).Replies[0]
		r.Show(post)
		if r.Press("Ann", "1O"); recordedBetween {
			r.KeepUp()
		}
		r.Deliver(r.Bot.Courier().Delivered(t.Context(), post, "#1")...)
		if r.Wait("5s"); len(r.Shown) != 2 {
			t.Errorf("%d messages and edits were sent for two boards", len(r.Shown))
		}
	}
}

func TestAnInvitationIsNotAcceptedOnAClockThatItsGuestHasNotSeen(t *testing.T) {
	r := room.New(t, "group")
	r.Say("Ann", "/lol 6 clock:3d @Bob")
	accept := r.Pressing("Bob", "join")
	r.Say("Ann", "/lol 6 clock:2m @Bob")
	r.Handle(accept)
	room.Expect(t, r.Board(), "Ann challenges Bob", "2 minutes")
}

func TestAMessageHasOneOwner(t *testing.T) {
	room.OnEachDatabase(t, func(t *testing.T, source string) {
		r := room.New(t, "private", room.KeptIn(t, source))
		r.Settled("Ann: /ttt new")
		again := r.Pressing("Ann", "play")
		r.Settled("Ann presses play", "Ann presses 5", "Ann presses resign")
		finished := r.Showing(again.Pressed).Match()
		r.Handle(again)
		if m, err := r.Store().Match(t.Context(), finished); err != nil || m.Board != "" {
			t.Errorf("the finished game still holds %q: %v", m.Board, err)
		}
		shown := len(r.Shown)
		for range 5 {
			r.Now = r.Now.Add(match.ClaimTime)
			r.Deliver(r.Round()...)
		}
		if room.Expect(t, r.Showing(again.Pressed).Text.String(), "Your move"); len(r.Shown) != shown {
			t.Errorf("%d edits followed", len(r.Shown)-shown)
		}
	})
}
