package chat_test

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"lolbot/adapters/chat"
	"lolbot/adapters/internal/locale"
	"lolbot/adapters/internal/text"
)

// speaking gives some people's apps a locale. The others' are English.
func (r *room) speaking(locales map[string]string) *room {
	r.dress = func(request *chat.Request) { request.Locale = cmp.Or(locales[request.Who.Name], "en-GB") }
	return r
}

// resignIn returns the Resign button in a language, by which a board's language is told.
func resignIn(tag string) string { return "<" + locale.Find(tag).Plain("Resign") + ">" }

func phraseIn(tag string, p text.Phrase) string {
	return locale.Find(tag).Say(p.With()).String()
}

const notYourTurn = "It is not your turn. Wait for your opponent's move."

func TestASharedBoardKeepsItsStartersLanguageAndARefusalTakesItsReaders(t *testing.T) {
	r := newRoom(t, "discord").speaking(map[string]string{"Ann": "de-AT", "Bob": "ru"})
	expectWords(t, r.after("Ann: /ttt @Bob", "Bob presses join"), resignIn("de"))
	expectWords(t, r.after("Bob presses 5"), phraseIn("ru", notYourTurn))
	expectWords(t, r.after("Ann presses 5", "Bob presses 1"), resignIn("de"))
	expectWords(t, r.after("Bob presses resign", "Ann presses rematch", "Bob presses rematch"), resignIn("de"))
}

func TestAChatsSettingRulesWhatIsSharedAndNothingElse(t *testing.T) {
	r := newRoom(t, "discord").speaking(map[string]string{"Bob": "ru", "Cat": "sv"})
	r.after("Ann: /settings", "Ann presses language")
	expectWords(t, r.after("Bob presses fr"), phraseIn("ru", "Only an administrator can change the settings."))
	expectWords(t, r.after("Ann presses fr"), "Language: Français")
	expectWords(t, r.after("Bob: /lol 7"), resignIn("fr"))
	expectWords(t, r.after("Bob: /preferences"), locale.Find("ru").Plain("Turn off pings"))
	expectWords(t, r.after("Cat: /preferences"), locale.Find("fr").Plain("Turn off pings"))
	expectWords(t, r.after("Ann: /settings", "Ann presses language", "Ann presses auto", "Bob: /lol board"), resignIn("ru"))
}

func TestEachBoardAcrossChatsHasItsOwnLanguage(t *testing.T) {
	r := newRoom(t, "group").speaking(map[string]string{"Ann": "ja", "Bob": "pt-br"})
	r.settled("in private far:ann", "Ann: /ttt invite first single", "in group far:club", "Bob: /join CODE")
	expectWords(t, r.settled("in private far:ann", "Ann presses 5"), resignIn("ja"), resignIn("pt-BR"))
	// The upkeep draws Ann's board, with no request of hers to go by.
	r.settled("Ann: /language Deutsch")
	expectWords(t, r.settled("in group far:club", "Bob presses 1"), resignIn("de"), resignIn("pt-BR"))
}

func TestALanguageIsChosenByItsTagOrEitherName(t *testing.T) {
	for typed, tag := range map[string]string{
		"pt-BR": "pt-BR", "language:ZH_tw": "zh-TW", "zh": "zh-CN", "Chinese": "zh-CN", "es-419": "es", "Русский": "ru", "francais": "fr",
		"tiếng việt": "vi", "Bahasa Indonesia": "id", "Traditional Chinese": "zh-TW", "العربية": "ar", "auto": "it",
	} {
		r := newRoom(t, "private").speaking(map[string]string{"Ann": "it"})
		expectWords(t, r.after("Ann: /language nl", "Ann: /language "+typed, "Ann: /lol 7"), resignIn(tag))
	}
	expectWords(t, newRoom(t, "private").after("Ann: /language klingon"), "I do not have that language")
}

