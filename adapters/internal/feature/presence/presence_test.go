package presence_test

import (
	"context"
	"errors"
	"strings"
	"testing"

	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/testkit/room"
	"lolbot/game/match"
)

func expectHellos(r *room.Room, want int) {
	r.T.Helper()
	r.Wait("1m")
	var got int
	for _, d := range r.Shown {
		got += strings.Count(d.Text.String(), "Hello!")
	}
	if got != want {
		r.T.Errorf("%d hellos, want %d", got, want)
	}
}

func listing(communities ...match.CommunityID) core.Event {
	return core.Event{Kind: core.BotListed, Where: match.Place{ID: "test:"}, Listed: communities, Covers: func(match.CommunityID) bool { return true }}
}

func TestTheBotSaysHelloOnceEachTimeItIsAdded(t *testing.T) {
	room.OnEachDatabase(t, func(t *testing.T, source string) {
		r := room.New(t, "group", room.KeptIn(t, source))
		r.After("Bot comes", "Bot comes")
		expectHellos(r, 1)
		room.Expect(t, r.After("Bob presses help"), "Mastermind")
		room.Expect(t, r.After("Ann presses settings"), "Nudges are on")
		r.Restart()
		r.After("Bot comes")
		expectHellos(r, 1)
		r.After("Bot goes", "Bot comes")
		expectHellos(r, 2)
	})
}

func TestThereIsNoHelloWhereTheBotWasOrHasNoPlaceForIt(t *testing.T) {
	for name, arrive := range map[string]func(*room.Room){
		"listed before": func(r *room.Room) { r.Hear(listing(r.Place.Community)); r.After("Bot comes") },
		"removed again": func(r *room.Room) { r.After("Bot comes", "Bot goes") },
		"no channel": func(r *room.Room) {
			r.Hear(core.Event{Kind: core.BotAdded, Where: match.Place{Community: r.Place.Community}})
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := room.New(t, "group")
			arrive(r)
			expectHellos(r, 0)
		})
	}
}

func TestTheHelloIsInTheLanguageOfWhoeverAddedTheBot(t *testing.T) {
	r := room.New(t, "group")
	r.Hear(core.Event{Kind: core.BotAdded, Where: r.Place, Locale: "de"})
	room.Expect(t, r.After("wait 1m"), room.PhraseIn("de", "🔧 Chat settings"))
}

func TestGamesGoOnInPrivateAfterTheBotIsRemoved(t *testing.T) {
	for name, remove := range map[string]func(*room.Room){
		"announced":                  func(r *room.Room) { r.After("Bot goes") },
		"while it was not listening": func(r *room.Room) { r.Hear(listing(r.Place.Community)); r.Hear(listing()) },
	} {
		t.Run(name, func(t *testing.T) {
			r := room.Friends(t)
			r.Closed = r.Place.ID
			remove(r)
			r.Wait("10s")
			room.Expect(t, r.BoardIn("test:ann"), "OOxxxxxxx")
			moved := r.Settled(room.AtAnns, "Ann presses 3O")
			room.Expect(t, r.BoardIn("test:bob"), "OOOxxxxxx")
			room.ExpectNone(t, moved, "/games")
			room.Expect(t, r.Settled(room.AtBobsHere, "Bob presses 4O"), "OOOOxxxxx")
		})
	}
}

func TestOnlyALiveGameAgainstTheComputerFollowsItsPlayer(t *testing.T) {
	r := room.New(t, "group")
	r.Settled("Bob: /lol 9", "wait 25h", "Cat: /lol 9", "Bot goes", "wait 10s")
	if r.BoardIn("test:bob") != "" || r.BoardIn("test:cat") == "" {
		t.Errorf("Bob got %q, and Cat %q", r.BoardIn("test:bob"), r.BoardIn("test:cat"))
	}
}

// club returns a room with a setting and two ratings.
func club(t *testing.T, source string) *room.Room {
	r := room.New(t, "group", room.KeptIn(t, source))
	r.Win("Bob", "Cat")
	r.Settled("Ann: /settings", "Ann presses nudges-off")
	return r
}

