package core_test

import (
	"regexp"
	"strings"
	"testing"

	"lolbot/adapters/internal/testkit/room"
)

var duelRow = regexp.MustCompile(`(?m)^[xLO]{14}$`)

// The seeded room's first opening, and moves from it with which the second player wins.
const (
	firstOpening = "xxxxxxxxxOOLLx"
	thrown       = "1L 4L 2O 3L"
)

func TestBothGamesOfALOLDuelStartFromOneOpening(t *testing.T) {
	r := room.New(t, "group")
	opening := duelRow.FindString(r.Settled("Ann: /lol duel @Bob", "Bob presses join"))
	if opening != firstOpening {
		t.Fatalf("got\n%s", r.Board())
	}
	second := r.Alternate("Ann", "Bob", thrown)
	room.Expect(t, second, "Bob vs Ann · game 2 of 2", "Game 1: Bob won", "Bob wrote L on 3. That makes LOL on squares 1–3. LOLLxxxxxOOLLx", "\n"+opening+"\n", "Your move, Bob")
	room.ExpectNone(t, second, "Rating", "Whoever completes", "Both games start")
	room.Expect(t, r.Alternate("Bob", "Ann", thrown), "The duel is a draw")

	review := r.Settled("Ann presses review", "Ann presses all")
	room.Expect(t, review, "Game 1: LOL review · Ann vs Bob", "Move 1, Ann", "Game 2: LOL review · Bob vs Ann", "Move 1, Bob")
	if strings.Count(review, "✗") != 2 {
		t.Errorf("the opening was reviewed:\n%s", review)
	}
}

func TestADuelHasOneResult(t *testing.T) {
	const firstWins, secondWins, drawn = "1 4 2 5 3", "1 4 2 5 9 6", "1 5 9 2 8 7 3 6 4"
	for _, c := range []struct{ first, second, result, top string }{
		{firstWins, secondWins, "Ann wins the duel", "Ann · 1,016 · 1–0–0"},
		{firstWins, drawn, "Ann wins the duel", "Ann · 1,016 · 1–0–0"},
		{drawn, firstWins, "Bob wins the duel", "Ann · 984 · 0–0–1"},
		{firstWins, firstWins, "The duel is a draw", "Ann · 1,000 · 0–1–0"},
	} {
		r := room.New(t, "group")
		r.Settled("Ann: /ttt duel @Bob", "Bob presses join")
		r.Alternate("Ann", "Bob", c.first)
		room.Expect(t, r.Settled("Ann: /top"), "Nobody is ranked")
		room.Expect(t, r.Alternate("Bob", "Ann", c.second), c.result)
		room.Expect(t, r.Settled("Ann: /top"), c.top)
	}
}

func TestFewerGuessesWinAMastermindDuel(t *testing.T) {
	for guesses, want := range map[string]string{"012": "Ann wins the duel", "000 012": "The duel is a draw", "000 111": "Bob wins the duel"} {
		r := room.New(t, "discord")
		r.Settled("Ann: /mastermind new duel 3 3 2 maker @Bob", "Bob presses join",
			"Ann: /mastermind secret 221", "Bob: /mastermind 000", "Bob: /mastermind 221", "Bob: /mastermind secret 012")
		room.ExpectNone(t, r.Board(), "012")
		for guess := range strings.FieldsSeq(guesses) {
			r.Settled("Ann: /mastermind guess " + guess)
		}
		room.Expect(t, r.Board(), want, "Rating of Ann")
	}
}

func TestResigningADuelAsksFirst(t *testing.T) {
	for _, resign := range []string{"Ann presses resign", "Ann: /ttt resign"} {
		r := room.New(t, "group")
		r.Settled("Ann: /ttt duel @Bob", "Bob presses join")
		r.Alternate("Ann", "Bob", "1 4 2 5 3")
		room.Expect(t, r.Settled(resign), "resign the whole duel against Bob?")
		room.Expect(t, r.Settled("Bob presses yes"), "for someone else")
		r.Settled("Ann presses no")
		room.Expect(t, r.Board(), "Your move, Bob")
		r.Settled(resign, "Ann presses yes")
		room.Expect(t, r.Board(), "Ann resigned", "Bob: 1,000 → 1,016")
	}
}

