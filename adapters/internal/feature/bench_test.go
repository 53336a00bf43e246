package feature_test

import (
	"database/sql"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"lolbot/adapters/internal/testkit/room"
	"lolbot/storage/storagetest"
)

// everyCommand is played by ONE and TWO, who are regulars, and by Ann, who is an administrator.
var everyCommand = []string{
	room.InClub, "ONE: /help", "ONE: /stats", "ONE: /stats @TWO", "ONE: /top", "ONE: /top tictactoe", "ONE: /top month", "ONE: /top lol month", "ONE: /top puzzles",
	"ONE: /lol review", "ONE: /lol board", "ONE: /lol rematch", "ONE: /lol help",
	"ONE: /lol new 9 adaptive", "ONE: /lol move 1 O", "ONE: /lol hint", "ONE: /games", "ONE: /lol resign",
	"ONE: /tictactoe new first @TWO", "TWO presses join", "ONE presses 1", "TWO presses 4", "ONE presses 2", "TWO presses 5", "ONE: /tictactoe move 3",
	"ONE: /mastermind new 6", "ONE: /mastermind guess 0011", "ONE: /mastermind auto", "ONE: /mastermind new maker", "ONE: /mastermind secret 0123",
	"ONE: /lol challenge", "ONE: /lol invite", "TWO: /join CODE",
	"ONE: /puzzle", "ONE presses hint", "ONE: /practice", "ONE: /preferences", "ONE: /language en", "ONE: /tournament", "ONE presses cancel",
	"in private test:ONE", "ONE: /history", "ONE: /puzzle mastermind", "ONE: /forget", "ONE presses yes",
	room.InClub, "Ann: /moderate @TWO", "Ann presses ban", "Ann: /top", "Ann presses unban", "Ann: /settings", "Ann presses season",
}

// large returns a database with so many games, and so many for each player.
func large(t testing.TB, source, driver string, games, ownGames int) func(*room.Config) {
	store := room.OpenStore(t, source)
	script, err := os.ReadFile("../../../storage/testdata/large.sql")
	if err != nil {
		t.Fatal(err)
	}
	db, err := sql.Open(driver, source)
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	fill := strings.NewReplacer("GAMES", fmt.Sprint(games), "PLAYERS", fmt.Sprint(games*3/2/ownGames))
	after := map[string][]string{"sqlite": {`PRAGMA wal_checkpoint(TRUNCATE)`}, "pgx": {`VACUUM ANALYZE`, `CHECKPOINT`}}[driver]
	for _, statements := range append([]string{fill.Replace(string(script))}, after...) {
		if _, err := db.ExecContext(t.Context(), statements); err != nil {
			t.Fatal(err)
		}
	}
	return func(c *room.Config) { c.Store = store }
}

func TestTheBenchmarkFitsTheSchemaAndHasEveryCommand(t *testing.T) {
	r := room.New(t, "group", large(t, storagetest.SQLite(t), "sqlite", 200, 30))
	for _, c := range r.Bot.Commands() {
		names := []string{"/" + c.Name}
		for _, sub := range c.Subcommands {
			names = append(names, " "+sub.Name)
		}
		for _, name := range names {
			if !slices.ContainsFunc(everyCommand, func(input string) bool { return strings.Contains(input, name) }) {
				t.Errorf("add %s to everyCommand", name)
			}
		}
	}
}

// BenchmarkEveryCommand has two new regulars go through the commands each time, and logs the slowest of each.
func BenchmarkEveryCommand(b *testing.B) {
	for _, driver := range []string{"sqlite", "pgx"} {
		for _, size := range [][2]int{{10_000, 300}, {1_000_000, 300}, {1_000_000, 3000}} {
			b.Run(fmt.Sprint(driver, "/games=", size[0], "/own=", size[1]), func(b *testing.B) {
				source := map[string]func(testing.TB) string{"sqlite": storagetest.SQLite, "pgx": storagetest.Postgres}[driver](b)
				r, slowest, round := room.New(b, "group", large(b, source, driver, size[0], size[1])), map[string]time.Duration{}, 0
				var before, after runtime.MemStats
				runtime.ReadMemStats(&before)
				for ; b.Loop(); round++ {
					players := strings.NewReplacer("ONE", fmt.Sprint("p", 3*round), "TWO", fmt.Sprint("p", 3*round+1))
					for _, input := range everyCommand {
						began := time.Now()
						response := r.Perform(players.Replace(input))
						if slowest[input] = max(slowest[input], time.Since(began)); response.Unsaved || response.Notice != nil && !strings.Contains(input, "hint") {
							b.Errorf("%s: %s", input, response.Notice)
						}
					}
				}
				runtime.ReadMemStats(&after)
				began := time.Now()
				r.Handle(r.PressingLabel("Ann", "New season"))
				b.ReportMetric(time.Since(began).Seconds()*1000, "new-season-ms")
				inputs := slices.SortedFunc(slices.Values(everyCommand), func(x, y string) int { return int(slowest[y] - slowest[x]) })
				for _, input := range inputs[:6] {
					b.Log(input, slowest[input].Round(100*time.Microsecond))
				}
				b.ReportMetric(slowest[inputs[0]].Seconds()*1000, "slowest-ms")
				b.ReportMetric(float64(after.TotalAlloc-before.TotalAlloc)/1e6/float64(round), "allocated-MB/op")
			})
		}
	}
}
