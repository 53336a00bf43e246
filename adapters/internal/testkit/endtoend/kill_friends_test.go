package endtoend

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"lolbot/adapters/internal/testkit/fake"
	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
	"lolbot/storage"
	"lolbot/storage/storagetest"
)

// Each of these kills costs a few seconds, in which the dead process's claims run out.
var killsBetweenPeople = flag.Int("kills-between-people", 2, "how often TestKillsBetweenPeople kills the bot on each platform")

// A table is two people in a room of their own, and what one of them is about to do.
type table struct {
	host, guest fake.Player
	act         func()
	before      match.Match // zero if the act is to invite
}

// The acts, each of which makes one new version.
const (
	toInvite = iota
	toJoin
	toMove
	toWin
	toResign
	acts
)

// prepare plays up to an act.
func (tb *table) prepare(act int) {
	host, guest := tb.host, tb.guest
	const invite = "/lol new size:10" // a fair size, so results are rated
	if act == toInvite {
		tb.act = func() { host.Say(host.User, host.Room, invite, guest.User) }
		return
	}
	m := host.Send(invite, fake.Offers("join"), guest.User)
	who, action := guest, "join"
	if act != toJoin {
		m = guest.Tap(m, "join", fake.Letters(0))
		m = guest.Tap(host.Tap(m, "1L", fake.Letters(1)), "2O", fake.Letters(2))
		who, action = host, map[int]string{toMove: "9O", toWin: "3L", toResign: "resign"}[act]
	}
	tb.act = func() { who.Press(who.User, m, action) }
}

// stored returns the table's match, which is zero if there is none yet.
func (tb *table) stored(t *testing.T, store *storage.Store) match.Match {
	if tb.before.ID != 0 {
		m, err := store.Match(t.Context(), tb.before.ID)
		if err != nil {
			t.Fatal(err)
		}
		return m
	}
	open, err := store.Unfinished(t.Context(), match.UserID(fmt.Sprint(tb.host.Platform.Name(), ":", tb.host.ID)))
	if err != nil {
		t.Fatal(err)
	}
	for _, m := range open {
		if lastNumber(m.Place.ID) == tb.host.Room.ID {
			return m
		}
	}
	return match.Match{}
}

// lastNumber returns the fake's number for a stored room or message.
func lastNumber[ID ~string](id ID) (n int64) {
	_, _ = fmt.Sscan(string(id[strings.LastIndexAny(string(id), ":-")+1:]), &n) // what is missing is 0
	return n
}

// shows reports whether both people can see m as it is stored.
func (tb *table) shows(m match.Match) bool {
	board := tb.host.Current(fake.Message{ID: lastNumber(m.Board)})
	action := map[match.Phase]string{match.Invited: "join", match.Running: "resign", match.Finished: "rematch"}[m.Phase]
	return board.OnlyFor == 0 && board.Room == tb.host.Room && board.Letters() == len(m.Moves) && board.Offers(action)
}

// TestKillsBetweenPeople has ten pairs invite, join, move, win and resign at
// once, and kills the bot while it is at work. After that, nobody sends anything.
func TestKillsBetweenPeople(t *testing.T) {
	const pairs, longestLife = 2 * acts, 15 * time.Millisecond
	onEach(t, func(t *testing.T, p fake.Platform) {
		rng, database := rand.New(rand.NewPCG(3, 4)), storagetest.SQLite(t)
		store, err := storage.Open(t.Context(), database)
		if err != nil {
			t.Fatal(err)
		}
		defer store.Close()
		restart := func() *process {
			p.Disconnect()
			defer p.AwaitReady()
			return start(t, "serve", database, envFor(p)...)
		}
		bot, outcomes, ratings := restart(), map[string]int{}, ledger{}
		for round := range *killsBetweenPeople {
			tables := make([]*table, pairs)
			for i := range tables {
				room := int64(1 + round*pairs + i)
				tb := &table{host: fake.Seat(p, int64(2*i), room), guest: fake.Seat(p, int64(2*i+1), room)}
				tb.prepare((round + i) % acts)
				tables[i], tb.before = tb, tb.stored(t, store)
			}
			for _, tb := range tables {
				tb.act()
			}
			time.Sleep(time.Duration(rng.Int64N(int64(longestLife))))
			bot.kill()
			for _, tb := range tables {
				outcomes[tb.atTheKill(t, tb.stored(t, store))]++
			}
			bot = restart()
			fake.AwaitConfirmed(p)
			for _, tb := range tables {
				var m match.Match
				p.Until(fmt.Sprint("the current board in room ", tb.host.Room.ID), func() bool {
					m = tb.stored(t, store)
					return m.ID == 0 || tb.shows(m)
				})
				// Telegram sends again what was not stored, and Discord does not.
				if made := tb.changes(m); made > 1 || made == 0 && p.Name() == "telegram" {
					t.Fatalf("one act made %+v of %+v", m, tb.before)
				}
				ratings.add(m)
			}
			ratings.check(t, store)
		}
		t.Logf("%d kills: %v, and %d results", *killsBetweenPeople, outcomes, ratings.results())
	})
}

func (tb *table) changes(m match.Match) int {
	if tb.before.ID == 0 && m.ID != 0 {
		return 1 + m.Version
	}
	return m.Version - tb.before.Version
}

// atTheKill says how far an act had got, and fails the test if it was shown but not stored.
func (tb *table) atTheKill(t *testing.T, m match.Match) string {
	switch {
	case tb.changes(m) > 0 && tb.shows(m):
		return "shown"
	case tb.changes(m) > 0:
		return "stored but not shown"
	case m.Board != "" && !tb.shows(m):
		t.Fatalf("the board has changed, but the match is still %+v", m)
	}
	return "not stored"
}

// A ledger holds the standings that follow from the results.
type ledger map[match.CommunityID]map[match.UserID]*record.Standing

func (l ledger) add(m match.Match) {
	if l[m.Place.Community] == nil {
		l[m.Place.Community] = map[match.UserID]*record.Standing{}
	}
	winner, won := m.Outcome.Winner()
	if !won {
		return
	}
	var seats [2]*record.Standing
	for seat, player := range m.Seats {
		if l[m.Place.Community][player.ID] == nil {
			l[m.Place.Community][player.ID] = &record.Standing{Rating: record.FirstRating}
		}
		seats[seat] = l[m.Place.Community][player.ID]
	}
	shift := record.RatingShift(seats[game.First].Rating, seats[game.Second].Rating, m.Outcome)
	shift *= record.Dampening(seats[winner].Wins - seats[winner].Losses) // each person has one opponent
	seats[game.First].Rating += shift
	seats[game.Second].Rating -= shift
	seats[winner].Wins++
	seats[winner.Other()].Losses++
}

func (l ledger) results() (n int) {
	for _, standings := range l {
		for _, s := range standings {
			n += s.Wins
		}
	}
	return n
}

func (l ledger) check(t *testing.T, store *storage.Store) {
	for community, standings := range l {
		top, err := store.Top(t.Context(), community, len(standings)+1)
		wrong := func(got record.Standing) bool {
			want := standings[got.Person.ID]
			return want == nil || got.Wins != want.Wins || got.Losses != want.Losses || got.Draws != 0 || math.Abs(got.Rating-want.Rating) > 1e-6
		}
		if err != nil || len(top) != len(standings) || slices.ContainsFunc(top, wrong) {
			t.Fatalf("the ratings of %s do not follow from its results: %+v, %v", community, top, err)
		}
	}
}