func TestARematchKeepsItsTerms(t *testing.T) {
	r := room.New(t, "group")
	r.Settled("Ann: /lol duel 10m @Bob", "Bob presses join", "Ann presses 1O", "Bob presses 2O")
	again := r.Settled("Ann presses resign", "Ann presses yes", "wait 1h", "Ann: /lol rematch", "Bob presses rematch")
	room.Expect(t, again, "game 1 of 2", "This turn ends: 4 Jan 13:10")
	if opening := duelRow.FindString(again); strings.Count(opening, "x") != 10 || opening == firstOpening {
		t.Errorf("%s was followed by %s", firstOpening, opening)
	}
}

func TestTheRematchCommandFollowsAGameThatDidNotCount(t *testing.T) {
	r := room.New(t, "group")
	r.Win("Ann", "Cat")
	room.Expect(t, r.Settled("Ann: /lol 6 @Bob", "Bob presses join", "Bob presses resign", "Ann: /lol rematch"), "Bob, Ann wants a rematch")
}

func TestAnInvitationShowsItsTerms(t *testing.T) {
	for typed, want := range map[string][]string{
		"/lol invite":                     {"14 squares", "Duel (2 games) · ⏱ 24 hours"},
		"/lol challenge duel":             {"Rating of Ann: 1,016"},
		"/lol invite 6 3d":                {"6 squares", "One game ·", "3 days"},
		"/lol invite single":              {"7 squares", "Unrated", "<Duel (2 games)>"},
		"/lol challenge":                  {"7 squares", "Unrated"},
		"/ttt clock:2m @Bob":              {"One game ·", "2 minutes"},
		"/mastermind new guesses:12 @Bob": {"12 guesses", "Unrated"},
		"/lol invite 9 duel":              {"A duel has its own size"},
		"/lol 9 clock:2m":                 {"for two people"},
	} {
		r := room.New(t, "group")
		r.Win("Ann", "Cat")
		room.Expect(t, r.Settled("Ann: "+typed), want...)
	}
}

func TestAGameResignedBeforeBothHaveMovedDoesNotCount(t *testing.T) {
	for _, inputs := range [][]string{
		{"Ann: /ttt @Bob", "Bob presses join", "Ann presses 5", "Bob presses resign"},
		{"Ann: /ttt @Bob", "Bob presses join", "Ann presses 5", "Ann presses resign"},
		{"Ann: /lol duel @Bob", "Bob presses join", "Bob presses resign", "Bob presses yes"},
	} {
		r := room.New(t, "group")
		room.Expect(t, r.Settled(inputs...), "does not count")
		room.Expect(t, r.Settled("Ann: /stats"), "no finished games")
		room.Expect(t, r.Settled("Ann: /top"), "Nobody is ranked")
	}
}

func TestRepeatedWinsEarnLessForAMonth(t *testing.T) {
	r := room.New(t, "group")
	for _, want := range []string{"1,000 → 1,016", "1,016 → 1,026", "1,026 → 1,033"} {
		room.Expect(t, r.Win("Ann", "Bob"), want)
	}
	r.Wait("721h")
	room.Expect(t, r.Win("Ann", "Bob"), "1,033 → 1,046")
}

func TestAReviewNamesANeedlessResignation(t *testing.T) {
	for _, c := range []struct{ game, moves, resigner, want string }{
		{"/ttt", "5 1", "Ann", "Ann resigned a game that was a draw"},
		{"/ttt", "5 2", "Ann", "Ann resigned a game that was won"},
		{"/ttt", "5 2 1", "Ann", "Ann resigned a game that was won"},
		{"/ttt", "5 2", "Bob", ""},
		{"/lol 7", "4L 1O", "Ann", "Ann resigned a game that was won"},
		{"/lol 7", "4L 1O", "Bob", ""},
	} {
		r := room.New(t, "group")
		r.Settled("Ann: "+c.game+" @Bob", "Bob presses join")
		r.Alternate("Ann", "Bob", c.moves)
		review := r.Settled(c.resigner+" presses resign", "Ann presses review")
		if c.want == "" {
			room.ExpectNone(t, review, "resigned")
		} else {
			room.Expect(t, review, c.want)
			room.ExpectNone(t, review, "No mistakes")
		}
	}
	r := room.New(t, "group")
	room.Expect(t, r.Settled("Ann: /mastermind new 3 3", "Ann: /mastermind guess 001", "Ann presses resign", "Ann presses review"), "resigned a game that could still be won")
}
