package chat_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"lolbot/adapters/chat"
	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
	"lolbot/storage"
	"lolbot/storage/storagetest"
)

// An evening is a room in which Bob hosts a tournament. Of two players, the
// one whose name comes first wins.
type evening struct {
	*room
	t      *testing.T
	config chat.Config
	store  *storage.Store
	id     record.TournamentID
}

func openStore(t *testing.T, source string) *storage.Store {
	t.Helper()
	store, err := storage.Open(t.Context(), source)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = store.Close() })
	return store
}

func onEachDatabase(t *testing.T, test func(t *testing.T, source string)) {
	t.Run("sqlite", func(t *testing.T) { test(t, storagetest.SQLite(t)) })
	t.Run("postgres", func(t *testing.T) { test(t, storagetest.Postgres(t)) })
}

func keptIn(t *testing.T, source string) func(*chat.Config) {
	return func(c *chat.Config) { c.Store = openStore(t, source) }
}

func newEvening(t *testing.T, kind, players string, changes ...func(*chat.Config)) *evening {
	e := &evening{t: t}
	e.room = newRoom(t, kind, append(changes, func(c *chat.Config) { e.config = *c })...)
	e.store = e.config.Store.(*storage.Store)
	e.say("Bob", "/tournament ttt")
	e.id, _ = e.store.OpenTournament(t.Context(), e.place.ID)
	for _, who := range strings.Fields(players) {
		e.press(who, "join")
	}
	return e
}

func startEvening(t *testing.T, kind, players string, changes ...func(*chat.Config)) *evening {
	e := newEvening(t, kind, players, changes...)
	e.settled("Bob presses start")
	return e
}

func (e *evening) stored() record.Tournament {
	e.t.Helper()
	night, err := e.store.Tournament(e.t.Context(), e.id)
	if err != nil {
		e.t.Fatal(err)
	}
	return night
}

func (e *evening) entrant(name string) record.Entrant {
	player, _ := e.stored().PlayerOf(person(name).ID)
	return e.stored().Entrants[player]
}

// standing returns the last version of each message that has not been deleted.
func (e *evening) standing() (all []delivery) {
	for _, d := range e.shown {
		all = slices.DeleteFunc(all, func(old delivery) bool { return old.id == d.id })
		if !d.Delete {
			all = append(all, d)
		}
	}
	return all
}

// hall returns the messages that everyone sees in the tournament's place.
func (e *evening) hall() (texts []string) {
	for _, d := range e.standing() {
		if d.Place == e.place.ID && !d.Private {
			texts = append(texts, d.Text.String())
		}
	}
	return texts
}

func (e *evening) inHall() string { return strings.Join(e.hall(), "\n") }

// pass lets time go by in steps that are too short for an outage.
func (e *evening) pass(d time.Duration) {
	for end := e.now.Add(d); e.now.Before(end); {
		e.wait("4s")
	}
}

// moves returns a press for each duel that awaits someone who is not absent.
func (e *evening) moves(absent ...string) (presses []chat.Request) {
	kind, hall := e.kind, e.place
	defer func() { e.kind, e.place = kind, hall }()
	for _, d := range e.standing() {
		who := d.Awaits.Name
		if who == "" || slices.Contains(absent, who) || d.Place != hall.ID && d.Place != match.PlaceID("test:"+strings.ToLower(who)) {
			continue
		}
		m, _ := e.store.Match(e.t.Context(), d.Match())
		squares := "123"
		if who != min(m.Seats[game.First].Name, m.Seats[game.Second].Name) {
			squares = "457"
		}
		buttons := buttonsOf(d.Message)
		if i := slices.IndexFunc(buttons, func(b chat.Button) bool { return strings.Contains(squares, string(b.Action)) }); i >= 0 {
			if e.kind, e.place = kind, hall; d.Place != hall.ID {
				e.enter("private", string(d.Place))
			}
			press := e.request(who)
			press.Data, press.Pressed = d.Data(buttons[i]), d.id
			presses = append(presses, press)
		}
	}
	return presses
}

