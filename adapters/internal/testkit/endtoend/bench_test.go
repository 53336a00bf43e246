package endtoend

import (
	"fmt"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"lolbot/adapters/internal/testkit/fake"
	"lolbot/storage/storagetest"
)

// BenchmarkPresses has people play LOL against Hard on the real binary, and
// reports its resident memory before them, after a tenth of the presses, and at its peak.
func BenchmarkPresses(b *testing.B) {
	const players = 64
	for _, name := range []string{"discord", "telegram"} {
		b.Run(name, func(b *testing.B) {
			p := fake.Platforms[name](b)
			bot := start(b, "serve", storagetest.SQLite(b), envFor(p)...)
			p.AwaitReady()
			idle := bot.megabytes(resident)
			boards := make([]fake.Message, players)
			seat := func(i int) fake.Player { return fake.Seat(p, int64(i), int64(1+i)) }
			for i := range boards {
				boards[i] = seat(i).Send("/lol new size:10 mode:hard", fake.Letters(0))
			}
			press := func(times int) {
				var made atomic.Int64
				var all sync.WaitGroup
				for i := range boards {
					all.Go(func() {
						for made.Add(1) <= int64(times) {
							boards[i] = playOn(seat(i), boards[i])
						}
					})
				}
				all.Wait()
			}
			b.ResetTimer()
			press(b.N / 10)
			b.ReportMetric(bot.megabytes(resident), "early-MB")
			press(b.N - b.N/10)
			b.ReportMetric(idle, "idle-MB")
			b.ReportMetric(bot.megabytes(peak), "peak-MB")
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "presses/s")
		})
	}
}

// playOn makes a move or asks for a rematch, and returns the next board.
func playOn(p fake.Player, m fake.Message) fake.Message {
	action := "rematch"
	if !m.Offers(action) {
		action = lastEmpty(m)
	}
	return p.Tap(m, action, func(next fake.Message) bool { return next.ID == m.ID && next.Text != m.Text })
}

// A measure of memory, as Linux names it.
type measure string

const resident, peak measure = "VmRSS:", "VmHWM:"

// megabytes returns 0 except on Linux.
func (p *process) megabytes(m measure) float64 {
	var kilobytes float64
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.cmd.Process.Pid))
	_, rest, _ := strings.Cut(string(status), string(m))
	_, _ = fmt.Sscan(rest, &kilobytes)
	return kilobytes / 1024
}
