package terminal_test

import (
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"lolbot/adapters/chat"
	"lolbot/adapters/internal/testkit/bottest"
	"lolbot/adapters/terminal"
)

// TestReleasedScriptsKeepTheirMeaning replays testdata/released, which has a file for each release.
// A paragraph is a script on a new database: a title, then lines of "typed => effect & effect".
// An effect is text that the answer holds. It may follow a change of wording; what is typed never changes.
func TestReleasedScriptsKeepTheirMeaning(t *testing.T) {
	files, _ := filepath.Glob("testdata/released/*.txt") // the pattern is well formed
	if len(files) == 0 {
		t.Fatal("no scripts")
	}
	for _, file := range files {
		scripts, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for script := range strings.SplitSeq(strings.TrimSpace(string(scripts)), "\n\n") {
			title, lines, _ := strings.Cut(script, "\n")
			t.Run(filepath.Base(file)+"/"+strings.TrimPrefix(title, "# "), func(t *testing.T) { replay(t, lines) })
		}
	}
}

func replay(t *testing.T, script string) {
	config, now := bottest.Config(t), time.Date(2027, 1, 4, 12, 0, 0, 0, time.UTC)
	config.Random, config.Now = rand.NewPCG(1, 2), func() time.Time {
		now = now.Add(time.Millisecond)
		return now
	}
	for sitting := range strings.SplitSeq(script, nextDay) {
		lines, p := strings.Split(sitting, "\n"), &pipe{}
		for _, line := range lines {
			typed, _, _ := strings.Cut(line, "=>")
			p.unread = append(p.unread, strings.TrimSpace(typed))
		}
		if err := terminal.Play(t.Context(), chat.New(config), p, p); err != nil || len(p.unread) > 0 {
			t.Fatalf("it ended with %v, before %q", err, p.unread)
		}
		for i, line := range lines {
			_, effects, _ := strings.Cut(line, "=>")
			_, answer, _ := strings.Cut(p.answers[i], "\n") // after the echo
			for effect := range strings.SplitSeq(effects, " & ") {
				if effect = strings.TrimSpace(effect); effect == "" || !strings.Contains(answer, effect) {
					t.Fatalf("%s\ngot\n%s", line, answer)
				}
			}
		}
		now = now.Add(25 * time.Hour)
	}
}

// A pipe gives a line at a time, and keeps what is printed after each.
type pipe struct{ unread, answers []string }

func (p *pipe) Read(b []byte) (int, error) {
	if p.answers = append(p.answers, ""); len(p.unread) == 0 {
		return 0, io.EOF
	}
	n := copy(b, p.unread[0]+"\n")
	p.unread = p.unread[1:]
	return n, nil
}

func (p *pipe) Write(b []byte) (int, error) {
	if len(p.answers) > 0 {
		p.answers[len(p.answers)-1] += string(b)
	}
	return len(b), nil
}
