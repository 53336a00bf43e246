package tournaments_test

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/testkit/room"
	"lolbot/game/match"
	"lolbot/game/record"
	"lolbot/storage"
)

// lastIn returns the newest message in a place.
func (e *evening) lastIn(place match.PlaceID) (text string) {
	for _, d := range e.standing() {
		if d.Place == place {
			text = d.Text.String()
		}
	}
	return text
}

func TestWhoeverIsLeftWithoutADuelIsNoChampion(t *testing.T) {
	e := startEvening(t, "discord", "Ann Bob Cat")
	e.After("Ann presses leave", "Ann presses leave", "Bob presses leave", "Bob presses leave")
	e.finish()
	room.Expect(t, e.inHall(), "There is no champion", "really played")
	room.ExpectNone(t, e.inHall(), "tie-break")
	room.Expect(t, e.After("Cat: /stats"), "no finished games")
}

func TestWhoeverWinsOneRoundAndLeavesDecidesNothing(t *testing.T) {
	e := startEvening(t, "discord", foursome)
	e.reach(2)
	e.Settled("Ann presses leave", "Ann presses leave")
	e.finish("Ann")
	room.Expect(t, e.inHall(), "Bob wins the tournament", "1) Bob · 4\n2) Cat · 2\n3) Dan · 0\n", "do not count")
}

func TestTheMessageShowsThisRoundsPairingsAndEachRankOnce(t *testing.T) {
	e := startEvening(t, "group", "Ann Bob Cat Dan Eve Fay")
	for round, ranks := range []int{0, 2} {
		e.reach(round + 1)
		e.pass(8 * time.Second)
		if shown := e.inHall(); strings.Count(shown, " vs ") != 3 || strings.Count(shown, ") ") != ranks {
			t.Errorf("round %d shows\n%s", round+1, shown)
		}
	}
}

func TestASwissTournamentTakesLateEntriesInItsFirstHalf(t *testing.T) {
	room.OnEachDatabase(t, func(t *testing.T, source string) {
		e := startEvening(t, "group", seven, room.KeptIn(t, source))
		room.Expect(t, e.Settled("Hal presses join"), "from the next round", "From the next round: Hal")
		e.reach(2)
		room.Expect(t, e.After("Hal presses place"), "You are playing")
		e.Settled("Ida presses join")
		e.reach(3)
		room.Expect(t, e.After("Jon presses join"), "has started")
		e.finish()
		room.Expect(t, e.inHall(), "Ann wins the tournament", "Hal", "Ida")
		if rounds := e.stored().Table().Round(); rounds != 3 {
			t.Errorf("it had %d rounds", rounds)
		}
	})
	room.Expect(t, startEvening(t, "group", foursome).After("Eve presses join"), "has started")
}

func TestWhoeverHasYetToPressStartIsShownAsPending(t *testing.T) {
	room.OnEachDatabase(t, func(t *testing.T, source string) {
		e := newEvening(t, "group", "Ann", room.KeptIn(t, source))
		e.Closed = "test:cat"
		link := e.Press("Cat", "join").Start
		e.Press("Cat", "join")
		e.Restart()
		room.Expect(t, e.Settled("Dan presses join"), "Players (2): Ann, Dan", "Not in yet: Cat.")
		e.Closed = ""
		e.Settled("in private test:cat", "Cat: /start "+link, room.InHall)
		room.Expect(t, e.inHall(), "Players (3)")
		room.ExpectNone(t, e.inHall(), "Not in yet")
	})
}

func TestSomeoneWhoLeavesTheGroupIsOutAndNoLinkLetsThemIn(t *testing.T) {
	e := newEvening(t, "group", "Ann Dan")
	e.Closed = "test:cat"
	link := e.Press("Cat", "join").Start
	e.Closed = ""
	room.Expect(t, e.Settled("Dan goes", "wait 10s"), "Players (1): Ann")
	room.Expect(t, e.Settled("in private test:dan", "Dan: /start "+link), "for the members of its group")
	e.Bot.Connect("test", core.Directory{HasMember: func(context.Context, match.Place, match.UserID) (bool, error) { return false, errors.New("down") }})
	room.Expect(t, e.Settled("Dan: /start "+link), "for the members of its group")
	room.Expect(t, e.Settled(room.InHall, "Dan comes", "in private test:dan", "Dan: /start "+link), "You are in")
}

func TestEachPlayersPrivateChatLearnsTheResultOnce(t *testing.T) {
	e := startEvening(t, "group", foursome)
	e.finish()
	mark := len(e.Shown)
	e.Restart()
	if e.Wait("1m"); len(e.Shown) != mark {
		t.Errorf("after a restart came %s", e.Shown[mark].Text)
	}
	for place, own := range map[match.PlaceID]string{"test:ann": "1 of 4", "test:bob": "2 of 4", "test:cat": "3 of 4", "test:dan": "4 of 4"} {
		room.Expect(t, e.lastIn(place), "Ann wins the tournament", "Your place: "+own)
	}
}

