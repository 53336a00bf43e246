package endtoend

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"lolbot/adapters/internal/testkit/fake"
	"lolbot/storage/storagetest"
)

var kills = flag.Int("kills", 5, "how often TestKills kills the bot on each platform")

// TestKills has everyone press at once, and kills the bot while it is at work.
func TestKills(t *testing.T) {
	const players, longestLife = 16, 15 * time.Millisecond
	onEach(t, func(t *testing.T, p fake.Platform) {
		rng, database := rand.New(rand.NewPCG(1, 2)), storagetest.SQLite(t)
		restart := func() *process {
			p.Disconnect()
			defer p.AwaitReady()
			return start(t, "serve", database, envFor(p)...)
		}
		bot, boards, outcomes := restart(), make([]fake.Message, players), map[string]int{}
		for round := range *kills {
			// A new room for each round keeps the late answers of one from the next.
			seat := func(i int) fake.Player { return fake.Seat(p, int64(i), int64(1+round*players+i)) }
			for i := range boards {
				if boards[i] = seat(i).NewLOL(); i%2 == 1 {
					boards[i] = seat(i).Tap(boards[i], "1O", fake.Letters(2))
				}
			}
			mark := len(p.Shown())
			for i, m := range boards {
				p.Press(seat(i).User, m, lastEmpty(m))
			}
			time.Sleep(time.Duration(rng.Int64N(int64(longestLife))))
			bot.kill()
			seen := p.Shown()[mark:]
			bot = restart()
			for i, before := range boards {
				outcomes[judge(t, before, seen, seat(i).Stored())]++
			}
		}
		t.Logf("%d kills: %v", *kills, outcomes)
	})
}

func lastEmpty(m fake.Message) string { return fmt.Sprint(strings.LastIndex(m.Board(), "x")+1, "O") }

// judge says what became of one press, and fails the test if that must never happen.
func judge(t *testing.T, before fake.Message, seen []fake.Message, stored fake.Message) string {
	added := stored.Letters() - before.Letters()
	if added < 0 || added > 2 || added == 1 && !stored.Offers("rematch") {
		t.Fatalf("one press made %s of %s: a move was doubled, or the computer has not replied", stored.Board(), before.Board())
	}
	for _, m := range seen {
		if m.ID != before.ID {
			continue
		}
		if m.Board() != stored.Board() {
			t.Fatalf("the player saw %s, but the game is now %s", m.Board(), stored.Board())
		}
		return "shown before the kill"
	}
	if added == 0 {
		return "never shown or stored"
	}
	return "stored but not shown, or redelivered"
}
