package main

import (
	"bytes"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"lolbot/cmd/bot/internal/config"
	"lolbot/storage/storagetest"
)

// expectRun runs the bot with no token, and looks for each of want in all that it prints.
func expectRun(t *testing.T, env map[string]string, args string, code int, want ...string) {
	t.Helper()
	var output strings.Builder
	p := &program{stdin: strings.NewReader(""), stdout: &output, stderr: &output, getenv: func(name string) string { return env[name] }}
	p.envNames = slices.Collect(maps.Keys(env))
	got := p.run(t.Context(), strings.Fields(args))
	for _, text := range want {
		if got != code || !strings.Contains(output.String(), text) {
			t.Errorf("bot %s: want exit code %d and %q, got %d and\n%s", args, code, text, got, &output)
		}
	}
}

func TestNoCommandButPlayAndServeCreatesADatabase(t *testing.T) {
	folder := t.TempDir()
	t.Chdir(folder)
	path := filepath.Join(folder, "lolbot.db")
	expectRun(t, nil, "check", 1, "read from no file", "ok      database: "+path+", no database yet", "ok      database: can be created")
	expectRun(t, nil, "backup copy.db", 1, "no database to back up at "+path)
	expectRun(t, nil, "copy lolbot.db postgres://127.0.0.1:1/none", 1, "no database to copy at "+path)
	expectRun(t, map[string]string{"LOLBOT_DATABASE": "none/x.db"}, "check", 1, "FAILED  database: ", "create the folder")
	if left, err := os.ReadDir("."); err != nil || len(left) > 0 {
		t.Errorf("they left %v, %v", left, err)
	}
}

func TestAnOldFormatIsDescribedAndLeftAsItIs(t *testing.T) {
	released, err := os.ReadFile("../../adapters/internal/testkit/upgrade/testdata/dd54c81.sqlite")
	if err != nil {
		t.Fatal(err)
	}
	folder := t.TempDir()
	t.Chdir(folder)
	for name, data := range map[string][]byte{"old.db": released, "config.yaml": []byte("database: old.db\n")} {
		if err := os.WriteFile(name, data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	file, database := "read from "+filepath.Join(folder, "config.yaml"), filepath.Join(folder, "old.db")+", format 1, "
	expectRun(t, nil, "check", 1, file, database, "ok      database: can be read and written")
	expectRun(t, nil, "backup new.db", 0, file, database, "\nbacked up old.db to new.db\n")
	expectRun(t, map[string]string{"LOLBOT_DATABASE": "new.db"}, "check", 1, "new.db, format 1, ")
	t.Run("copy", func(t *testing.T) {
		expectRun(t, nil, "copy old.db "+storagetest.Postgres(t), 0, file, database, "ok      copy: ", " rows from old.db\n")
	})
	after, _ := os.ReadFile("old.db")
	if left, _ := os.ReadDir("."); !bytes.Equal(after, released) || len(left) != 3 {
		t.Errorf("the file changed, or there is more than the backup in %v", left)
	}
}

func TestAMisspeltNameIsNamedByEveryCommandThatReads(t *testing.T) {
	t.Chdir(t.TempDir())
	expectRun(t, nil, "play", 0, "Goodbye") // makes the default database, which none may take for the one meant
	for _, args := range []string{"check", "backup copy.db", "copy lolbot.db postgres://127.0.0.1:1/none"} {
		expectRun(t, map[string]string{"LOLBOT_DATABSE": "club.db"}, args, 1, "LOLBOT_DATABSE", "rename it to LOLBOT_DATABASE")
	}
	misspelt := map[string]string{"LOLBOT_TURN_TIMOUT": "1h"}
	expectRun(t, misspelt, "backup copy.db", 0, "mean LOLBOT_TURN_TIMEOUT", ", 0 games\n")
	expectRun(t, misspelt, "copy none.db postgres://127.0.0.1:1/none", 1, "mean LOLBOT_TURN_TIMEOUT")
}

func TestCheckCountsGamesAndFindsDamage(t *testing.T) {
	t.Chdir(t.TempDir())
	p := &program{stdin: strings.NewReader("/lol 9\n"), stdout: io.Discard, stderr: io.Discard, getenv: func(string) string { return "" }}
	if code := p.run(t.Context(), []string{"play"}); code != 0 {
		t.Fatalf("play exited %d", code)
	}
	expectRun(t, nil, "check", 1, ", 1 game\n", "can be read and written")
	if err := os.Truncate("lolbot.db", 10_000); err != nil {
		t.Fatal(err)
	}
	expectRun(t, nil, "check", 1, "FAILED  database: ", "restore a backup")
}

// The image has no shell, so the health check must be the bot's own command.
func TestTheComposeFileChecksHealthWithTheImagesBinary(t *testing.T) {
	for file, wanted := range map[string][]string{
		"../../compose.yaml": {"test: [CMD, /bot, health]", "LOLBOT_LISTEN:", "ports:", "VERSION: ${VERSION"},
		"../../Dockerfile":   {`ENTRYPOINT ["/bot"]`, "ARG VERSION"},
	} {
		data, err := os.ReadFile(file)
		for _, want := range wanted {
			if !strings.Contains(string(data), want) {
				t.Errorf("%s lacks %q: %v", file, want, err)
			}
		}
	}
}

func TestWarningsArePrinted(t *testing.T) {
	settings := config.Config{Database: storagetest.SQLite(t), Warnings: []string{"a near miss"}}
	var output strings.Builder
	p := &program{stdin: strings.NewReader(""), stdout: &output, stderr: &output, getenv: func(string) string { return "" }}
	for name, command := range map[string]func() error{
		"check": func() error { return p.check(t.Context(), settings) },
		"serve": func() error { return p.serve(t.Context(), settings) },
		"play":  func() error { return p.play(t.Context(), settings) },
	} {
		output.Reset()
		if err := command(); !strings.Contains(output.String(), "a near miss") {
			t.Errorf("%s gave %v and\n%s", name, err, &output)
		}
	}
}

func TestHealthAsksTheRunningBot(t *testing.T) {
	t.Chdir(t.TempDir())
	expectRun(t, nil, "health", 1, "set LOLBOT_LISTEN")
	for status, code := range map[int]int{http.StatusOK: 0, http.StatusServiceUnavailable: 1} {
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			w.WriteHeader(status)
			_, _ = io.WriteString(w, r.Host+r.URL.Path)
		}))
		port := fmt.Sprint(":", server.Listener.Addr().(*net.TCPAddr).Port)
		for _, host := range []string{"", "0.0.0.0", "[::]", "127.0.0.1"} {
			expectRun(t, map[string]string{"LOLBOT_LISTEN": host + port}, "health", code, "127.0.0.1"+port+"/healthz")
		}
		server.Close()
		expectRun(t, map[string]string{"LOLBOT_LISTEN": port}, "health", 1, "does not answer")
		expectRun(t, map[string]string{"LOLBOT_LISTEN": "[::1%lo]" + port}, "health", 1, "dial tcp [::1%lo]")
	}
}
