package chat_test

import (
	"regexp"
	"strings"
	"testing"
)

var duelRow = regexp.MustCompile(`(?m)^[xLO]{14}$`)

// The seeded room's first opening, and moves from it with which the second player wins.
const (
	firstOpening = "xxxxxxxxxOOLLx"
	thrown       = "1L 4L 2O 3L"
)

// alternate has two people press in turn.
func (r *room) alternate(first, second, actions string) (shown string) {
	for i, action := range strings.Fields(actions) {
		shown = r.settled([]string{first, second}[i%2] + " presses " + action)
	}
	return shown
}

func TestBothGamesOfALOLDuelStartFromOneOpening(t *testing.T) {
	r := newRoom(t, "group")
	opening := duelRow.FindString(r.settled("Ann: /lol duel @Bob", "Bob presses join"))
	if opening != firstOpening {
		t.Fatalf("got\n%s", r.board())
	}
	second := r.alternate("Ann", "Bob", thrown)
	expectWords(t, second, "Bob vs Ann · game 2 of 2", "Game 1: Bob won", "\n"+opening+"\n", "Your move, Bob")
	expectNone(t, second, "Rating")
	expectWords(t, r.alternate("Bob", "Ann", thrown), "The duel is a draw")

	review := r.settled("Ann presses review")
	expectWords(t, review, "review · Ann vs Bob", "Move 1, Ann", "review · Bob vs Ann", "Move 1, Bob")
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
		r := newRoom(t, "group")
		r.settled("Ann: /ttt duel @Bob", "Bob presses join")
		r.alternate("Ann", "Bob", c.first)
		expectWords(t, r.settled("Ann: /top"), "Nobody is ranked")
		expectWords(t, r.alternate("Bob", "Ann", c.second), c.result)
		expectWords(t, r.settled("Ann: /top"), c.top)
	}
}

func TestFewerGuessesWinAMastermindDuel(t *testing.T) {
	for guesses, want := range map[string]string{"012": "Ann wins the duel", "000 012": "The duel is a draw", "000 111": "Bob wins the duel"} {
		r := newRoom(t, "discord")
		r.settled("Ann: /mastermind new duel 3 3 2 maker @Bob", "Bob presses join",
			"Ann: /mastermind secret 221", "Bob: /mastermind 000", "Bob: /mastermind 221", "Bob: /mastermind secret 012")
		expectNone(t, r.board(), "012")
		for guess := range strings.FieldsSeq(guesses) {
			r.settled("Ann: /mastermind guess " + guess)
		}
		expectWords(t, r.board(), want, "Rating of Ann")
	}
}

func TestResigningADuelAsksFirst(t *testing.T) {
	for _, resign := range []string{"Ann presses resign", "Ann: /ttt resign"} {
		r := newRoom(t, "group")
		r.settled("Ann: /ttt duel @Bob", "Bob presses join")
		r.alternate("Ann", "Bob", "1 4 2 5 3")
		expectWords(t, r.settled(resign), "resign the whole duel against Bob?")
		expectWords(t, r.settled("Bob presses yes"), "for someone else")
		r.settled("Ann presses no")
		expectWords(t, r.board(), "Your move, Bob")
		r.settled(resign, "Ann presses yes")
		expectWords(t, r.board(), "Ann resigned", "Bob: 1,000 → 1,016")
	}
}

func TestARematchKeepsItsTerms(t *testing.T) {
	r := newRoom(t, "group")
	r.settled("Ann: /lol duel 10m @Bob", "Bob presses join", "Ann presses 1O", "Bob presses 2O")
	again := r.settled("Ann presses resign", "Ann presses yes", "wait 1h", "Ann: /lol rematch", "Bob presses rematch")
	expectWords(t, again, "game 1 of 2", "This turn ends: 4 Jan 13:10")
	if opening := duelRow.FindString(again); strings.Count(opening, "x") != 10 || opening == firstOpening {
		t.Errorf("%s was followed by %s", firstOpening, opening)
	}
}

