package terminal

import (
	"strings"
	"testing"

	"lolbot/adapters/internal/testkit/bottest"
	"lolbot/adapters/internal/view"
)

// lastMessage returns what a new bot shows after some lines.
func lastMessage(t *testing.T, lines ...string) view.Message {
	t.Helper()
	bot := bottest.Bot(bottest.Config(t))
	s := &session{bot: bot, console: newConsole(strings.NewReader(""), &strings.Builder{})}
	for _, line := range lines {
		if b, ok := s.screen.find(line); !ok {
			s.send(t.Context(), line)
		} else if err := s.press(t.Context(), s.screen, b.Action); err != nil {
			t.Fatal(err)
		}
	}
	return s.screen.Message
}

func TestBoards(t *testing.T) {
	won := []string{"/lol 5 @Ann", "join", "1 L", "2 O", "3 L"}
	for _, c := range []struct {
		name  string
		look  look
		lines []string
		want  string
	}{
		{"last move", look{width: 80}, won[:4], "\n\n  1   2   3   4   5\n  L  [O]  x   x   x\n\n"},
		{"win", look{width: 80}, won, "\n *L* *O* *L*  x   x\n"},
		{"narrow", look{width: 15}, won[:4], "\n  1   2   3\n  L  [O]  x\n\n  4   5\n  x   x\n"},
		{"long", look{width: 80}, []string{"/lol 100"}, "\n 91  92  93  94  95  96  97  98  99 100\n"},
		{"both moves", look{width: 80}, []string{"/lol 7 hard", "4 L"}, "L on 4.\n\n  1   2   3   4   5   6   7\n  x   x   x  [L]  x   x   x\n\nComputer wrote"},
		{"colour", look{80, true}, won[:4], "\x1b[1;35m[O]\x1b[0m"},
		{"grid", look{80, true}, []string{"/ttt @Ann", "join", "5"}, " 4 | \x1b[1;36mX\x1b[0m | 6"},
		{"in words", look{width: 80}, []string{"/preferences", "words-on", "/lol 5"}, "\n5 squares, all empty.\n"},
		{"pipe", look{}, []string{"/lol 7 hard", "4 L"}, "\n1234567\nxxxLxxx\n"},
	} {
		t.Run(c.name, func(t *testing.T) {
			got := c.look.message(lastMessage(t, c.lines...))
			if !strings.Contains(got, c.want) || strings.Contains(got, "\x1b") != c.look.colour {
				t.Errorf("want %q in\n%s", c.want, got)
			}
		})
	}
}

func TestWrap(t *testing.T) {
	for _, c := range []struct {
		columns  int
		in, want string
	}{
		{0, "one two three", "one two three"},
		{7, "one two three\n\nfour", "one two\nthree\n\nfour"},
		{9, "  one two three", "  one two\n  three"},
		{4, "a breaker b", "a\nbreaker\nb"},
		{6, "🔴🔴 🔵 a", "🔴🔴\n🔵 a"},
		{3, "e\u0301 e\u0301", "e\u0301 e\u0301"},
		{7, "\x1b[1mone\x1b[0m two", "\x1b[1mone\x1b[0m two"},
		{9, " 1 |  2: ", " 1 |  2: "},
	} {
		if got := wrap(c.in, c.columns); got != c.want {
			t.Errorf("wrap(%q, %d) = %q, want %q", c.in, c.columns, got, c.want)
		}
	}
}

func TestAbilities(t *testing.T) {
	for _, c := range []struct {
		env           map[string]string
		edits, colour bool
	}{
		{map[string]string{"TERM": "xterm"}, true, true},
		{map[string]string{"TERM": "xterm", "NO_COLOR": "1"}, true, false},
		{map[string]string{"TERM": "dumb"}, false, false},
	} {
		if edits, colour := abilities(func(name string) string { return c.env[name] }); edits != c.edits || colour != c.colour {
			t.Errorf("%v: edits %t, colour %t", c.env, edits, colour)
		}
	}
}
