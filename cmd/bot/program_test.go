package main

import (
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

// The commands that need a platform are tested on the real binary, in adapters/internal/testkit/endtoend.

func asPowerShellSaves(s string) string {
	saved, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(s) // it has every character
	return saved
}

func TestCommandLine(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, c := range []struct {
		args, stdin string
		code        int
		output      string // a pattern for standard output, or for standard error after a failure
	}{
		{"--help", "", 0, "Usage:"},
		{"solve lol -h", "", 0, "Usage:"},
		{"version", "", 0, `^lolbot version \S+ go`},
		{"dance", "", 2, `unknown command "dance"`},
		{"play now", "", 2, "too many arguments"},
		{"--config none.yaml play", "", 1, "none.yaml"},
		{"serve", "", 1, "set DISCORD_TOKEN or TELEGRAM_TOKEN"},
		{"backup copy.db", "", 1, "no database to back up"},
		{"", "\n\n\n\n4 L\n", 0, "xxxLxxx"},
		{"check", "", 1, "the check failed"},
		{"backup copy.db", "", 0, "backed up lolbot.db to copy.db"},
		{"play", "", 0, "xxxLxxx"},
		{"copy lolbot.db", "", 1, "to a postgres:// URL"},

		{"solve lol 7", "", 0, "^win 4L\n$"},
		{"solve lol LxxxOxOxxxxxxxOxOxxxL", "", 0, "^win 6O\n$"},
		{"solve lol -", "\ufeffxxxxxxoxxxxxxx\r\n\r\n16\nxLOL\nOOO", 0, "^draw .+\nloss .+\nloss -\ndraw -\n$"},
		{"solve lol -", asPowerShellSaves("7\r\nxLOL\r\n"), 0, "^win 4L\nloss -\n$"},
		{"solve lol -", "7\rxLOL\r\rxQ\r", 1, "line 4: "},
		{"play", asPowerShellSaves("/ttt hard\r\n5\r\n"), 0, "Player put X on 5"},
		{"play", "\ufeff/ttt resign\n", 0, "Player resigned"},
		{"solve lol -", strings.Repeat("x", maxSquares), 0, "^loss "},
		{"solve lol -", "7\n" + strings.Repeat("x", 2*maxSquares), 1, "line 2: .*at most 1,000,000"},
		{"solve lol 1000001", "", 1, "at most 1,000,000"},
		{"solve lol 99999999999999999999", "", 1, "at most 1,000,000"},
		{"solve lol 2", "", 1, "at least 3"},
		{"solve lol xxQx", "", 1, "square 3"},
		{"solve tictactoe X........", "", 0, "^draw 5\n$"},
		{"solve tictactoe XXXOO....", "", 0, "^loss -\n$"},
		{"solve tictactoe XXX......", "", 1, "."},
		{"solve mastermind", "", 0, "total=2563 worst=5"},
		{"solve mastermind --colors 6", "", 0, "total=5801 worst=5"},
		{"solve mastermind --colors 6 --strategy best", "", 0, "total=5626 worst=5"},
		{"solve mastermind --colors 6 --secret 2521", "", 0, "^0011 .*\n0233 .*\n2415 .*\n0351 .*\n2521 ⚫4 ⚪0.*\n$"},
		{"solve mastermind --secret 2521", "", 2, "4 digits from 0 to 4"},
		{"solve mastermind --pegs 9", "", 2, "outside 3 to 5"},
	} {
		var stdout, stderr strings.Builder
		p := &program{stdin: strings.NewReader(c.stdin), stdout: &stdout, stderr: &stderr, getenv: func(string) string { return "" }}
		code, output := p.run(t.Context(), strings.Fields(c.args)), stdout.String()
		if code != 0 {
			output = stderr.String()
		}
		if code != c.code || !regexp.MustCompile(c.output).MatchString(output) {
			t.Errorf("bot %s: exit code %d\n%s%s", c.args, code, &stdout, &stderr)
		}
	}
}

func TestTheTerminalFollowsTheSettingAndThenTheLocale(t *testing.T) {
	t.Chdir(t.TempDir())
	expectRun(t, map[string]string{"LANG": "de_DE.UTF-8"}, "play", 0, "Spiel")
	expectRun(t, map[string]string{"LANG": "de_DE.UTF-8", "LOLBOT_LANGUAGE": "ru"}, "play", 0, "игр")
	expectRun(t, map[string]string{"LANG": "C.UTF-8"}, "play", 0, "Which game")
	expectRun(t, map[string]string{"LANG": "de_DE.UTF-8", "LC_ALL": "C"}, "play", 0, "Which game")
	expectRun(t, map[string]string{"LANG": "de_DE.UTF-8", "LC_MESSAGES": "POSIX"}, "play", 0, "Which game")
	expectRun(t, map[string]string{"LANG": "C", "LC_MESSAGES": "ru_RU.UTF-8", "LC_ALL": ""}, "play", 0, "игр")
	expectRun(t, map[string]string{"LC_MESSAGES": "ru_RU.UTF-8", "LC_ALL": "de_DE.UTF-8"}, "play", 0, "Spiel")
	expectRun(t, map[string]string{"LC_ALL": "C", "LOLBOT_LANGUAGE": "ru"}, "play", 0, "игр")
	expectRun(t, map[string]string{"LOLBOT_LANGUAGE": "Deutsch"}, "play", 0, "Spiel")
	expectRun(t, map[string]string{"LOLBOT_LANGUAGE": "klingon"}, "play", 1, "LOLBOT_LANGUAGE must be the name or tag")
}
