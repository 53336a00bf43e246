package terminal_test

import (
	"strings"
	"testing"

	"lolbot/adapters/chat"
	"lolbot/adapters/internal/testkit/bottest"
	"lolbot/adapters/terminal"
)

// printedAfter plays lines, and returns what was printed after the last was typed.
func printedAfter(t *testing.T, lines ...string) string {
	t.Helper()
	var out strings.Builder
	if err := terminal.Play(t.Context(), chat.New(bottest.Config(t)), strings.NewReader(strings.Join(lines, "\n")+"\n"), &out); err != nil {
		t.Fatal(err)
	}
	return out.String()[strings.LastIndex(out.String(), " "+lines[len(lines)-1]+"\n"):]
}

func TestWhatIsTypedAtAKeyboard(t *testing.T) {
	for name, c := range map[string]struct {
		lines          []string
		want, unwanted string
	}{
		"a move from another keyboard":    {[]string{"/lol 9", "۴ О."}, "Player wrote O on 4", "did not understand"},
		"an answer with a full stop":      {[]string{"LOL.", "first!", "hard.", "۹"}, "\n123456789\n", "pick"},
		"a card before an older game":     {[]string{"/lol 9", "/ttt", "4 O"}, "Type one of: play", "wrote"},
		"a puzzle before an older game":   {[]string{"/lol 98", "/puzzle", "O on 99"}, "off the board", "1 to 98"},
		"a move is taught as it is typed": {[]string{"/lol 9"}, "3 L puts L in square 3", "³"},
		"a friend needs no code":          {[]string{"/lol", "friend"}, "Type one of: join", "code"},
		"an invitation has its code":      {[]string{"/lol invite"}, "/join ", "did not understand"},
		"a language for a running game":   {[]string{"/lol 9", "/language de", "4 O"}, "Du bist am Zug", "wrote"},
		"a language for both players":     {[]string{"/language de", "/ttt first @Bob", "join"}, "Tippe einen Zug", "Type"},
		"a language is taken back":        {[]string{"/language de", "/lol 9", "/language auto", "4 O"}, "Your move", "Zug"},
		"a language is a preference":      {[]string{"/language de", "/preferences"}, "Sprache: Deutsch", "Automatisch"},
		"a label from right to left":      {[]string{"/language ar", "/lol 9", "استسلام"}, "rematch", "/help"},
		"who starts, by number":           {[]string{"lol", "2", "hard", "7"}, "Computer wrote", "Player wrote"},
		"who starts, by initial":          {[]string{"lol", "f", "hard", "7"}, "\nxxxxxxx\n", "Computer wrote"},
		"a square alone":                  {[]string{"/lol 9", "4"}, "Square 4: L or O?", "wrote"},
		"and then its letter":             {[]string{"/lol 9", "4", "o"}, "Player wrote O on 4", "did not understand"},
		"a square alone on a puzzle":      {[]string{"/practice", "1"}, "uare", "did not understand"},
		"no older game after an end":      {[]string{"/ttt hard", "/lol 9", "1 O", "resign", "5"}, "/tictactoe board", "put X"},
		"nor an older puzzle":             {[]string{"/practice", "/ttt hard", "5", "resign", "3 L"}, "no game running", "Right"},
		"but a newer one":                 {[]string{"/ttt hard", "5", "resign", "/puzzle", "/help", "99 L"}, "off the board", "no game"},
		"and one of the same kind":        {[]string{"/lol 7 easy", "/lol 3 first @Bob", "join", "1 L", "2 O", "3 L", "4 O"}, "wrote O on 4", "is over"},
		"the grid after each move":        {[]string{"/ttt hard", "5"}, " 1 | 2 | 3\n 4 | X | 6\n 7 | 8 | 9\nComputer put", "over"},
		"the loser's review, for two":     {[]string{"/lol 3 first @Bob", "join", "1 L", "2 O", "3 L", "review", "retry"}, "a second try", "did not understand"},
		"the rules once, for two":         {[]string{"/lol 9 @Bob", "join", "1 O"}, "wrote O on 1", "One row"},
		"which a command brings back":     {[]string{"/ttt hard", "/lol 9", "1 O", "resign", "/ttt board", "5"}, "Player put X on 5", "over"},
		"the lesson starts a game":        {[]string{"/lol help", "lesson", "start"}, "\nxxxxxxx\n", "options"},
		"a level in Spanish":              {[]string{"/language es", "lol", "1", "dificil", "5"}, "(Difícil)", "easy"},
		"a label without its accent":      {[]string{"/language es", "/lol", "como jugar"}, "xLOLx", "/help"},
		"the computer plays for me":       {[]string{"mastermind", "watch", "6", "4", "10"}, "won it for Player", "Your move"},
		"a preference is a plain word":    {[]string{"/preferences", "pings-off"}, "pings-on (Turn on pings)", "no-"},
	} {
		if got := printedAfter(t, c.lines...); !strings.Contains(got, c.want) || strings.Contains(got, c.unwanted) {
			t.Errorf("%s: got\n%s", name, got)
		}
	}
}