func expectKept(r *room.Room, kept bool) {
	r.T.Helper()
	for input, words := range map[string]string{"Ann: /settings": "Nudges are off", "Ann: /top": "1) Bob", "Ann: /top lol": "1) Bob"} {
		if shown := r.After(input); strings.Contains(shown, words) != kept {
			r.T.Errorf("on %s, kept is not %t:\n%s", r.Now, kept, shown)
		}
	}
	room.Expect(r.T, r.After("Bob: /stats"), "1 won")
}

func TestACommunityIsErasedThirtyDaysAfterTheBotWasRemoved(t *testing.T) {
	room.OnEachDatabase(t, func(t *testing.T, source string) {
		r := club(t, source)
		r.After(room.InClub)
		r.Win("Dan", "Cat")
		r.After(room.InHall, "Bot goes", "wait 719h", "Bot goes")
		expectKept(r, true)
		r.Restart()
		r.Wait("1h")
		expectKept(r, false)
		room.Expect(t, r.After(room.InClub, "Ann: /top"), "1) Dan")
	})
}

func TestARematchAfterTheErasureLeavesNothingInTheCommunity(t *testing.T) {
	room.OnEachDatabase(t, func(t *testing.T, source string) {
		r := room.New(t, "group", room.KeptIn(t, source))
		r.Settled("Ann: /lol 3 first @Bob", "Bob presses join", "Bot goes", "wait 10s")
		play := func(inputs ...string) {
			for _, input := range inputs {
				r.Settled("in private test:"+strings.ToLower(input[:3]), input)
			}
		}
		play("Ann presses 1L", "Bob presses 2O", "Ann presses 3L")
		r.Wait("721h")
		play("Ann presses rematch", "Bob presses rematch", "Bob presses 1L", "Ann presses 2O", "Bob presses 3L")
		room.Expect(t, r.After("Bob: /stats"), "1 won, 0 drawn, 1 lost")
		room.Expect(t, r.After("wait 1m", room.InHall, "Ann: /top"), "Nobody is ranked")
	})
}

func TestNothingIsErasedUnlessThePlatformSaysTheBotIsGone(t *testing.T) {
	room.OnEachDatabase(t, func(t *testing.T, source string) {
		r := club(t, source)
		r.After("Bot goes", "Bot comes")
		r.SetPresent("Bot", false)
		r.Wait("721h")
		expectKept(r, true)

		r.After("Bot goes")
		r.SetPresent("Bot", true)
		r.Wait("721h")
		expectKept(r, true)

		var asked int
		r.Bot.Connect("test", core.Directory{HasBot: func(context.Context, match.CommunityID) (bool, error) { asked++; return false, errors.New("down") }})
		r.After("Bot goes", "wait 721h", "wait 1m")
		if expectKept(r, true); asked != 1 {
			t.Errorf("a platform that is down was asked %d times", asked)
		}
		r.Restart()
		r.Wait("1h")
		expectKept(r, false)
	})
}

func TestAnAdministratorErasesAtOnceAfterOneConfirmation(t *testing.T) {
	room.OnEachDatabase(t, func(t *testing.T, source string) {
		r := club(t, source)
		room.Expect(t, r.After("Ann presses erase"), "cannot be undone")
		room.Expect(t, r.After("Bob presses yes"), "administrator")
		expectKept(r, true)
		room.Expect(t, r.After("Ann presses yes"), "are erased")
		expectKept(r, false)
		r.Win("Cat", "Bob")
		room.Expect(t, r.After("Ann: /top"), "1) Cat · 1,016 · 1–0–0")
	})
}

func TestSomeoneWhoLeavesDropsOffTheTableAndReturnsWithTheirRating(t *testing.T) {
	room.OnEachDatabase(t, func(t *testing.T, source string) {
		r := club(t, source)
		for _, comeBack := range []string{"Bob comes", "Bob: /help"} {
			room.ExpectNone(t, r.After("Bob goes", "Bob goes", "Cat: /top"), "Bob")
			room.Expect(t, r.After(comeBack, "Cat: /top"), "1) Bob · 1,016", "2) Cat")
		}
	})
}