func TestTheRematchCommandFollowsAGameThatDidNotCount(t *testing.T) {
	r := newRoom(t, "group")
	r.win("Ann", "Cat")
	expectWords(t, r.settled("Ann: /lol 6 @Bob", "Bob presses join", "Bob presses resign", "Ann: /lol rematch"), "Bob, Ann wants a rematch")
}

func TestAnInvitationShowsItsTerms(t *testing.T) {
	for typed, want := range map[string][]string{
		"/lol invite":                     {"14 squares", "A duel:", "24 hours", "Rating of Ann: 1,016"},
		"/lol invite 6 3d":                {"6 squares", "One game.", "3 days"},
		"/lol invite single":              {"7 squares", "A friendly:", "<Make it a duel>"},
		"/lol challenge":                  {"7 squares", "A friendly:"},
		"/ttt clock:2m @Bob":              {"One game.", "2 minutes"},
		"/mastermind new guesses:12 @Bob": {"12 guesses", "A friendly:"},
		"/lol invite 9 duel":              {"A duel has its own size"},
		"/lol 9 clock:2m":                 {"for two people"},
	} {
		r := newRoom(t, "group")
		r.win("Ann", "Cat")
		expectWords(t, r.settled("Ann: "+typed), want...)
	}
}

func TestAFriendlyCountsInTheStatsAlone(t *testing.T) {
	r := newRoom(t, "group")
	r.settled("Ann: /lol 7 @Bob", "Bob presses join")
	expectWords(t, r.alternate("Ann", "Bob", "1L 2O 3L"), "Ann wins", "moves no rating")
	expectWords(t, r.settled("Ann: /stats"), "1 won")
	expectWords(t, r.settled("Ann: /top"), "Nobody is ranked")

	expectWords(t, r.settled("Ann: /lol 7 @Bob", "Cat presses duel"), "Only the host or the named guest")
	acceptFriendly := r.pressing("Bob", "join")
	expectWords(t, r.settled("Ann presses duel"), "14 squares", "A duel:")
	r.handle(acceptFriendly)
	expectWords(t, r.board(), "Ann challenges Bob")
	r.settled("Bob presses join")
	r.alternate("Ann", "Bob", thrown)
	expectWords(t, r.settled("Ann presses resign", "Ann presses yes"), "Bob: 1,000 → 1,016")
}

func TestAGameResignedBeforeBothHaveMovedDoesNotCount(t *testing.T) {
	for _, inputs := range [][]string{
		{"Ann: /ttt @Bob", "Bob presses join", "Ann presses 5", "Bob presses resign"},
		{"Ann: /ttt @Bob", "Bob presses join", "Ann presses 5", "Ann presses resign"},
		{"Ann: /lol duel @Bob", "Bob presses join", "Bob presses resign", "Bob presses yes"},
	} {
		r := newRoom(t, "group")
		expectWords(t, r.settled(inputs...), "does not count")
		expectWords(t, r.settled("Ann: /stats"), "no finished games")
		expectWords(t, r.settled("Ann: /top"), "Nobody is ranked")
	}
}

func TestRepeatedWinsEarnLessForAMonth(t *testing.T) {
	r := newRoom(t, "group")
	for _, want := range []string{"1,000 → 1,016", "1,016 → 1,026", "1,026 → 1,033"} {
		expectWords(t, r.win("Ann", "Bob"), want)
	}
	r.wait("721h")
	expectWords(t, r.win("Ann", "Bob"), "1,033 → 1,046")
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
		r := newRoom(t, "group")
		r.settled("Ann: "+c.game+" @Bob", "Bob presses join")
		r.alternate("Ann", "Bob", c.moves)
		review := r.settled(c.resigner+" presses resign", "Ann presses review")
		if c.want == "" {
			expectNone(t, review, "resigned")
		} else {
			expectWords(t, review, c.want)
			expectNone(t, review, "No mistakes")
		}
	}
	r := newRoom(t, "group")
	expectWords(t, r.settled("Ann: /mastermind new 3 3", "Ann: /mastermind guess 001", "Ann presses resign", "Ann presses review"), "resigned a game that could still be won")
}