func (e *evening) move(absent ...string) (moved bool) {
	presses := e.moves(absent...)
	for _, press := range presses {
		e.handle(press)
	}
	e.keepUp()
	return presses != nil
}

// until takes steps until the tournament is over, and then lets the bot tidy up.
func (e *evening) until(step func()) {
	e.t.Helper()
	for steps := 0; e.stored().Stage == record.Playing; steps++ {
		if step(); steps > 1000 {
			e.t.Fatalf("it is stuck at %+v", e.stored())
		}
	}
	e.pass(40 * time.Second)
}

func (e *evening) finish(absent ...string) {
	e.t.Helper()
	e.until(func() {
		if !e.move(absent...) {
			e.wait("4s")
		}
	})
}

// expectRoundRobin fails unless Ann, Bob, Cat and Dan have each played and been rated three times.
func (e *evening) expectRoundRobin() {
	e.t.Helper()
	expectWords(e.t, e.inHall(), "Ann wins the tournament", "1) Ann · 6\n2) Bob · 4\n3) Cat · 2\n4) Dan · 0")
	top, err := e.store.Top(e.t.Context(), e.place.Community, 10)
	running, _ := e.store.Running(e.t.Context())
	if len(top) != 4 || slices.ContainsFunc(top, func(s record.Standing) bool { return s.Wins+s.Losses != 3 }) || running > 0 || len(e.stored().Pairings) != 6 {
		e.t.Errorf("%d duels run, and the ratings are %v, %v after %+v", running, top, err, e.stored().Pairings)
	}
}

const foursome = "Ann Bob Cat Dan"

