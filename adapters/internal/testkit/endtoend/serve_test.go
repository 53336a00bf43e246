package endtoend

import (
	"errors"
	"io"
	"net"
	"strings"
	"syscall"
	"testing"
	"time"

	"lolbot/adapters/internal/testkit/fake"
	"lolbot/storage/storagetest"
)

func TestOnePlatformBeingDownDoesNotStopTheOther(t *testing.T) {
	up, down := fake.NewTelegram(t), fake.NewDiscord(t)
	down.SetDown(true)
	bot := startListening(t, up, false, storagetest.SQLite(t), envFor(down)...)
	up.AwaitReady()
	fake.Seat(up, 1, 1).NewLOL()
	if health := bot.get("/healthz"); health != "503 database: ok\ndiscord: down\ntelegram: ok\n" {
		t.Errorf("the health is %q", health)
	}
	down.SetDown(false)
	down.AwaitReady()
	fake.Seat(down, 1, 1).NewLOL()
	up.Until("good health", bot.healthy)
	if metrics := bot.get("/metrics"); !strings.Contains(metrics, "lolbot_running_games 2\n") || strings.Contains(metrics, "Player") {
		t.Errorf("the metrics are\n%s", metrics)
	}
	if err := bot.cmd.Process.Signal(syscall.SIGTERM); err != nil || bot.exitCode() != 0 {
		t.Errorf("SIGTERM gave %v, and the exit code %d", err, bot.exitCode())
	}
}

func TestTokensAreChecked(t *testing.T) {
	onEach(t, func(t *testing.T, p fake.Platform) {
		database, setting := storagetest.SQLite(t), strings.ToUpper(p.Name())+"_TOKEN"
		if check := start(t, "check", database, envFor(p)...); check.exitCode() != 0 || !strings.Contains(check.log.String(), "the token works") {
			t.Error("a good token failed the check")
		}
		for _, command := range []string{"check", "serve"} {
			bot := start(t, command, database, append(envFor(p), setting+"="+p.Token()+"x")...)
			if bot.exitCode() != 1 || strings.Count(bot.log.String(), setting) != 1 {
				t.Errorf("%s did not say once what to do", command)
			}
		}
	})
}

func TestASlowClientIsCutOff(t *testing.T) {
	t.Parallel()
	p := fake.NewTelegram(t)
	bot := startListening(t, p, true, storagetest.SQLite(t))
	p.Until("good health", bot.healthy)
	conn, err := net.Dial("tcp", strings.TrimPrefix(bot.url(), "http://"))
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	_, err = io.WriteString(conn, "POST /telegram HTTP/1.1\r\n")
	if err = errors.Join(err, conn.SetDeadline(time.Now().Add(time.Minute))); err != nil {
		t.Fatal(err)
	}
	if _, err := io.ReadAll(conn); err != nil {
		t.Errorf("the bot did not hang up: %v", err)
	}
}
