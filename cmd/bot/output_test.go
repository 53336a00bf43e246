package main

import (
	"regexp"
	"strings"
	"testing"

	"lolbot/storage/storagetest"
)

// The patterns are those of the releases, and must not change.
func TestOutputForScriptsIsAsReleased(t *testing.T) {
	t.Chdir(t.TempDir())
	expect := func(t *testing.T, args, pattern string) {
		t.Helper()
		var stdout, stderr strings.Builder
		p := &program{stdin: strings.NewReader(""), stdout: &stdout, stderr: &stderr, getenv: func(name string) string {
			return map[string]string{"LOLBOT_LANGUAGE": "de"}[name]
		}}
		if code := p.run(t.Context(), strings.Fields(args)); code != 0 || !regexp.MustCompile(pattern).MatchString(stdout.String()) {
			t.Errorf("bot %s: want %s, got exit code %d and\n%s%s", args, pattern, code, &stdout, &stderr)
		}
	}
	expectRun(t, nil, "play", 0, "Goodbye") // makes the database
	expect(t, "backup copy.db", `(^|\n)backed up lolbot\.db to copy\.db\n$`)
	expect(t, "restore copy.db", `(^|\n)restored lolbot\.db from copy\.db\n$`)
	expect(t, "version", `^lolbot version \S+ go\S+ \w+/\w+\n$`)
	expect(t, "solve lol 7", `^win 4L\n$`)
	expect(t, "solve tictactoe X........", `^draw 5\n$`)
	expect(t, "solve mastermind", `^pegs=4 colors=5 strategy=knuth codes=625 total=2563 worst=5 mean=4\.101\n$`)
	expect(t, "solve mastermind --colors 6 --secret 2521", `^(\d{4} ⚫\d ⚪\d left=\d+\n){4}2521 ⚫4 ⚪0 left=1\n$`)
	t.Run("copy", func(t *testing.T) {
		expect(t, "copy lolbot.db "+storagetest.Postgres(t), `(^|\n)copied \d+ rows from lolbot\.db\n$`)
	})
}
