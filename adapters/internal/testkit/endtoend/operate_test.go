package endtoend

import (
	"database/sql"
	"fmt"
	"os"
	"strings"
	"testing"

	"lolbot/adapters/internal/testkit/fake"
	"lolbot/storage/storagetest"
)

// expectExit runs a command to its end.
func expectExit(t *testing.T, code int, words, command, database string, env ...string) string {
	t.Helper()
	p := start(t, command, database, env...)
	if p.exitCode() != code || !strings.Contains(p.log.String(), words) {
		t.Errorf("bot %s: want exit code %d and %q, got %d", command, code, words, p.exitCode())
	}
	return p.log.String()
}

func TestABotStopsTakingMovesOnceItsDatabaseIsNewer(t *testing.T) {
	onEach(t, func(t *testing.T, p fake.Platform) {
		database, ann := storagetest.SQLite(t), fake.Seat(p, 1, 1)
		bot := startListening(t, p, false, database)
		p.AwaitReady()
		board := ann.NewLOL()
		db, err := sql.Open("sqlite", database+"?_pragma=busy_timeout(10000)")
		if err != nil {
			t.Fatal(err)
		}
		defer db.Close()
		if _, err := db.ExecContext(t.Context(), `UPDATE schema_version SET version = version + 1`); err != nil {
			t.Fatal(err)
		}
		p.Until("a line in the log", func() bool { return strings.Contains(bot.log.String(), "takes no more moves") })
		if health := bot.get("/healthz"); !strings.HasPrefix(health, "503 database: down\nformat: newer") {
			t.Errorf("the health is %q", health)
		}
		ann.Tap(board, "1O", fake.Says("save"))
		var moves string
		if err := db.QueryRowContext(t.Context(), `SELECT moves FROM matches`).Scan(&moves); err != nil || moves != "" {
			t.Errorf("the moves are %q, %v", moves, err)
		}
	})
}

func TestRestoreWaitsUntilTheBotIsStopped(t *testing.T) {
	p, database, backup := fake.NewTelegram(t), storagetest.SQLite(t), storagetest.SQLite(t)
	bot, ann := start(t, "serve", database, envFor(p)...), fake.Seat(p, 1, 1)
	p.AwaitReady()
	board := ann.NewLOL()
	expectExit(t, 0, "1 game", "backup "+backup, database)
	expectExit(t, 1, "is using it", "restore "+backup, database)
	fake.Seat(p, 2, 2).NewLOL()
	if err := os.Rename(database, database+".aside"); err != nil {
		t.Fatal(err)
	}
	expectExit(t, 1, "is using it", "restore "+backup, database)
	bot.kill()
	expectExit(t, 0, "1 game", "restore "+backup, database)
	p.Disconnect()
	start(t, "serve", database, envFor(p)...)
	p.AwaitReady()
	ann.Tap(board, "1O", fake.Letters(2))
}

func TestForgetBesideARunningBotEndsTheOpponentsBoard(t *testing.T) {
	onEach(t, func(t *testing.T, p fake.Platform) {
		database, ann, bob := storagetest.SQLite(t), fake.Seat(p, 1, 1), fake.Seat(p, 2, 1)
		ann.User.Name = "Annabel"
		start(t, "serve", database, envFor(p)...)
		p.AwaitReady()
		board := bob.Tap(ann.Send("/lol new size:10", fake.Offers("join"), bob.User), "join", fake.Offers("resign"))
		mark := bob.Mark()
		expectExit(t, 0, `("Annabel")`, fmt.Sprint("forget ", p.Name(), ":", ann.ID), database)
		if end := bob.Sees(mark, func(m fake.Message) bool { return m.ID == board.ID && !m.Offers("resign") }); strings.Contains(end.Text, "Annabel") {
			t.Errorf("the board still names her:\n%s", end.Text)
		}
	})
}

func TestCheckKnowsTheRunningBotsPortsAndItsWebBoard(t *testing.T) {
	s := newSiteOn(t, storagetest.SQLite(t), []string{"LOLBOT_LISTEN=0"})
	operator := strings.TrimPrefix(s.process.url(), "http://")
	if !strings.Contains(s.log.String(), "listens on localhost") || !strings.HasPrefix(operator, "127.0.0.1:") {
		t.Errorf("a bare port led to %s", operator)
	}
	said := expectExit(t, 0, s.url+" leads to the web board", "check", s.database, append(s.env, "LOLBOT_LISTEN="+operator)...)
	if strings.Count(said, "the bot is running at") != 2 || strings.Contains(said, "choose another") {
		t.Errorf("the check said\n%s", said)
	}
}

func TestTheDebugLogHasEachRequestAndDeliveryAndNothingPrivate(t *testing.T) {
	onEach(t, func(t *testing.T, p fake.Platform) {
		s, ann := newSiteOn(t, storagetest.SQLite(t), []string{"LOLBOT_LOG_LEVEL=debug"}, p), fake.Seat(p, 424242, 737373)
		ann.User.Name = "Annabel"
		ann.Tap(ann.NewLOL(), "1O", fake.Letters(2))
		code := ann.Send("/lol invite size:10 format:single", fake.Invites).Code()
		ann.Send("/mastermind guess code:31415926", func(fake.Message) bool { return true })
		s.get("/join/" + code)
		for _, line := range []string{"kind=/lol result=answered", "kind=press", "kind=/mastermind", "msg=delivery", `route="GET /join/{code}"`} {
			p.Until(line, func() bool { return strings.Contains(s.log.String(), line) })
		}
		for _, private := range []string{code, "31415926", "Annabel", fmt.Sprint(ann.ID), "737373", "size:"} {
			if strings.Contains(s.log.String(), private) {
				t.Errorf("the log has %q", private)
			}
		}
	})
}