func TestTheHostsLanguageIsForThoseWhoShowNone(t *testing.T) {
	r := newRoom(t, "private", func(c *chat.Config) { c.Language = "pl" }).speaking(map[string]string{"Ann": "sv"})
	expectWords(t, r.after("Ann: /lol 7"), resignIn("pl"))
	expectWords(t, r.after("in private far:bob", "Bob: /lol 7"), "<Resign>")
}

func TestForgettingErasesALanguage(t *testing.T) {
	r := newRoom(t, "private")
	expectWords(t, r.after("Ann: /language de", "Ann: /forget", "Ann presses yes", "Ann: /lol 7"), "<Resign>")
}

func TestWhatTheUpkeepSendsIsTranslated(t *testing.T) {
	r := newRoom(t, "discord").speaking(map[string]string{"Ann": "uk", "Bob": "ko"})
	r.after("Bob: /preferences", "Bob presses reminder-on", "Ann: /settings", "Ann presses daily", "Ann presses hour-12")
	expectWords(t, r.after("wait 24h"),
		phraseIn("ko", "Today's puzzles are ready. To stop this reminder, see `/preferences`."), locale.Find("uk").Plain("Daily code"))

	r.settled("Ann: /tournament ttt", "Bob presses join", "Cat presses join", "Dan presses join")
	expectWords(t, r.settled("Ann presses start"), resignIn("uk"), locale.Find("uk").Plain("My place"))
}

func TestALeaderboardKeepsItsLanguageAsPeoplePress(t *testing.T) {
	r := newRoom(t, "group").speaking(map[string]string{"Ann": "tr"})
	r.win("Ann", "Cat")
	r.say("Ann", "/top")
	top, press := r.shown[len(r.shown)-1], r.request("Bob")
	press.Data, press.Pressed = top.Data(buttonsOf(top.Message)[0]), top.id
	expectWords(t, r.handle(press).Replies[0].Text.String(), phraseIn("tr", "*Leaderboard*"))
}

func TestColoursAreTypedInEveryLanguage(t *testing.T) {
	r := newRoom(t, "private")
	for _, l := range locale.All {
		var names []string
		for _, english := range []text.Phrase{"red", "orange", "yellow", "green", "blue", "purple", "brown", "silver"} {
			names = append(names, string(l.Phrase(english, 0)))
		}
		r.speaking(map[string]string{"Ann": string(l.Tag)})
		r.after("Ann: /mastermind resign", "Ann: /mastermind new 8 4 20")
		expectWords(t, r.after("Ann: "+strings.Join(names[:4], "")), " 0123 ")
		expectWords(t, r.after("Ann: /mastermind guess code:"+strings.ToUpper(strings.Join(names[4:], ", "))+"."), " 4567 ")
		expectWords(t, r.after("Ann: "+names[0]+" 1 🟡 0"), " 0120 ")
	}
}

func TestBoardsAndCluesKeepTheirOrderFromRightToLeft(t *testing.T) {
	r := newRoom(t, "private").speaking(map[string]string{"Ann": "ar"})
	if board := r.after("Ann: /lol 7 hard", "Ann: 4 L"); !slices.Contains(strings.Split(board, "\n"), "xxxLxxx") {
		t.Errorf("the board is not alone on its line:\n%q", board)
	}
	row := regexp.MustCompile("(?m)^\u20661\\) 🔴🔴🟠🟡 0012 ✓⚫\\d ⚪\\d\u2069$")
	if board := r.after("Ann: /mastermind new 5", "Ann: 0012"); !row.MatchString(board) {
		t.Errorf("the guess is not set from left to right:\n%q", board)
	}
}

