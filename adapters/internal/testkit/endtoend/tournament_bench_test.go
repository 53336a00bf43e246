package endtoend

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"lolbot/adapters/internal/testkit/fake"
	"lolbot/storage/storagetest"
)

var thinking = flag.Duration("think", time.Second, "how long a player in BenchmarkTournament thinks, on average")

// BenchmarkTournament has 16 people play a tournament of tic-tac-toe on the real
// binary, with its limits and Telegram's flood control on. It reports the time
// from a press until the mover's board shows the move, and until the opponent's does.
func BenchmarkTournament(b *testing.B) {
	var own, opposite []time.Duration
	var refused int
	for b.Loop() {
		p := fake.NewTelegram(b)
		flood := p.FloodControl()
		start(b, "serve", storagetest.SQLite(b), append(envFor(p), "TELEGRAM_API_URL="+flood.URL, "LOLBOT_RATE_LIMITS=on")...)
		p.AwaitReady()
		host, players := fake.Seat(p, 0, 1), make([]fake.User, 16)
		lobby := host.Send("/tournament tictactoe", fake.Offers("join"))
		for i := range players {
			alone := fake.Seat(p, int64(i), 0)
			alone.User.Name = fmt.Sprintf("Player%02d", i)
			alone.Send("/help", func(m fake.Message) bool { return m.IsIn(alone.User) })
			players[i] = alone.User
			p.Press(alone.User, lobby, "join").AwaitAnswer()
		}
		p.Press(players[0], lobby, "start") // the host, under the name that opponents look for
		a, o := playTournament(b, p, players)
		own, opposite, refused = append(own, a...), append(opposite, o...), refused+flood.Refused()
	}
	for name, waits := range map[string][]time.Duration{"own": own, "opponent": opposite} {
		slices.Sort(waits)
		for label, share := range map[string]int{"p50": 50, "p95": 95, "max": 100} {
			b.ReportMetric(waits[(len(waits)-1)*share/100].Seconds(), name+"-"+label+"-s")
		}
	}
	b.ReportMetric(float64(len(own)), "moves")
	b.ReportMetric(float64(refused), "429s")
}

var tournamentRound = regexp.MustCompile(`round (\d)`)

func freeSquares(m fake.Message) []fake.Button {
	return slices.DeleteFunc(slices.Clone(m.Buttons), func(b fake.Button) bool { return len(b.Action()) > 1 })
}

// progressOf grows with each move in a player's duels, and is 0 for any other message.
func progressOf(m fake.Message) int {
	found := tournamentRound.FindStringSubmatch(m.Text)
	if found == nil {
		return 0
	}
	round, _ := strconv.Atoi(found[1])
	switch {
	case !m.Offers("resign"):
		return 100*round + 99
	case strings.Contains(m.Text, "game 2 of"):
		return 100*round + 20 - len(freeSquares(m))
	}
	return 100*round + 10 - len(freeSquares(m))
}

// playTournament plays random moves until the end, and returns how long each took to show.
func playTournament(b *testing.B, p *fake.Telegram, players []fake.User) (own, opposite []time.Duration) {
	type wait struct {
		player, progress int
		since            time.Time
		into             *[]time.Duration
	}
	var unshown []wait
	rng := rand.New(rand.NewPCG(1, 2))
	boards, moveAt := make([]fake.Message, len(players)), make([]time.Time, len(players))
	for mark, over, end := 0, false, time.Now().Add(5*time.Minute); !over || len(unshown) > 0; time.Sleep(5 * time.Millisecond) {
		if time.Now().After(end) {
			b.Fatal("the tournament did not end")
		}
		for _, m := range p.Shown()[mark:] {
			mark, over = mark+1, over || m.Offers("again")
			i := slices.IndexFunc(players, m.IsIn)
			if i < 0 || progressOf(m) <= progressOf(boards[i]) {
				continue
			}
			unshown = slices.DeleteFunc(unshown, func(w wait) bool {
				shows := w.player == i && progressOf(m) > w.progress
				if shows {
					*w.into = append(*w.into, time.Since(w.since))
				}
				return shows
			})
			if boards[i] = m; strings.Contains(m.Text, "Your move") {
				moveAt[i] = time.Now().Add(*thinking/2 + time.Duration(rng.Int64N(int64(*thinking)+1)))
			}
		}
		for i, m := range boards {
			if moveAt[i].IsZero() || time.Now().Before(moveAt[i]) {
				continue
			}
			opponent := slices.IndexFunc(players, func(u fake.User) bool { return u != players[i] && strings.Contains(m.Text, u.Name) })
			unshown = append(unshown, wait{i, progressOf(m), time.Now(), &own}, wait{opponent, progressOf(m), time.Now(), &opposite})
			squares := freeSquares(m)
			p.Press(players[i], m, squares[rng.IntN(len(squares))].Action())
			moveAt[i] = time.Time{}
		}
	}
	return own, opposite
}
