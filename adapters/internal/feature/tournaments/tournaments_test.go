package tournaments_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/testkit/room"
	"lolbot/game"
	"lolbot/game/record"
)

func TestATournamentLeavesOnlyItsResult(t *testing.T) {
	for _, kind := range []string{"discord", "group"} {
		t.Run(kind, func(t *testing.T) {
			room.OnEachDatabase(t, func(t *testing.T, source string) {
				e := startEvening(t, kind, foursome, room.KeptIn(t, source))
				room.Expect(t, e.inHall(), "Round 1 of 3")
				e.finish()
				e.expectRoundRobin()
				if len(e.hall()) != 1 {
					t.Errorf("the place holds more than the result: %q", e.hall())
				}
				room.Expect(t, e.After("Ann: /stats"), "Tournaments won: 1")
				room.ExpectNone(t, e.After("Bob: /stats"), "Tournaments won")
				room.Expect(t, e.After("Cat presses place"), "3 of 4")
				room.Expect(t, e.After("Cat presses again"), "Tic-tac-toe", "Cat or an administrator", "Nobody has joined")
				room.Expect(t, e.After("Dan presses again"), "(notice) There is a tournament here")
			})
		})
	}
}

func TestTournamentBoardsAppearByThemselves(t *testing.T) {
	for kind, want := range map[string]struct{ shared, private, pings int }{"discord": {2, 0, 4}, "group": {0, 4, 0}} {
		e := startEvening(t, kind, foursome)
		got := want
		got.shared, got.private, got.pings = 0, 0, 0
		for _, d := range e.standing() {
			if got.pings += len(d.Text.Pings()); d.Match() != 0 && d.Place == e.Place.ID {
				got.shared++
			} else if d.Match() != 0 {
				got.private++
			}
		}
		if got != want {
			t.Errorf("%s: got %+v, want %+v", kind, got, want)
		}
	}
}

func TestSomeoneOutOfReachIsEnteredOnArrival(t *testing.T) {
	e := newEvening(t, "group", "Ann")
	e.Closed = "test:cat"
	link := e.Press("Cat", "join").Start
	if link == "" || len(e.stored().Entrants) != 1 {
		t.Fatalf("the link is %q, and the players are %v", link, e.stored().Entrants)
	}
	e.Closed = ""
	room.Expect(t, e.After("in private test:cat", "Cat: /start "+link), "You are in", "Ann, Cat")
	if got := e.entrant("Cat").Private.ID; got != "test:cat" {
		t.Errorf("her boards go to %q", got)
	}
}

func TestOnlyTheHostOrAnAdministratorStartsOrCancels(t *testing.T) {
	for _, who := range []string{"Ann", "Bob"} {
		e := newEvening(t, "discord", foursome)
		for _, action := range []string{"start", "cancel"} {
			room.Expect(t, e.After("Cat presses "+action), "(notice) Only the host")
		}
		room.Expect(t, e.Settled(who+" presses start"), "Round 1 of 3")
		room.Expect(t, e.Settled(who+" presses start", who+" presses cancel"), "end the tournament for everyone")
		room.Expect(t, e.After("Cat presses no"), "(notice)")
		e.Settled(who + " presses no")
		if stored := e.stored(); stored.Stage != record.Playing || len(stored.Pairings) != 2 {
			t.Fatalf("a second Start and a question made %+v", stored)
		}
		room.Expect(t, e.Settled(who+" presses cancel"), "tournament was cancelled", "duel was cancelled")
		if e.pass(40 * time.Second); len(e.hall()) != 1 {
			t.Errorf("the place holds %q", e.hall())
		}
	}
}

func TestATournamentTakesThreeToSixtyFour(t *testing.T) {
	e := newEvening(t, "discord", "Ann Bob Bob Cat")
	room.Expect(t, e.After("Cat presses leave", "Bob presses start"), "(notice) More players")
	room.Expect(t, e.After("Cat presses leave"), "(notice) You are not in")
	for i := range 62 {
		e.Press(fmt.Sprint("Guest", i), "join")
	}
	room.Expect(t, e.After("Cat presses join"), "(notice) The tournament is full")
	room.Expect(t, e.After("Bob presses start"), "Round 1 of 6", "not listed: 24")
	room.Expect(t, e.After("Cat presses join"), "(notice) The tournament is full")
}

func TestAPlaceHasOneTournamentAtATime(t *testing.T) {
	e := newEvening(t, "discord", "Ann")
	if e.Settled("Cat: /tournament mastermind"); len(e.hall()) != 1 {
		t.Errorf("the place holds %q", e.hall())
	}
	room.Expect(t, e.inHall(), "Tic-tac-toe", "Players (1)")
	e.Wait("24h")
	room.Expect(t, e.inHall(), "cancelled")
	room.Expect(t, e.After("Cat: /tournament mastermind 10m"), "Mastermind", "10 minutes")
	room.Expect(t, e.After("in private test:cat", "Cat: /tournament"), "(notice) A tournament needs a group")
}