// tour visits the screens that no transcript does.
var tour = []string{
	"Ann: /tournament", "Ann presses join", "Bob presses join", "Bob presses start", "Cat presses join", "Ann presses rules", "Ann presses start",
	"Ann presses place", "Bob presses place", "Bob presses leave", "Ann presses cancel", "Ann: /top month", "Ann: /top week", "Ann: /games",
	"Ann: /settings", "Ann presses season", "Ann: /language", "Ann: /preferences", "Ann presses words-on", "Ann: /practice", "Ann: /puzzle",
	"in private far:ann", "Ann: /lol 30 adaptive", "Ann: 1 L", "Ann presses hint", "Ann: /lol resign", "Ann presses review", "Ann: /history",
	"Ann: /ttt newell", "Ann: 5", "Ann presses hint", "Ann: /puzzle mastermind", "Ann: 0011", "Ann: /mastermind resign", "Ann: /stats",
}

// walk performs inputs, and hands over every text and label that they lead to.
func (r *room) walk(inputs []string, visit func(kind string, t text.Text)) {
	for _, input := range inputs {
		mark := len(r.shown)
		response := r.perform(input)
		r.keepUp()
		visit("notice", response.Notice)
		for _, d := range r.shown[mark:] {
			visit("text", d.Text)
			visit("image", d.Image.Description)
			for _, pad := range d.Pads {
				for _, row := range pad.Rows {
					visit("label", text.Of(row.Title))
					for _, b := range row.Buttons {
						if visit("label", text.Of(b.Label)); row.Entry != nil && b.Acts() {
							visit("label", text.Of(row.Entry(b)))
						}
					}
				}
			}
		}
	}
}

func TestNoEnglishIsLeftInJapanese(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.txt")
	scripts := [][]string{tour}
	for _, path := range paths {
		transcript, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		var inputs []string
		for _, found := range regexp.MustCompile(`(?m)^> (.*)$`).FindAllStringSubmatch(string(transcript), -1) {
			inputs = append(inputs, found[1])
		}
		scripts = append(scripts, inputs)
	}
	word := regexp.MustCompile(`[A-Za-z][a-z]{2,}`)
	stays := regexp.MustCompile(`^(Ann|Bob|Discord|Telegram|size|mode|easy|medium|hard|adaptive|lol|tictactoe|mastermind|all|month|[LOx]+)$`) // names, and what is typed
	for _, inputs := range scripts {
		r := newRoom(t, "group", func(c *chat.Config) { c.Language = "ja" })
		r.walk(inputs, func(_ string, said text.Text) {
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
			r := newRoom(t, "group")
			r.dress = func(request *chat.Request) {
				request.Locale, request.Who.Name = string(l.Tag), request.Who.Name+strings.Repeat("😀", 40)
			}
			r.walk(tour, func(kind string, said text.Text) {
				if n := len(utf16.Encode([]rune(said.String()))); n > limits[kind] {
					t.Errorf("a %s is %d long: %s", kind, n, said)
				}
			})
		})
	}
}

func TestAnInlineGameKeepsTheLanguageOfWhoeverPostedIt(t *testing.T) {
	r := newRoom(t, "inline").speaking(map[string]string{"Ann": "de", "Bob": "ru", "Cat": "fr"})
	r.deliver(chat.Reply{Message: r.bot.OffersTo(t.Context(), r.typing("Ann", "lol 3"))[0].Message, Place: r.place.ID})
	expectWords(t, r.after("Bob presses join", "Cat presses join"), resignIn("de"))
	r.after("Bob presses 1L", "Cat presses 1L", "Bob presses resign")
	expectWords(t, r.after("Cat presses review"), "<"+locale.Find("de").Plain("Rematch")+">")
}

func TestWhatStandsBesideNotationKeepsItsOrderFromRightToLeft(t *testing.T) {
	for _, tag := range []string{"ar", "fa"} {
		r := newRoom(t, "discord").speaking(map[string]string{"Ann": tag})
		expectWords(t, r.win("Ann", "Bob"), "\u2066\u2068Ann\u2069 \u20661–0\u2069 \u2068Bob\u2069\u2069")
		expectWords(t, r.after("Ann: /mastermind help"), "\u2066🔴🔵🟢🟢\u2069", "\u2066🔴🟢🟡🟡\u2069")
		expectWords(t, r.after("Ann: /lol invite 14"), "LOL\u200f · 14", "\u2066/join "+r.code()+"\u2069")
		// The rating stands to the right of the score, so only the score is read "from the left".
		key := phraseIn(tag, "Rating, then won–drawn–lost. Only fair games between people count.")
		expectWords(t, key, map[string]string{"ar": "من اليسار: فوز", "fa": "از چپ: برد"}[tag])
		if label := locale.Find(tag).Plain("L on 3"); !strings.HasPrefix(label, "\u200f\u202b") || !strings.HasSuffix(label, "\u202c") {
			t.Errorf("a menu would reorder %q", label)
		}
	}
}

