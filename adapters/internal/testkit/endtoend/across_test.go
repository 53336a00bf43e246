package endtoend

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"lolbot/adapters/internal/testkit/fake"
	"lolbot/game"
	"lolbot/game/match"
	"lolbot/storage"
	"lolbot/storage/storagetest"
)

var killsAcross = flag.Int("kills-across", 2, "how often TestKillsDuringDuelsAcrossPlatforms kills the bot")

// A bridge is both platforms, and the database that their processes share.
type bridge struct {
	t        testing.TB
	database string
	store    *storage.Store
	sides    [2]fake.Platform
}

func newBridge(t testing.TB, database string) bridge {
	store, err := storage.Open(t.Context(), database)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = store.Close() })
	return bridge{t, database, store, [2]fake.Platform{fake.NewDiscord(t), fake.NewTelegram(t)}}
}

// serve starts one process for some of the platforms.
func (b bridge) serve(sides ...fake.Platform) *process {
	var env []string
	for _, p := range sides {
		p.Disconnect()
		env = append(env, envFor(p)...)
	}
	bot := start(b.t, "serve", b.database, env...)
	for _, p := range sides {
		p.AwaitReady()
	}
	return bot
}

// A crossing is a match between two platforms, each player in a room of their own.
type crossing struct {
	bridge
	id      match.ID
	players [2]fake.Player // the host first
}

// invite starts duel number n, whose host's platform alternates.
func (b bridge) invite(n int64) crossing {
	host, guest := fake.Seat(b.sides[n%2], n, 1+n), fake.Seat(b.sides[1-n%2], n, 1+n)
	host.User.Name, guest.User.Name = "Host", "Guest"
	code := host.Send("/tictactoe invite", fake.Invites).Code()
	id, err := b.store.WithCode(b.t.Context(), match.Code(code))
	if err != nil {
		b.t.Fatal(err)
	}
	guest.Send("/join code:"+code, fake.Offers("resign"))
	return crossing{b, id, [2]fake.Player{host, guest}}
}

func userOf(p fake.Player) match.UserID {
	return match.UserID(fmt.Sprint(p.Platform.Name(), ":", p.ID))
}

func (c crossing) stored() match.Match {
	m, err := c.store.Match(c.t.Context(), c.id)
	if err != nil {
		c.t.Fatal(err)
	}
	return m
}

// boardOf returns what a player sees of m, and which version that is, or -1.
func boardOf(p fake.Player, m match.Match) (shown fake.Message, version int) {
	for _, b := range m.Boards() {
		if string(b.Place.Platform()) == p.Platform.Name() {
			shown = p.Current(fake.Message{ID: lastNumber(b.Message)})
		}
	}
	for _, action := range []string{"resign", "rematch"} {
		if button, ok := shown.Button(action); ok {
			return shown, int(lastNumber(strings.TrimSuffix(button.Data, ":"+action)))
		}
	}
	return shown, -1
}

// settle returns the match once both boards show it.
func (c crossing) settle() (m match.Match) {
	c.sides[0].Until(fmt.Sprint("both boards in room ", c.players[0].Room.ID), func() bool {
		m = c.stored()
		return !slices.ContainsFunc(c.players[:], func(p fake.Player) bool {
			_, version := boardOf(p, m)
			return version != m.Version
		})
	})
	return m
}

// duelMoves is how many moves [crossing.move] takes to finish a duel.
const duelMoves = 5 + 6

// move presses the next square of a duel at tic-tac-toe, in which the first seat wins game 1, and the second game 2.
func (c crossing) move(m match.Match) {
	squares := "14253"
	if m.Earlier != nil {
		squares = "142596"
	}
	p := c.players[0]
	if m.Seats[len(m.Moves)%2].ID != userOf(p) {
		p = c.players[1]
	}
	shown, _ := boardOf(p, m)
	p.Press(p.User, shown, squares[len(m.Moves):][:1])
}

// playTo makes moves in several duels at once, until each has had its number of them.
func playTo(duels []crossing, moves func(i int) int) {
	for busy := true; busy; {
		busy = false
		versions := make([]int, len(duels))
		for i, c := range duels {
			if m := c.settle(); len(m.Earlier)+len(m.Moves) < moves(i) {
				c.move(m)
				busy, versions[i] = true, m.Version+1
			}
		}
		for i, c := range duels {
			c.sides[0].Until("the move to be stored", func() bool { return c.stored().Version >= versions[i] })
		}
	}
}

// expectOneResult checks that a duel counts once for each player, and on no leaderboard.
func (c crossing) expectOneResult() {
	m := c.settle()
	if m.Outcome != game.SecondWins || len(m.Earlier)+len(m.Moves) != duelMoves {
		c.t.Fatalf("the duel ended as %+v", m)
	}
	for _, p := range c.players {
		won := m.Seats[game.Second].ID == userOf(p)
		results, err := c.store.Results(c.t.Context(), userOf(p), match.Person{})
		if err != nil || len(results) != 1 || results[0].Wins+results[0].Draws+results[0].Losses != 1 || (results[0].Wins == 1) != won {
			c.t.Errorf("%s has %+v, %v", userOf(p), results, err)
		}
		if shown, _ := boardOf(p, m); !strings.Contains(shown.Text, "wins the duel") {
			c.t.Errorf("%s sees %s", userOf(p), shown.Text)
		}
	}
	for _, b := range m.Boards() {
		if top, err := c.store.Top(c.t.Context(), b.Place.Community, 1); err != nil || top != nil {
			c.t.Errorf("%s ranks %+v, %v", b.Place.Community, top, err)
		}
	}
}