func TestANoShowIsWithdrawnAtOnce(t *testing.T) {
	e := startEvening(t, "discord", foursome)
	e.finish("Ann")
	if ann := e.entrant("Ann"); ann.Timeouts != 1 || !ann.Withdrawn {
		t.Errorf("Ann is %+v", ann)
	}
	room.Expect(t, e.inHall(), "Bob wins the tournament", "🚪 Out: Ann")
	room.ExpectNone(t, e.After("Bob: /top"), "Ann")
	for who, results := range map[string]string{"Bob": "2 won, 0 drawn, 0 lost", "Cat": "1 won, 0 drawn, 1 lost", "Dan": "0 won, 0 drawn, 2 lost"} {
		room.Expect(t, e.After(who+": /stats"), results)
	}
}

func TestASecondTimeoutWithdrawsAPlayerWhoHasMoved(t *testing.T) {
	e := startEvening(t, "discord", foursome)
	for round := 1; round <= 2; round++ {
		e.move()
		e.move()
		e.reach(round+1, "Ann")
		if ann := e.entrant("Ann"); ann.Timeouts != round || ann.Withdrawn != (round == 2) {
			t.Errorf("after round %d, Ann is %+v", round, ann)
		}
	}
}

func TestATournamentThatNobodyPlaysEnds(t *testing.T) {
	e := startEvening(t, "group", "Ann Bob Cat")
	e.finish("Ann", "Bob", "Cat")
	room.Expect(t, e.inHall(), "There is no champion", "really played")
	for _, who := range []string{"Ann", "Bob", "Cat"} {
		room.Expect(t, e.After(who+": /stats"), "no finished games")
	}
}

func TestATitleIsSharedWhenEveryTieBreakFails(t *testing.T) {
	e := startEvening(t, "discord", "Ann Bob Cat")
	e.until(func() {
		pairings := e.stored().Pairings
		m, _ := e.Store().Match(t.Context(), slices.MaxFunc(pairings, func(a, b record.Pairing) int { return cmp.Compare(a.Match, b.Match) }).Match)
		names := []string{m.Seats[game.First].Name, m.Seats[game.Second].Name}
		slices.Sort(names)
		loser := map[string]string{"AnnBob": "Bob", "BobCat": "Cat", "AnnCat": "Ann"}[names[0]+names[1]]
		e.move()
		e.move()
		e.Settled(loser+": /ttt resign", loser+" presses yes")
	})
	room.Expect(t, e.inHall(), "The title is shared")
	for _, who := range []string{"Ann", "Bob", "Cat"} {
		room.Expect(t, e.After(who+": /stats"), "Tournaments won: 1")
	}
}

func TestGoingAwayJamsNoTournament(t *testing.T) {
	for name, inputs := range map[string][]string{
		"leaving":         {"Ann presses leave", "Ann presses leave"},
		"being forgotten": {"Ann: /forget", "Ann presses yes"},
	} {
		for _, kind := range []string{"discord", "group"} {
			t.Run(name+" in "+kind, func(t *testing.T) {
				e := startEvening(t, kind, foursome)
				e.Settled(inputs...)
				e.until(func() { e.move("Ann") }) // with no time for a clock to run out
				room.Expect(t, e.inHall(), "Bob wins the tournament", "🚪")
				if name == "being forgotten" {
					room.ExpectNone(t, e.inHall(), "Ann")
				}
			})
		}
	}
}

func TestADuelThatIsErasedGoesToWhoeverStays(t *testing.T) {
	e := startEvening(t, "group", foursome)
	if err := e.Store().Erase(t.Context(), room.Person("Ann")); err != nil { // as if she had been paired just then
		t.Fatal(err)
	}
	e.finish("Ann")
	room.Expect(t, e.inHall(), "1) Bob · 4\n2) Cat · 2\n3) Dan · 0\n🚪 Out: A former player")
}

func TestARenamedHostHasTheNewName(t *testing.T) {
	e := newEvening(t, "discord", "Ann")
	e.Dress = func(r *core.Request) { r.Who.Name = strings.Replace(r.Who.Name, "Bob", "Robert", 1) }
	room.Expect(t, e.Settled("Bob: /help", "Cat presses join"), "Robert or an administrator")
}

func TestButtonsChooseATournamentsGameAndClock(t *testing.T) {
	room.OnEachDatabase(t, func(t *testing.T, source string) {
		r := room.New(t, "discord", room.KeptIn(t, source))
		r.Settled("Bob: /help", "Bob presses tournament", "Bob presses join", "Cat presses join", "Dan presses join")
		room.Expect(t, r.Settled("Cat presses mastermind"), "(notice)")
		room.Expect(t, r.Settled("Bob presses tictactoe", "Bob presses 1d"), "<✓ Tic-tac-toe>", "<✓ 1 day>")
		r.Restart()
		room.Expect(t, r.Settled("Bob presses start"), "Tic-tac-toe · ", "This turn ends: 5 Jan")
		room.ExpectNone(t, r.Settled("Bob presses mastermind"), "Mastermind")
	})
}