// In the phone preview, a third of a row holds eleven Cyrillic letters.
func TestRussianFitsARowOfThreeOnTelegram(t *testing.T) {
	r := newRoom(t, "group").speaking(map[string]string{"Ann": "ru"})
	r.after("Ann: /lol help", "Ann: /ttt new", "Ann presses options", "Ann presses second")
	for _, d := range r.shown {
		for _, pad := range d.Pads {
			for _, row := range pad.Rows {
				for _, b := range row.Buttons {
					if len(row.Buttons) >= 3 && len([]rune(b.Label)) > 11 {
						t.Errorf("%q would be cut", b.Label)
					}
				}
			}
		}
	}
}

// A verdict and the line under it are two phrases, which the check of the files measures apart.
func TestAPuzzlesVerdictsFitAToastInEveryLanguage(t *testing.T) {
	r, longest := newRoom(t, "group"), map[*locale.Language]string{}
	units := func(s string) int { return len(utf16.Encode([]rune(s))) }
	for range 7 { // each day of the week has its kind of puzzle
		r.wait("24h")
		r.say("Ann", "/puzzle")
		puzzle := r.shown[len(r.shown)-1]
		r.press("Ann", "hint")
		for _, b := range buttonsOf(puzzle.Message) {
			press := r.request("Ann")
			press.Data, press.Pressed = puzzle.Data(b), puzzle.id
			english := r.handle(press).Notice // which can still be translated
			for _, l := range locale.All {
				if said := l.Say(english).String(); units(said) > units(longest[l]) {
					longest[l] = said
				}
			}
		}
	}
	for l, said := range longest {
		if units(said) > 200 {
			t.Errorf("%s is %d long: %s", l.Tag, units(said), said)
		}
	}
}

func TestToastsAndFormsAreTranslated(t *testing.T) {
	r := newRoom(t, "group").speaking(map[string]string{"Ann": "de"})
	expectWords(t, r.after("Ann: /mastermind new 5", "Ann presses form"), "(form) "+locale.Find("de").Plain("Your code"))
	r.after("Ann: /preferences")
	expectWords(t, r.press("Ann", "words-on").Toast.String(), phraseIn("de", "Saved."))
}

func TestColoursAreTypedInTheChatsLanguage(t *testing.T) {
	r := newRoom(t, "discord")
	r.after("Ann: /settings", "Ann presses language", "Ann presses de", "Bob: /mastermind new 5")
	expectWords(t, r.after("Bob: /mastermind guess rot rot blau grün"), " 0043 ")
}

func TestABoardThatArrivesLateIsCorrectedInItsLanguage(t *testing.T) {
	r := newRoom(t, "group").speaking(map[string]string{"Ann": "de"})
	r.after("Ann: /lol 9")
	late := r.bot.Handle(t.Context(), r.typing("Ann", "/lol board"))
	r.after("Ann presses 1O")
	r.deliver(late.Replies...)
	expectWords(t, r.board(), "Du bist am Zug")
}

func TestNoMarkOfDirectionTouchesALink(t *testing.T) {
	r := newRoom(t, "group").speaking(map[string]string{"Ann": "fa"})
	if err := r.bot.AnnounceLink(t.Context(), "far", "https://t.me/bot?start="); err != nil {
		t.Fatal(err)
	}
	expectWords(t, r.after("Ann: /lol invite"), " https://t.me/bot?start="+r.code()+" ")
}
