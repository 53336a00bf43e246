package adapters_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"lolbot/adapters/chat"
	"lolbot/adapters/internal/testkit/bottest"
	"lolbot/adapters/internal/testkit/fake"
)

// restartable returns a stage, and a way to get a new bot on its database once every turn is overdue.
func restartable(t testing.TB, p fake.Platform) (s stage, daysLater func() stage) {
	var store chat.Store
	s = stage{p, bottest.NewHarness(t, func(c *chat.Config) { store = c.Store }), fake.Seat(p, 1, 1), fake.Seat(p, 2, 1)}
	return s, func() stage {
		p.Disconnect()
		later := s
		later.Harness = bottest.NewHarness(t, func(c *chat.Config) {
			c.Store, c.Now = store, func() time.Time { return time.Now().Add(2 * c.TurnTimeout) }
		})
		return later
	}
}

func startFriends(host, guest fake.Player) fake.Message {
	mark := host.Mark()
	m := guest.Tap(host.Send("/lol new size:9", fake.Offers("join"), guest.User), "join", fake.Letters(0))
	host.Sees(mark, func(m fake.Message) bool { return slices.Contains(m.Pings, host.ID) })
	return m
}

func TestWhatAnOutageHidIsShownAfterARestartAndHasNotExpired(t *testing.T) {
	t.Parallel()
	for name, start := range fake.Platforms {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := start(t)
			s, daysLater := restartable(t, p)
			stop := s.connect()
			m := s.ann.Tap(startFriends(s.ann, s.bob), "1O", fake.Letters(1))
			cat, dan := fake.Seat(p, 3, 2), fake.Seat(p, 4, 2)

			mark := s.ann.Mark()
			s.Fail(slices.Repeat([]fake.Fault{fake.BadGateway}, 1000)...)
			for _, act := range []func(){
				func() { s.Press(s.bob.User, m, "9O") },
				func() { s.Say(cat.User, cat.Room, "/lol new size:9", dan.User) },
			} {
				stalled, release := s.StallNextSave()
				act()
				<-stalled
				release()
			}
			fake.AwaitConfirmed(p) // so that no redelivery draws the boards
			if err := stop(); err != nil || s.Current(m).Letters() != 1 {
				t.Fatalf("got %v and the board %s", err, s.Current(m).Board())
			}

			p.(interface{ Mend() }).Mend()
			daysLater().connect()
			board := s.ann.Sees(mark, fake.Letters(2))
			if board.ID != m.ID || !board.Offers("resign") {
				t.Fatalf("got %+v", board)
			}
			s.ann.Tap(board, "2O", fake.Letters(3))
			dan.Tap(dan.Sees(mark, fake.Offers("join")), "join", fake.Offers("resign"))
		})
	}
}

// BenchmarkFirstBoardBehindExpiries starts a paced bot on 2,000 games whose time has run
// out. One new player comes as the first new deadline is shown, and one when any burst is spent.
func BenchmarkFirstBoardBehindExpiries(b *testing.B) {
	const games, burstSpent = 2000, 15 * time.Second
	for _, name := range []string{"discord", "telegram"} {
		for _, chats := range []int64{games, 1} {
			b.Run(fmt.Sprint(name, "/chats=", chats), func(b *testing.B) {
				var first, later time.Duration
				for range b.N {
					p := fake.Platforms[name](b)
					s, daysLater := restartable(b, p)
					stop := s.connect()
					for i := range int64(games) {
						startFriends(fake.Seat(p, 10+2*i, 1+i%chats), fake.Seat(p, 11+2*i, 1+i%chats))
					}
					fake.AwaitConfirmed(p)
					if err := stop(); err != nil {
						b.Fatal(err)
					}
					s, mark := daysLater(), s.ann.Mark()
					s.Host.NoPacing = false
					stop = s.connect()
					s.Await(mark, fake.Offers("resign"))
					first += timeFirstBoard(s.ann)
					time.Sleep(burstSpent)
					later += timeFirstBoard(s.bob)
					if err := stop(); err != nil {
						b.Fatal(err)
					}
				}
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(first.Seconds()*1000/float64(b.N), "first-ms")
				b.ReportMetric(later.Seconds()*1000/float64(b.N), "later-ms")
			})
		}
	}
}

func timeFirstBoard(p fake.Player) time.Duration {
	began := time.Now()
	p.Send("/lol new size:10 mode:hard", func(m fake.Message) bool { return !m.Edited && m.Offers("resign") })
	return time.Since(began)
}