func TestAskingForAnotherGameSaysWhyTheOpenLobbyIsShown(t *testing.T) {
	e := newEvening(t, "discord", "Ann")
	room.Expect(t, e.Settled("Cat: /tournament lol"), "(notice) There is a tournament here already: Tic-tac-toe")
	room.ExpectNone(t, e.Settled("Cat: /tournament"), "(notice)")
}

func TestAHostRemovesSomeoneFromTheLobbyForGood(t *testing.T) {
	room.OnEachDatabase(t, func(t *testing.T, source string) {
		e := newEvening(t, "group", foursome, room.KeptIn(t, source))
		room.Expect(t, e.After("Cat presses remove"), "Only the host")
		room.Expect(t, e.After("Bob presses remove"), "<Dan> <Cat> <Ann>")
		room.Expect(t, e.PressLabel("Cat", "Dan"), "(notice)")
		room.Expect(t, e.PressLabel("Bob", "Cat"), "Players (3): Ann, Bob, Dan")
		e.Restart()
		room.Expect(t, e.After("Cat presses join"), "You were removed")
	})
}

func TestEveryoneInABigLobbyCanBeRemoved(t *testing.T) {
	e := newEvening(t, "discord", "Ann A B C D E F G H I J K L")
	room.ExpectNone(t, e.After("Bob presses remove"), "<Ann>")
	e.PressLabel("Bob", "More")
	room.Expect(t, e.PressLabel("Bob", "Ann"), "Players (12): A, B")
}

func TestHostingCanBeKeptToAdministrators(t *testing.T) {
	room.OnEachDatabase(t, func(t *testing.T, source string) {
		e := newEvening(t, "discord", foursome, room.KeptIn(t, source))
		room.Expect(t, e.After("Ann: /settings", "Ann presses hosts-admins"), "Only administrators may host")
		room.Expect(t, e.After("Bob presses start"), "(notice) Only administrators may host")
		room.Expect(t, e.After("in discord porch", "Bob: /tournament"), "(notice) Only administrators may host")
		room.Expect(t, e.After("Ann: /tournament"), "Nobody has joined")
		e.Dress = func(r *core.Request) { r.IsAdmin = func(context.Context) (bool, error) { return false, nil } }
		room.Expect(t, e.After("Ann presses cancel"), "(notice) Only administrators may host")
		e.Dress = nil
		room.Expect(t, e.After("Ann presses hosts-anyone", "in discord hall", "Bob presses start"), "Round 1")
	})
}

func TestABanTakesSomeoneOutOfALobbyAndAwayFromItsHosting(t *testing.T) {
	e := newEvening(t, "group", foursome)
	e.Settled("Ann: /moderate @Bob", "Ann presses ban", "wait 10s")
	room.Expect(t, e.inHall(), "Ann or an administrator", "Players (3): Ann, Cat, Dan")
	room.Expect(t, e.Settled("Ann presses unban", "Bob presses join"), "Players (4)")
}

// meddler runs a function before the next save of a tournament.
type meddler struct {
	*storage.Store
	meddle *func()
}

func (m meddler) SaveTournament(ctx context.Context, before, after record.Tournament, duels ...match.Change) error {
	if meddle := *m.meddle; meddle != nil {
		*m.meddle = nil
		meddle()
	}
	return m.Store.SaveTournament(ctx, before, after, duels...)
}

func TestABanStopsAnEntryThatIsUnderWay(t *testing.T) {
	var meddle func()
	r := room.New(t, "discord", func(c *room.Config) { c.Store = meddler{c.Store.(*storage.Store), &meddle} })
	r.Settled("Bob: /tournament", "Ann: /moderate @Cat")
	meddle = func() { r.Press("Ann", "ban") }
	room.Expect(t, r.Settled("Cat presses join"), "has banned you")
	room.Expect(t, r.Settled("Dan presses join"), "Players (1): Dan")
}

func TestABanInTheMiddleOfARoundHoldsUpNobody(t *testing.T) {
	for _, kind := range []string{"discord", "group"} {
		e := startEvening(t, kind, "Bob Cat Dan Eve Fay Gus Hal Troll")
		e.reach(2)
		e.move()
		e.move()
		e.Settled("Ann: /moderate @Troll", "Ann presses ban", "Ann presses unban")
		room.Expect(t, e.After("Troll presses join"), "You were removed")
		e.until(func() { e.move("Troll") }) // with no time for a clock to run out
		room.Expect(t, e.lastIn(e.Place.ID), "Bob wins the tournament")
		room.ExpectNone(t, e.lastIn(e.Place.ID), "Troll")
	}
}

func TestATournamentOutlastsTheBotsRemovalOnceItHasStarted(t *testing.T) {
	e := startEvening(t, "discord", foursome)
	e.Closed = e.Place.ID
	e.Settled("Bot goes")
	e.Enter("group", "nowhere")
	e.finish()
	room.Expect(t, e.lastIn("test:dan"), "Ann wins the tournament")

	e = newEvening(t, "discord", foursome)
	if e.Settled("Bot goes"); e.stored().Stage != record.Cancelled {
		t.Errorf("a lobby is %+v", e.stored())
	}
}
