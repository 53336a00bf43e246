package chat_test

import (
	"regexp"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"lolbot/adapters/catalog"
	"lolbot/adapters/chat"
	"lolbot/ai/lolai"
	"lolbot/game/match"
)

const (
	inAnnsOwn = "in private test:ann"
	inBobsOwn = "in private test:bob"
	inClub    = "in group test:club"
)

// everyDay returns a room, and a function that gives it a new process on the same database.
func everyDay(t *testing.T) (r *room, restart func()) {
	var config chat.Config
	r = newRoom(t, "group", func(c *chat.Config) { config = *c })
	return r, func() { r.bot = chat.New(config) }
}

var secretWas = regexp.MustCompile(`The secret was \S+ (\d{4})`)

// revealCode has a stranger give up today's code.
func (r *room) revealCode(stranger string) string {
	r.t.Helper()
	kind, place := r.kind, r.place
	shown := r.after("in private test:"+strings.ToLower(stranger), stranger+": /puzzle mastermind", stranger+": /mastermind resign")
	r.kind, r.place = kind, place
	found := secretWas.FindStringSubmatch(shown)
	if found == nil {
		r.t.Fatalf("no secret is in\n%s", shown)
	}
	return found[1]
}

func otherThan(code string) string {
	if code == "0123" {
		return "3210"
	}
	return "0123"
}

func (r *room) puzzleAnswer() string { return lolai.Hint(lolai.Puzzle(r.now)).Move.String() }

func TestTheDailyCodeFollowsFromTheDatabaseAndTheDay(t *testing.T) {
	// Five days' codes agree by chance once in 1296⁵ runs.
	week := func(r *room, stranger string) (codes []string) {
		start := r.now
		for range 5 {
			codes, r.now = append(codes, r.revealCode(stranger)), r.now.AddDate(0, 0, 1)
		}
		r.now = start.Add(time.Hour)
		return codes
	}
	r, restart := everyDay(t)
	first := strings.Join(week(r, "Ann"), " ")
	restart()
	if again := strings.Join(week(r, "Bob"), " "); again != first {
		t.Errorf("one database gave %s and %s", first, again)
	}
	if other := strings.Join(week(newRoom(t, "group"), "Ann"), " "); other == first {
		t.Errorf("two databases gave %s", first)
	}
	if strings.Count(first, first[:4]) == 5 {
		t.Errorf("every day has the same code: %s", first)
	}
}

func TestTheDailyCodeIsOneAttemptWithNoHelp(t *testing.T) {
	r, restart := everyDay(t)
	code := r.revealCode("Zed")
	shown := r.after(inAnnsOwn, "Ann: /puzzle mastermind", "Ann: "+otherThan(code))
	expectNone(t, shown, "<Hint>", "<Solve it for me>")
	for _, help := range []string{"hint", "auto", "auto best"} {
		expectWords(t, r.after("Ann: /mastermind "+help), "one attempt")
	}
	restart()
	expectWords(t, r.after("Ann: /puzzle mastermind"), otherThan(code), "Guesses left: 9")
	expectWords(t, r.after("in private test:ann:topic", "Ann: /puzzle mastermind"), "one attempt")
	expectWords(t, r.after(inAnnsOwn, "Ann: /mastermind guess "+code), "wins", "Your guesses: 2", "Knuth", "0011", "<Share>")
	expectNone(t, r.after("Ann: /puzzle mastermind"), "Your move")
	expectNone(t, r.after("Ann: /mastermind rematch"), "Daily code")
	expectWords(t, r.after("wait 24h", "Ann: /puzzle mastermind"), "Guesses left: 10")
}

func TestResigningTheDailyCodeAtOnceUsesTheAttempt(t *testing.T) {
	r := newRoom(t, "group")
	r.revealCode("Ann")
	expectWords(t, r.after(inAnnsOwn, "Ann: /puzzle mastermind"), "Ann resigned")
}

func TestTheDailyCodeIsPlayedInPrivate(t *testing.T) {
	for _, kind := range []string{"group", "discord"} {
		r := newRoom(t, kind)
		expectWords(t, r.after("Ann: /puzzle", "Ann presses code"), "<Play in private>", "Next puzzles")
		r.closed = "test:ann"
		if response := r.press("Ann", "play"); response.Start == "" || response.Replies != nil {
			t.Errorf("with no private chat: %+v", response)
		}
		r.closed = ""
		if r.after("Ann presses play"); r.boardIn(r.place.ID) != "" {
			t.Error("the board is in the open")
		}
		expectWords(t, r.boardIn("test:ann"), "Daily code")
	}
	expectWords(t, newRoom(t, "group").after(inAnnsOwn, "Ann: /start daily"), "Guesses left: 10")
}

func TestTheDailyCodeStandsBesideARunningGame(t *testing.T) {
	r := newRoom(t, "group")
	wrong := otherThan(r.revealCode("Zed"))
	r.after(inAnnsOwn, "Ann: /mastermind new pegs:5 guesses:20", "Ann: /puzzle mastermind")
	expectWords(t, r.after("Ann: "+wrong), "Daily code", "Guesses left: 9")
	expectWords(t, r.after("Ann: /games"), "Mastermind (daily code) vs", "Mastermind vs")
	expectWords(t, r.after("Ann: /mastermind resign", "Ann: /mastermind board"), "Guesses left: 20")
}