func TestTwoProcessesWithAPlatformEachPlayAcross(t *testing.T) {
	t.Parallel()
	b := newBridge(t, storagetest.Postgres(t))
	b.serve(b.sides[0])
	b.serve(b.sides[1])
	duels := []crossing{b.invite(0), b.invite(1)}
	for _, c := range duels {
		c.players[0].Sees(0, fake.Says("?start=")) // which only the Telegram process knows
		c.players[0].Sees(0, fake.Says("accepted"))
	}
	playTo(duels, func(int) int { return duelMoves })
	for _, c := range duels {
		c.expectOneResult()
		host, guest := c.players[0], c.players[1]
		shown, _ := boardOf(host, c.stored())
		host.Press(host.User, shown, "rematch")
		guest.Sees(0, func(m fake.Message) bool {
			return slices.Equal(m.Pings, []int64{guest.ID}) && fake.Says("wants a rematch")(m)
		})
		shown, _ = boardOf(guest, c.settle())
		mark := host.Mark()
		guest.Press(guest.User, shown, "rematch")
		host.Sees(mark, fake.Says("game 1 of 2"))
	}
}

// TestKillsDuringDuelsAcrossPlatforms kills the bot as each of several duels gets a move: one
// in the middle of a game, the last of game 1, or the last of all. Both boards then catch up unasked.
func TestKillsDuringDuelsAcrossPlatforms(t *testing.T) {
	t.Parallel()
	const longestLife = 15 * time.Millisecond
	stops := []int{1, 1, 4, 4, duelMoves - 1, duelMoves - 1}
	b, rng, outcomes := newBridge(t, storagetest.SQLite(t)), rand.New(rand.NewPCG(5, 6)), map[string]int{}
	bot := b.serve(b.sides[:]...)
	var duels []crossing
	for n := range *killsAcross * len(stops) {
		duels = append(duels, b.invite(int64(n)))
	}
	playTo(duels, func(i int) int { return stops[i%len(stops)] })
	for round := range slices.Chunk(duels, len(stops)) {
		var before []match.Match
		for _, c := range round {
			before = append(before, c.settle())
		}
		for i, c := range round {
			c.move(before[i])
		}
		b.sides[0].Until("a first move to be stored", func() bool {
			return slices.ContainsFunc(round, func(c crossing) bool { return c.stored().Version > before[slices.Index(round, c)].Version })
		})
		time.Sleep(time.Duration(rng.Int64N(int64(longestLife))))
		bot.kill()
		for i, c := range round {
			outcomes[c.atTheKill(before[i])]++
		}
		bot = b.serve(b.sides[:]...)
		fake.AwaitConfirmed(b.sides[1])
		for i, c := range round {
			if m := c.settle(); m.Version > before[i].Version+1 {
				t.Fatalf("one press made %+v of %+v", m, before[i])
			}
		}
	}
	playTo(duels, func(int) int { return duelMoves })
	for _, c := range duels {
		c.expectOneResult()
	}
	t.Logf("%d kills: %v, and %d results", *killsAcross, outcomes, len(duels))
}

// atTheKill says how far a move had got, and fails the test if it was shown but not stored.
func (c crossing) atTheKill(before match.Match) string {
	m, boards := c.stored(), 0
	for _, p := range c.players {
		if _, version := boardOf(p, m); version > m.Version {
			c.t.Fatalf("a board shows version %d of %+v", version, m)
		} else if version == m.Version {
			boards++
		}
	}
	if m.Version == before.Version {
		return "not stored"
	}
	return fmt.Sprint("stored and on ", boards, " boards")
}

// BenchmarkMoveAcross reports the time from a press until its move shows on the
// other platform, which another process on the same PostgreSQL serves.
func BenchmarkMoveAcross(b *testing.B) {
	const longestThought = 500 * time.Millisecond // so that a press falls anywhere between two rounds
	across, rng := newBridge(b, storagetest.Postgres(b)), rand.New(rand.NewPCG(7, 8))
	across.serve(across.sides[0])
	across.serve(across.sides[1])
	var c crossing
	var waits []time.Duration
	for b.Loop() {
		if len(waits)%duelMoves == 0 {
			c = across.invite(int64(len(waits) / duelMoves))
		}
		m := c.settle()
		time.Sleep(time.Duration(rng.Int64N(int64(longestThought))))
		pressed := time.Now()
		c.move(m)
		c.sides[0].Until("both boards", func() bool {
			_, host := boardOf(c.players[0], m)
			_, guest := boardOf(c.players[1], m)
			return min(host, guest) > m.Version
		})
		waits = append(waits, time.Since(pressed))
	}
	slices.Sort(waits)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(waits[len(waits)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(waits[len(waits)-1].Seconds()*1000, "slowest-ms")
}