func TestATournamentLeavesOnlyItsResult(t *testing.T) {
	for _, kind := range []string{"discord", "group"} {
		t.Run(kind, func(t *testing.T) {
			onEachDatabase(t, func(t *testing.T, source string) {
				e := startEvening(t, kind, foursome, keptIn(t, source))
				expectWords(t, e.inHall(), "Round 1 of 3")
				e.finish()
				e.expectRoundRobin()
				end := slices.IndexFunc(e.standing(), func(d delivery) bool { return d.Place == e.place.ID })
				if len(e.hall()) != 1 || e.standing()[end].Image.Picture == nil {
					t.Errorf("the place holds no picture, or more than the result: %q", e.hall())
				}
				expectWords(t, e.after("Ann: /stats"), "Tournaments won: 1")
				expectNone(t, e.after("Bob: /stats"), "Tournaments won")
				expectWords(t, e.after("Cat presses place"), "3 of 4")
				expectWords(t, e.after("Cat presses again"), "Tic-tac-toe", "Cat or an administrator", "Nobody has joined")
				expectWords(t, e.after("Dan presses again"), "(notice) There is a tournament here")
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
			if got.pings += len(d.Text.Pings()); d.Match() != 0 && d.Place == e.place.ID {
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
	e.closed = "test:cat"
	link := e.press("Cat", "join").Start
	if link == "" || len(e.stored().Entrants) != 1 {
		t.Fatalf("the link is %q, and the players are %v", link, e.stored().Entrants)
	}
	e.closed = ""
	expectWords(t, e.after("in private test:cat", "Cat: /start "+link), "You are in", "Ann, Cat")
	if got := e.entrant("Cat").Private.ID; got != "test:cat" {
		t.Errorf("her boards go to %q", got)
	}
}

func TestOnlyTheHostOrAnAdministratorStartsOrCancels(t *testing.T) {
	for _, who := range []string{"Ann", "Bob"} {
		e := newEvening(t, "discord", foursome)
		for _, action := range []string{"start", "cancel"} {
			expectWords(t, e.after("Cat presses "+action), "(notice) Only the host")
		}
		expectWords(t, e.settled(who+" presses start"), "Round 1 of 3")
		expectWords(t, e.settled(who+" presses start", who+" presses cancel"), "end the tournament for everyone")
		expectWords(t, e.after("Cat presses no"), "(notice)")
		e.settled(who + " presses no")
		if night := e.stored(); night.Stage != record.Playing || len(night.Pairings) != 2 {
			t.Fatalf("a second Start and a question made %+v", night)
		}
		expectWords(t, e.settled(who+" presses cancel"), "tournament was cancelled", "duel was cancelled")
		if e.pass(40 * time.Second); len(e.hall()) != 1 {
			t.Errorf("the place holds %q", e.hall())
		}
	}
}

func TestATournamentTakesThreeToSixtyFour(t *testing.T) {
	e := newEvening(t, "discord", "Ann Bob Bob Cat")
	expectWords(t, e.after("Cat presses leave", "Bob presses start"), "(notice) More players")
	expectWords(t, e.after("Cat presses leave"), "(notice) You are not in")
	for i := range 62 {
		e.press(fmt.Sprint("Guest", i), "join")
	}
	expectWords(t, e.after("Cat presses join"), "(notice) The tournament is full")
	expectWords(t, e.after("Bob presses start"), "Round 1 of 6", "not listed: 48")
	expectWords(t, e.after("Cat presses join"), "(notice) The tournament has started")
}

func TestAPlaceHasOneTournamentAtATime(t *testing.T) {
	e := newEvening(t, "discord", "Ann")
	if e.settled("Cat: /tournament mastermind"); len(e.hall()) != 1 {
		t.Errorf("the place holds %q", e.hall())
	}
	expectWords(t, e.inHall(), "Tic-tac-toe", "Players (1)")
	e.wait("24h")
	expectWords(t, e.inHall(), "cancelled")
	expectWords(t, e.after("Cat: /tournament mastermind 10m"), "Mastermind", "10 minutes")
	expectWords(t, e.after("in private test:cat", "Cat: /tournament"), "(notice) A tournament needs a group")
}

func TestASecondTimeoutWithdrawsAPlayer(t *testing.T) {
	e := startEvening(t, "discord", foursome)
	e.finish("Ann")
	if ann := e.entrant("Ann"); ann.Timeouts != 2 || !ann.Withdrawn {
		t.Errorf("Ann is %+v", ann)
	}
	expectWords(t, e.inHall(), "Bob wins the tournament", "4) Ann · 0 🚪", "🚪 means")
	expectNone(t, e.after("Bob: /top"), "Ann") // she never moved
}

func TestATournamentThatNobodyPlaysEnds(t *testing.T) {
	e := startEvening(t, "group", "Ann Bob Cat")
	e.finish("Ann", "Bob", "Cat")
	expectWords(t, e.inHall(), "👑")
}

func TestATitleIsSharedWhenEveryTieBreakFails(t *testing.T) {
	e := startEvening(t, "discord", "Ann Bob Cat")
	e.until(func() {
		pairings := e.stored().Pairings
		m, _ := e.store.Match(t.Context(), slices.MaxFunc(pairings, func(a, b record.Pairing) int { return cmp.Compare(a.Match, b.Match) }).Match)
		names := []string{m.Seats[game.First].Name, m.Seats[game.Second].Name}
		slices.Sort(names)
		loser := map[string]string{"AnnBob": "Bob", "BobCat": "Cat", "AnnCat": "Ann"}[names[0]+names[1]]
		e.settled(loser+": /ttt resign", loser+" presses yes")
	})
	expectWords(t, e.inHall(), "The title is shared")
	for _, who := range []string{"Ann", "Bob", "Cat"} {
		expectWords(t, e.after(who+": /stats"), "Tournaments won: 1")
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
				e.settled(inputs...)
				e.until(func() { e.move("Ann") }) // with no time for a clock to run out
				expectWords(t, e.inHall(), "Bob wins the tournament", "🚪")
				if name == "being forgotten" {
					expectNone(t, e.inHall(), "Ann")
				}
			})
		}
	}
}

func TestADuelThatIsErasedGoesToWhoeverStays(t *testing.T) {
	e := startEvening(t, "group", foursome)
	if err := e.store.Erase(t.Context(), person("Ann")); err != nil { // as if she had been paired just then
		t.Fatal(err)
	}
	e.finish("Ann")
	expectWords(t, e.inHall(), "1) Bob · 6\n2) Cat · 4\n3) Dan · 2\n4) A former player · 0")
}

func TestAnOutageForfeitsNobody(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, source string) {
		e := startEvening(t, "group", foursome, keptIn(t, source))
		e.move()
		e.pass(110 * time.Second)
		e.wait("3h")
		e.pass(30 * time.Second)
		e.finish()
		e.expectRoundRobin()
	})
}

func TestATournamentSurvivesAKillAtAnyStep(t *testing.T) {
	for seed, kind := range []string{"discord", "group"} {
		e, rng := newEvening(t, kind, foursome), rand.New(rand.NewPCG(uint64(seed), 1))
		restart := func() { e.bot = chat.New(e.config) }
		// The bot is killed before it has sent its replies, or before it has recorded them.
		perhaps := func(replies []chat.Reply) {
			if rng.IntN(2) == 0 {
				e.deliver(replies...)
			}
			restart()
		}
		e.undelivered(e.pressing("Bob", "start"))
		restart()
		e.until(func() {
			for _, press := range e.moves() {
				perhaps(e.bot.Handle(t.Context(), press).Replies)
			}
			e.now = e.now.Add(2 * time.Second)
			perhaps(e.round())
		})
		if e.expectRoundRobin(); len(e.hall()) != 1 && kind == "group" {
			t.Errorf("the place holds %q", e.hall())
		}
	}
}

func TestTwoReplicasMakeEachPairingOnce(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, source string) {
		e := newEvening(t, "discord", foursome, keptIn(t, source))
		other := e.config
		other.Store, other.Random = openStore(t, source), rand.NewPCG(3, 4)
		bots := []*chat.Bot{e.bot, chat.New(other)}
		onBoth := func(work func(*chat.Bot) []chat.Reply) {
			var both sync.WaitGroup
			var replies [2][]chat.Reply
			for i, bot := range bots {
				both.Go(func() { replies[i] = work(bot) })
			}
			both.Wait()
			for i, bot := range bots {
				e.bot = bot
				e.deliver(replies[i]...)
			}
		}
		press := func(r chat.Request) {
			onBoth(func(bot *chat.Bot) []chat.Reply { return bot.Handle(t.Context(), r).Replies })
		}
		press(e.pressing("Bob", "start"))
		e.until(func() {
			for _, move := range e.moves() {
				press(move)
			}
			e.now = e.now.Add(2 * time.Second)
			onBoth(func(bot *chat.Bot) []chat.Reply {
				due, err := bot.Upkeep("test").Round(t.Context())
				if err != nil {
					t.Error(err)
				}
				return due
			})
		})
		if e.expectRoundRobin(); len(e.hall()) != 1 {
			t.Errorf("the place holds %q", e.hall())
		}
	})
}

func TestADeletedMessageJamsNoTournament(t *testing.T) {
	e := startEvening(t, "discord", foursome)
	deleted, tries := e.stored().Message, 0
	e.until(func() {
		for _, press := range e.moves() {
			e.handle(press)
		}
		e.now = e.now.Add(4 * time.Second)
		for _, r := range e.round() {
			if r.Over != deleted || r.Delete {
				e.deliver(r)
			} else {
				tries++
				e.bot.Refused(t.Context(), r)
			}
		}
	})
	if e.expectRoundRobin(); tries > 6 {
		t.Errorf("it was edited %d times for 6 results", tries)
	}
}