func TestTheDailyCodeIsSharedOnceInEachChatAndSpoilsNothing(t *testing.T) {
	r := newRoom(t, "group")
	code := r.revealCode("Zed")
	r.after(inAnnsOwn, "Ann: /puzzle mastermind", "Ann: "+otherThan(code))
	expectWords(t, r.after(inClub, "Ann: /puzzle mastermind", "Ann presses share"), "Finish the daily code first")
	r.after(inAnnsOwn, "Ann: "+code)
	grid := regexp.MustCompile(`Daily code of 2027-01-04\nAnn broke the code with guess 2\.\n🟩*🟨*⬜*\n🟩🟩🟩🟩$`)
	for _, place := range []string{inAnnsOwn, inClub, "in discord test:server"} {
		if shown := r.after(place, "Ann: /puzzle mastermind", "Ann presses share"); !grid.MatchString(shown) {
			t.Errorf("%s:\n%s", place, shown)
		}
		shown := r.after("Ann presses share")
		expectWords(t, shown, "already")
		expectNone(t, shown, "🟩")
	}
}

func TestAShareThatIsRefusedIsNotUsedUp(t *testing.T) {
	r := newRoom(t, "discord")
	r.after("Ann: /puzzle", "Ann presses "+r.puzzleAnswer())
	r.closed = r.place.ID
	r.after("Ann presses share")
	r.closed = ""
	expectWords(t, r.after("Ann presses share"), "Ann solved the puzzle")
	expectWords(t, r.after("Ann presses share"), "already")
	expectWords(t, r.after(inClub, "Ann: /puzzle", "Ann presses share"), "Ann solved the puzzle")
}

func TestAHintMarksTheSolveUnlessItCameAfter(t *testing.T) {
	r := newRoom(t, "discord")
	expectWords(t, r.after("Ann: /puzzle", "Ann presses rules"), "Take turns")
	expectWords(t, r.after("Ann presses hint"), "had a hint")
	expectWords(t, r.after("Ann presses "+r.puzzleAnswer()), "with a hint")
	expectWords(t, r.after("Ann presses share"), "with a hint")
	expectNone(t, r.after("Bob presses "+r.puzzleAnswer(), "Bob presses hint"), "had a hint")
	shown := r.after("Bob presses answer", "Bob presses share")
	expectWords(t, shown, "Bob solved")
	expectNone(t, shown, "hint", r.puzzleAnswer())
}

func TestGivingUpExplainsAndEndsTheAttempt(t *testing.T) {
	r := newRoom(t, "discord")
	expectWords(t, r.after("Ann: /puzzle", "Ann presses answer"), "(notice)", "forces a win")
	expectWords(t, r.after("Ann presses hint", "Ann presses "+r.puzzleAnswer()), "You gave up")
	expectWords(t, r.after("Ann presses share"), "You gave up")
	expectNone(t, r.after("Ann: /stats"), "Streak")
}

func TestAGroupsExplanationStaysInThePrivateChat(t *testing.T) {
	r := newRoom(t, "group")
	r.after("Ann: /puzzle")
	for who, action := range map[string]string{"Ann": r.puzzleAnswer(), "Bob": "answer"} {
		response := r.press(who, action)
		if len(response.Replies) != 1 || response.Replies[0].Place != match.PlaceID("test:"+strings.ToLower(who)) {
			t.Fatalf("%s got %+v", who, response)
		}
		expectWords(t, response.Replies[0].Text.String(), string(lolai.Puzzle(r.now)), "forces a win")
	}
	r.closed = "test:cat"
	expectWords(t, r.after("Cat presses answer"), "(notice)", "forces a win")
}

func TestEveryDaysWordsFitAPopUp(t *testing.T) {
	const popUp = 200
	r := newRoom(t, "group")
	for range 28 {
		r.say("Ann", "/puzzle")
		for _, action := range []string{"rules", "hint", r.puzzleAnswer(), "hint", "answer"} {
			if words := r.press("Ann", action).Notice.String(); words == "" || utf8.RuneCountInString(words) > popUp {
				t.Errorf("%s, %s: %q", r.now, action, words)
			}
		}
		if solves, _, err := catalog.Puzzler().Judge(r.now, "1O"); solves && r.puzzleAnswer() != "1O" {
			t.Errorf("%s has a second answer (%v)", r.now, err)
		}
		r.now = r.now.AddDate(0, 0, 1)
	}
}

func TestStatsShowBothStreaks(t *testing.T) {
	r := newRoom(t, "group")
	r.after(inAnnsOwn)
	for day := range 3 {
		if r.after("Ann: /puzzle", "Ann presses "+r.puzzleAnswer()); day > 0 {
			r.after("Ann: /puzzle mastermind", "Ann: "+r.revealCode("Zed"))
		}
		r.wait("24h")
	}
	shown := r.after("Ann: /stats")
	expectWords(t, shown, "daily puzzle: 3", "daily code: 2")
	expectNone(t, shown, "Mastermind")
	expectNone(t, r.after("wait 24h", "Ann: /stats"), "Streak")
}
