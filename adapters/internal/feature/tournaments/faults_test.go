package tournaments_test

import (
	"math/rand/v2"
	"sync"
	"testing"
	"time"

	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/testkit/bottest"
	"lolbot/adapters/internal/testkit/room"
	"lolbot/adapters/internal/view"
)

func TestAnOutageForfeitsNobody(t *testing.T) {
	room.OnEachDatabase(t, func(t *testing.T, source string) {
		e := startEvening(t, "group", foursome, room.KeptIn(t, source))
		e.move()
		e.pass(110 * time.Second)
		e.Wait("3h")
		e.pass(30 * time.Second)
		if len(e.hall()) != 1 {
			t.Errorf("the new deadlines left %q in the group", e.hall())
		}
		e.finish()
		e.expectRoundRobin()
	})
}

func TestATournamentSurvivesAKillAtAnyStep(t *testing.T) {
	for seed, kind := range []string{"discord", "group"} {
		e, rng := newEvening(t, kind, foursome), rand.New(rand.NewPCG(uint64(seed), 1))
		// The bot is killed before it has sent its replies, or before it has recorded them.
		perhaps := func(replies []view.Reply) {
			if rng.IntN(2) == 0 {
				e.Deliver(replies...)
			}
			e.Restart()
		}
		e.Undelivered(e.Pressing("Bob", "start"))
		e.Restart()
		e.until(func() {
			for _, press := range e.moves() {
				perhaps(e.Bot.Handle(t.Context(), press).Replies)
			}
			e.Now = e.Now.Add(2 * time.Second)
			perhaps(e.Round())
		})
		if e.expectRoundRobin(); len(e.hall()) != 1 && kind == "group" {
			t.Errorf("the place holds %q", e.hall())
		}
	}
}

func TestTwoReplicasMakeEachPairingOnce(t *testing.T) {
	room.OnEachDatabase(t, func(t *testing.T, source string) {
		e := newEvening(t, "discord", foursome, room.KeptIn(t, source))
		other := e.Config
		other.Store, other.Random = room.OpenStore(t, source), rand.NewPCG(3, 4)
		bots := []*core.Bot{e.Bot, bottest.Bot(other)}
		onBoth := func(work func(*core.Bot) []view.Reply) {
			var both sync.WaitGroup
			var replies [2][]view.Reply
			for i, bot := range bots {
				both.Go(func() { replies[i] = work(bot) })
			}
			both.Wait()
			for i, bot := range bots {
				e.Bot = bot
				e.Deliver(replies[i]...)
			}
		}
		press := func(r core.Request) {
			onBoth(func(bot *core.Bot) []view.Reply { return bot.Handle(t.Context(), r).Replies })
		}
		press(e.Pressing("Bob", "start"))
		e.until(func() {
			for _, move := range e.moves() {
				press(move)
			}
			e.Now = e.Now.Add(2 * time.Second)
			onBoth(func(bot *core.Bot) []view.Reply {
				due, err := bot.Courier().Round(t.Context(), "test")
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
			e.Handle(press)
		}
		e.Now = e.Now.Add(4 * time.Second)
		for _, r := range e.Round() {
			if r.Over != deleted || r.Delete {
				e.Deliver(r)
			} else {
				tries++
				e.Bot.Courier().Refused(t.Context(), r)
			}
		}
	})
	if e.expectRoundRobin(); tries > 6 {
		t.Errorf("it was edited %d times for 6 results", tries)
	}
}
