package feature_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/locale"
	"lolbot/adapters/internal/testkit/room"
	"lolbot/adapters/internal/text"
)

// tour visits the screens that no transcript does.
var tour = []string{
	"Ann: /tournament", "Ann presses join", "Bob presses join", "Bob presses start", "Cat presses join", "Ann presses rules", "Ann presses start",
	"Ann presses place", "Bob presses place", "Bob presses leave", "Ann presses cancel", "Ann: /top month", "Ann: /top week", "Ann: /games",
	"Ann: /settings", "Ann presses season", "Ann: /language", "Ann: /preferences", "Ann presses words-on", "Ann: /practice", "Ann: /puzzle",
	"Ann presses answer", "Ann presses no", "Ann: /top puzzles", "Ann presses reminder-on", "Ann presses reminder-hour", "Ann presses erase", "Ann presses hosts-admins",
	"Ann: /moderate", "Ann: /moderate @Bob", "Ann presses ban", "Bob: /lol", "Ann: /moderate @Bob", "Ann presses unban",
	"in group side", "Ann: /tournament 15m", "Bob presses join", "Bob: /tournament ttt", "Ann presses schedule", "Ann presses remove", "wait 10m", "wait 5m",
	"in private far:ann", "Ann: /lol 30 adaptive", "Ann: 1 L", "Ann presses hint", "Ann: /lol resign", "Ann presses review", "Ann: /history",
	"Ann: /ttt newell", "Ann: 5", "Ann presses hint", "Ann: /puzzle mastermind", "Ann: 0011", "Ann: /mastermind resign", "Ann: /stats",
}

// walk performs inputs, and hands over every text and label that they lead to.
func walk(r *room.Room, inputs []string, visit func(kind string, t text.Text)) {
	for _, input := range inputs {
		mark := len(r.Shown)
		response := r.Perform(input)
		r.KeepUp()
		visit("notice", response.Notice)
		for _, d := range r.Shown[mark:] {
			visit("text", d.Text)
			visit("image", d.Image.Description)
			for _, pad := range d.Pads {
				for _, row := range pad.Rows {
					visit("label", row.Title)
					for _, b := range row.Buttons {
						if visit("label", b.Label); row.Entry != nil && b.Acts() {
							visit("label", row.Entry(b.Action))
						}
					}
				}
			}
		}
	}
}

// scripts returns the tour, and the inputs of each transcript.
func scripts(t *testing.T) [][]string {
	paths, _ := filepath.Glob("../core/testdata/*.txt")
	ofFeatures, _ := filepath.Glob("*/testdata/*.txt")
	all := [][]string{tour}
	for _, path := range slices.Concat(paths, ofFeatures) {
		transcript, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		var inputs []string
		for _, found := range regexp.MustCompile(`(?m)^> (.*)$`).FindAllStringSubmatch(string(transcript), -1) {
			inputs = append(inputs, found[1])
		}
		all = append(all, inputs)
	}
	return all
}

func TestNoEnglishIsLeftInJapanese(t *testing.T) {
	word := regexp.MustCompile(`[A-Za-z][a-z]{2,}`)
	stays := regexp.MustCompile(`^(Ann|Bob|Discord|Telegram|size|mode|easy|medium|hard|adaptive|lol|tictactoe|mastermind|all|month|puzzles|[LOx]+)$`) // names, and what is typed
	for _, inputs := range scripts(t) {
		r := room.New(t, "group", func(c *room.Config) { c.Language = "ja" })
		walk(r, inputs, func(_ string, said text.Text) {
			for _, span := range said {
				ownName := func(l *locale.Language) bool { return l.Name == span.Text }
				if span.Style != text.Plain && span.Style != text.Bold || slices.ContainsFunc(locale.All, ownName) {
					continue
				}
				if i := slices.IndexFunc(word.FindAllString(span.Text, -1), func(w string) bool { return !stays.MatchString(w) }); i >= 0 {
					t.Errorf("%q is in %q", span.Text, said)
				}
			}
		})
	}
}

func TestEveryLanguageFitsThePlatformsWithTheLongestNames(t *testing.T) {
	limits := map[string]int{"notice": 200, "text": 2000, "image": 1024, "label": 80}
	for _, l := range locale.All {
		t.Run(string(l.Tag), func(t *testing.T) {
			t.Parallel()
			r := room.New(t, "group")
			r.Dress = func(request *core.Request) {
				request.Locale, request.Who.Name = string(l.Tag), request.Who.Name+strings.Repeat("😀", 40)
			}
			walk(r, tour, func(kind string, said text.Text) {
				if n := len(utf16.Encode([]rune(said.String()))); n > limits[kind] {
					t.Errorf("a %s is %d long: %s", kind, n, said)
				}
			})
		})
	}
}

func TestWhatTheCourierSendsIsTranslated(t *testing.T) {
	r := room.New(t, "discord").Speaking(map[string]string{"Ann": "uk", "Bob": "ko"})
	r.After("Bob: /preferences", "Bob presses reminder-on", "Ann: /settings", "Ann presses daily", "Ann presses hour-12")
	room.Expect(t, r.After("wait 24h"),
		room.PhraseIn("ko", "To move or stop this reminder, see `/preferences`."), locale.Find("uk").Plain("Daily code"))

	r.Settled("Ann: /tournament ttt", "Bob presses join", "Cat presses join", "Dan presses join")
	room.Expect(t, r.Settled("Ann presses start"), room.ResignIn("uk"), locale.Find("uk").Plain("My place"))
}
