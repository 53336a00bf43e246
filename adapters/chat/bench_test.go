package chat_test

import (
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"
	"testing"

	"lolbot/adapters/chat"
	"lolbot/adapters/internal/testkit/bottest"
	"lolbot/game/match"
)

// BenchmarkRequestToCommit plays LOL on ten squares against Hard. Each request is
// parsed, played, answered by the computer, synced to disk and drawn.
func BenchmarkRequestToCommit(b *testing.B) {
	for _, players := range []int{1, 64} {
		b.Run(fmt.Sprint("players=", players), func(b *testing.B) {
			bot := chat.New(bottest.Config(b))
			var requests atomic.Int64
			var all sync.WaitGroup
			b.ResetTimer()
			for i := range players {
				all.Go(func() {
					r := chat.Request{Text: "/lol 10 hard", Traits: traits["private"]}
					r.Who, r.Where = person(fmt.Sprint(i)), match.Place{ID: "test:hall", Community: "test:hall"}
					for n := requests.Add(1); n <= int64(b.N); n = requests.Add(1) {
						r.Event = match.EventID(fmt.Sprint(1e12 + n))
						response := bot.Handle(b.Context(), r)
						if response.Notice != nil {
							b.Error(response.Notice)
							return
						}
						r.Data, r.Pressed = firstButton(response.Replies[0].Message), "test:hall:1"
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

// BenchmarkTranslation is the part of such a request that chooses a language and translates a board.
func BenchmarkTranslation(b *testing.B) {
	r := newRoom(b, "private")
	r.after("Ann: /lol 10 hard", "Ann: 5 O")
	for _, tag := range []string{"en", "ru", "ar"} {
		b.Run(tag, chat.Translating(r.bot, r.typing("Ann", "/lol board"), tag))
	}
}

// firstButton returns the data of a move, or of Rematch once the game is over.
func firstButton(m chat.Message) string {
	for _, b := range buttonsOf(m) {
		if b.Acts() {
			return m.Data(b)
		}
	}
	return ""
}
