package core_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"lolbot/adapters/internal/locale"
	"lolbot/adapters/internal/testkit/room"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
)

const notYourTurn = "It is not your turn. Wait for your opponent's move."

func TestASharedBoardKeepsItsStartersLanguageAndARefusalTakesItsReaders(t *testing.T) {
	r := room.New(t, "discord").Speaking(map[string]string{"Ann": "de-AT", "Bob": "ru"})
	room.Expect(t, r.After("Ann: /ttt @Bob", "Bob presses join"), room.ResignIn("de"))
	room.Expect(t, r.After("Bob presses 5"), room.PhraseIn("ru", notYourTurn))
	room.Expect(t, r.After("Ann presses 5", "Bob presses 1"), room.ResignIn("de"))
	room.Expect(t, r.After("Bob presses resign", "Ann presses rematch", "Bob presses rematch"), room.ResignIn("de"))
}

func TestEachBoardAcrossChatsHasItsOwnLanguage(t *testing.T) {
	r := room.New(t, "group").Speaking(map[string]string{"Ann": "ja", "Bob": "pt-br"})
	r.Settled("in private far:ann", "Ann: /ttt invite first single", "in group far:club", "Bob: /join CODE")
	room.Expect(t, r.Settled("in private far:ann", "Ann presses 5"), room.ResignIn("ja"), room.ResignIn("pt-BR"))
	// The courier draws Ann's board, with no request of hers to go by.
	r.Settled("Ann: /language Deutsch")
	room.Expect(t, r.Settled("in group far:club", "Bob presses 1"), room.ResignIn("de"), room.ResignIn("pt-BR"))
}

func TestTheHostsLanguageIsForThoseWhoShowNone(t *testing.T) {
	r := room.New(t, "private", func(c *room.Config) { c.Language = "pl" }).Speaking(map[string]string{"Ann": "sv"})
	room.Expect(t, r.After("Ann: /lol 7"), room.ResignIn("pl"))
	room.Expect(t, r.After("in private far:bob", "Bob: /lol 7"), "<Resign>")
}

func TestColoursAreTypedInEveryLanguage(t *testing.T) {
	r := room.New(t, "private")
	for _, l := range locale.All {
		var names []string
		for _, english := range []text.Phrase{"red", "orange", "yellow", "green", "blue", "purple", "brown", "silver"} {
			names = append(names, string(l.Phrase(english, 0)))
		}
		r.Speaking(map[string]string{"Ann": string(l.Tag)})
		r.After("Ann: /mastermind resign", "Ann: /mastermind new 8 4 20")
		room.Expect(t, r.After("Ann: "+strings.Join(names[:4], "")), " 0123 ")
		room.Expect(t, r.After("Ann: /mastermind guess code:"+strings.ToUpper(strings.Join(names[4:], ", "))+"."), " 4567 ")
		room.Expect(t, r.After("Ann: "+names[0]+" 1 🟡 0"), " 0120 ")
	}
}

func TestBoardsAndCluesKeepTheirOrderFromRightToLeft(t *testing.T) {
	r := room.New(t, "private").Speaking(map[string]string{"Ann": "ar"})
	if board := r.After("Ann: /lol 7 hard", "Ann: 4 L"); !slices.Contains(strings.Split(board, "\n"), "xxxLxxx") {
		t.Errorf("the board is not alone on its line:\n%q", board)
	}
	row := regexp.MustCompile("(?m)^\u20661\\) 🔴🔴🟠🟡 0012 ⚫\\d ⚪\\d  [●○·]{4}\u2069$")
	if board := r.After("Ann: /mastermind new 5", "Ann: 0012"); !row.MatchString(board) {
		t.Errorf("the guess is not set from left to right:\n%q", board)
	}
}

func TestAnInlineGameKeepsTheLanguageOfWhoeverPostedIt(t *testing.T) {
	r := room.New(t, "inline").Speaking(map[string]string{"Ann": "de", "Bob": "ru", "Cat": "fr"})
	r.Deliver(view.Reply{Message: r.Bot.Offers(t.Context(), r.Typing("Ann", "lol 3"))[0].Message, Place: r.Place.ID})
	room.Expect(t, r.After("Bob presses join", "Cat presses join"), room.ResignIn("de"))
	r.After("Bob presses 1L", "Cat presses 1L", "Bob presses resign")
	room.Expect(t, r.After("Cat presses review"), "<"+locale.Find("de").Plain("Rematch")+">")
}

func TestWhatStandsBesideNotationKeepsItsOrderFromRightToLeft(t *testing.T) {
	for _, tag := range []string{"ar", "fa"} {
		r := room.New(t, "discord").Speaking(map[string]string{"Ann": tag})
		room.Expect(t, r.Win("Ann", "Bob"), "\u2066\u2068Ann\u2069 \u20661–0\u2069 \u2068Bob\u2069\u2069")
		room.Expect(t, r.After("Ann: /mastermind help"), "\u2066🔴🔵🟢🟢\u2069", "\u2066🔴🟢🟡🟡\u2069")
		room.Expect(t, r.After("Ann: /lol invite 14"), "LOL\u200f · 14", "\u2066/join "+r.Code()+"\u2069")
		// The rating stands to the right of the score, so only the score is read "from the left".
		key := room.PhraseIn(tag, "Rating, then won–drawn–lost. Only fair games between people count.")
		room.Expect(t, key, map[string]string{"ar": "من اليسار: فوز", "fa": "از چپ: برد"}[tag])
		if label := locale.Find(tag).Say(text.Phrase("{1} on {2}").With(text.Of("L"), text.Int(3))).String(); !strings.HasPrefix(label, "\u200f\u202b") || !strings.HasSuffix(label, "\u202c") {
			t.Errorf("a menu would reorder %q", label)
		}
	}
}

func TestToastsAndFormsAreTranslated(t *testing.T) {
	r := room.New(t, "group").Speaking(map[string]string{"Ann": "de"})
	room.Expect(t, r.After("Ann: /mastermind new 5", "Ann presses form"), "(form) "+locale.Find("de").Plain("Your code"))
	r.After("Ann: /preferences")
	room.Expect(t, r.Press("Ann", "words-on").Toast.String(), room.PhraseIn("de", "Saved."))
}

func TestABoardThatArrivesLateIsCorrectedInItsLanguage(t *testing.T) {
	r := room.New(t, "group").Speaking(map[string]string{"Ann": "de"})
	r.After("Ann: /lol 9")
	late := r.Bot.Handle(t.Context(), r.Typing("Ann", "/lol board"))
	r.After("Ann presses 1O")
	r.Deliver(late.Replies...)
	room.Expect(t, r.Board(), "Du bist am Zug")
}

func TestNoMarkOfDirectionTouchesALink(t *testing.T) {
	r := room.New(t, "group").Speaking(map[string]string{"Ann": "fa"})
	if err := r.Bot.AnnounceLink(t.Context(), "far", "https://t.me/bot?start="); err != nil {
		t.Fatal(err)
	}
	room.Expect(t, r.After("Ann: /lol invite"), "\nhttps://t.me/bot?start="+r.Code()+"\n")
}
