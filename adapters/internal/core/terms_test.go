package core_test

import (
	"net/url"
	"strings"
	"testing"
	"time"

	"lolbot/adapters/internal/testkit/room"
)

func TestPlayAFriendFollowsTheCard(t *testing.T) {
	r := room.New(t, "private")
	room.Expect(t, r.After("Ann: /lol", "Ann presses friend"), "14 squares", "<✓ Duel (2 games)>")
	single := r.After("Ann: /lol", "Ann presses options", "Ann presses size+1", "Ann presses size+1", "Ann presses card", "Ann presses friend")
	room.Expect(t, single, "9 squares", "<✓ One game>")
}

func TestTheHostChoosesFormatAndClockByButtons(t *testing.T) {
	room.OnEachDatabase(t, func(t *testing.T, source string) {
		r := room.New(t, "group", room.KeptIn(t, source))
		r.Settled("Ann: /lol invite")
		code, staleJoin := r.Code(), r.Pressing("Bob", "join")
		for _, action := range []string{"single", "2m"} {
			room.Expect(t, r.Settled("Bob presses "+action), "Only the host")
		}
		room.Expect(t, r.Settled("Ann presses single", "Ann presses 10m"), "7 squares", "<✓ One game>", "<✓ 10 min>", code)
		r.Handle(staleJoin)
		room.ExpectNone(t, r.Board(), "Ann vs Bob") // he has not seen these terms
		board := r.Settled("wait 1h", "Bob presses join")
		room.Expect(t, board, "\nxxxxxxx\n", "This turn ends: 4 Jan 13:10")
		room.ExpectNone(t, board, "game 1 of 2")
	})
}

func TestWhateverAnInvitationShowsCanBeSentBack(t *testing.T) {
	const link = "https://t.me/bot?start="
	for _, sent := range []string{
		"CODE", "code", link + "CODE", "/join " + link + "CODE", "/join <" + link + "CODE>", "/join /join CODE", "join CODE", "Or send me /join CODE",
		"https://t.me/share/url?url=" + url.QueryEscape(link) + "CODE", "WHOLE", "/join WHOLE",
	} {
		r := room.New(t, "private")
		if err := r.Bot.AnnounceLink(t.Context(), "far", link); err != nil {
			t.Fatal(err)
		}
		r.Settled(room.AtAnns, "Ann: /lol invite", room.AtBobs)
		r.Say("Bob", strings.NewReplacer("CODE", r.Code(), "code", strings.ToLower(r.Code()), "WHOLE", r.Board()).Replace(sent))
		if !strings.Contains(r.BoardIn("far:bob"), "game 1 of 2") {
			t.Errorf("%q seated nobody", sent)
		}
	}
}

func TestWatchingIsNotRememberedAsTheNextSetUp(t *testing.T) {
	r := room.New(t, "private")
	room.Expect(t, r.After("Ann: /mastermind watch"), "won it for Ann")
	room.Expect(t, r.After("Ann: /mastermind help", "Ann presses play"), "Your move")
}

func TestAGroupMayTalkOfACode(t *testing.T) {
	r := room.New(t, "group")
	if shown := r.Settled("Ann: /lol invite", "Bob: CODE"); shown != "" {
		t.Errorf("got %s", shown)
	}
}

func TestARematchOfferLapsesAndCanBeWithdrawnOrDeclined(t *testing.T) {
	for _, end := range []string{"wait 24h1m", "Ann presses decline", "Bob presses decline"} {
		t.Run(end, func(t *testing.T) {
			room.OnEachDatabase(t, func(t *testing.T, source string) {
				r := room.New(t, "group", room.KeptIn(t, source))
				r.Win("Ann", "Bob")
				room.Expect(t, r.Settled("Ann presses rematch"), "Ann wants a rematch", "pings Bob")
				room.Expect(t, r.Settled("Cat presses decline"), "(notice)")
				shown := r.Settled(end)
				room.Expect(t, shown, "(deletion of", "Ann wins", "Ann: 1,000 → 1,016")
				if response := r.Press("Ann", "decline"); strings.Contains(response.Toast.String(), "is off") {
					t.Errorf("with no offer, it got %q", response.Toast)
				}
				room.ExpectNone(t, r.Board(), "wants a rematch")
				room.Expect(t, r.Settled("Bob presses rematch"), "Bob wants a rematch")
				room.Expect(t, r.Settled("wait 23h", "Ann presses rematch"), "Your move")
				room.ExpectNone(t, r.Settled("wait 2h"), "wins")
				room.Expect(t, r.Settled("Ann: /stats"), "1 won, 0 drawn, 0 lost")
			})
		})
	}
}

// An older release that is still running would end a match again, if it had a deadline.
func TestARematchOfferIsNoDeadlineAndLapsesWithoutTheCourier(t *testing.T) {
	r := room.New(t, "group")
	r.Win("Ann", "Bob")
	r.Settled("Ann presses rematch")
	r.Now = r.Now.Add(25 * time.Hour)
	if overdue, err := r.Store().Overdue(t.Context(), "test", r.Now); overdue != nil || err != nil {
		t.Errorf("got %v, %v", overdue, err)
	}
	room.Expect(t, r.After("Bob presses rematch"), "Bob wants a rematch")
}
