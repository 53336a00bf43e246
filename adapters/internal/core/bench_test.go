package core_test

import (
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"
	"testing"

	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/locale"
	"lolbot/adapters/internal/testkit/bottest"
	"lolbot/adapters/internal/testkit/room"
	"lolbot/adapters/internal/view"
	"lolbot/game/match"
)

// BenchmarkRequestToCommit plays LOL on ten squares against Hard. Each request is
// parsed, played, answered by the computer, synced to disk and drawn.
func BenchmarkRequestToCommit(b *testing.B) {
	for _, players := range []int{1, 64} {
		b.Run(fmt.Sprint("players=", players), func(b *testing.B) {
			bot := bottest.Bot(bottest.Config(b))
			var requests atomic.Int64
			var all sync.WaitGroup
			b.ResetTimer()
			for i := range players {
				all.Go(func() {
					r := core.Request{Text: "/lol 10 hard", Traits: view.Traits{Alone: true}}
					r.Who, r.Where = room.Person(fmt.Sprint(i)), match.Place{ID: "test:hall", Community: "test:hall"}
					for n := requests.Add(1); n <= int64(b.N); n = requests.Add(1) {
						r.Event = match.EventID(fmt.Sprint(1e12 + n))
						response := bot.Handle(b.Context(), r)
						if response.Notice != nil {
							b.Error(response.Notice)
							return
						}
						r.Data, r.Pressed = firstButton(response.Replies[0].Message), match.MessageID(fmt.Sprint("test:hall:", i))
					}
				})
			}
			all.Wait()
			b.StopTimer()
			runtime.GC()
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "requests/s")
			b.ReportMetric(float64(memory.HeapAlloc)/1e6, "heap-MB")
		})
	}
}

// firstButton returns the data of a move, or of Rematch once the game is over.
func firstButton(m view.Message) string {
	for _, b := range m.Buttons() {
		if b.Acts() {
			return m.Data(b)
		}
	}
	return ""
}

// BenchmarkTranslation is the part of such a request that translates a board.
func BenchmarkTranslation(b *testing.B) {
	r := room.New(b, "private")
	r.After("Ann: /lol 10 hard", "Ann: 5 O")
	board := view.Update(r.Say("Ann", "/lol board").Replies[0].Message)
	for _, tag := range []string{"en", "ru", "ar"} {
		b.Run(tag, func(b *testing.B) {
			for board.Language = locale.Find(tag); b.Loop(); {
				board.On(view.Stage{})
			}
		})
	}
}
