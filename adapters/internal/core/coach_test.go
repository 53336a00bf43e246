package core_test

import (
	"testing"

	"lolbot/adapters/internal/testkit/room"
)

func TestAReviewSaysThatAPositionWasLostAlready(t *testing.T) {
	r := room.New(t, "group")
	lead := r.After("Ann: /lol 7 hard second", "Ann presses 5O", "Ann presses review")
	room.Expect(t, lead, "lost already", "Ann wrote O on 5. That handed over LOL.", "(image)")
	full := r.After("Ann presses all")
	room.Expect(t, full, "decided from the start", "handed over LOL")
	room.ExpectNone(t, lead+full, "No mistakes", "<Try it again>")
}

func TestAReviewLeadsWithTheLastMistakeAndTriesThatAgain(t *testing.T) {
	r := room.New(t, "group")
	r.Settled("Ann: /lol 7 first @Bob", "Bob presses join")
	r.Alternate("Ann", "Bob", "1O 7O 3L 4O 5L") // Ann gives up a win, and later Bob a draw
	lead := r.After("Bob presses review")
	room.Expect(t, lead, "Move 4 turned", "Bob wrote O on 4. That handed over LOL.", "💡")
	room.ExpectNone(t, lead, "Move 1")
	room.Expect(t, r.After("Bob presses all"), "Move 1, Ann", "Move 4, Bob")
	room.Expect(t, r.After("Bob presses retry"), "\nOxLxxxO\n")
	room.Expect(t, r.After("Cat presses all"), "(notice)")
}

func TestAGuessThatRuledNothingOutIsNotBlamedForAContradiction(t *testing.T) {
	r := room.New(t, "discord")
	r.After("Ann: /mastermind 6 maker @Bob", "Bob presses join", "Ann: /mastermind secret 0110")
	r.After("Bob: /mastermind 0011", "Bob: /mastermind 2233", "Bob: /mastermind 0110")
	for _, shown := range []string{r.After("Bob presses review"), r.After("Bob presses all")} {
		room.Expect(t, shown, "2233 Codes left: 4. ✗ It ruled nothing out.")
		room.ExpectNone(t, shown, "contradicts")
	}
}

func TestAGameThatDoesNotCountHasAReview(t *testing.T) {
	r := room.New(t, "group")
	r.Win("Ann", "Cat")
	room.Expect(t, r.Settled("Ann: /lol 7 first @Bob", "Bob presses join", "Ann presses 1O", "Bob presses resign"), "does not count")
	room.Expect(t, r.After("Ann: /lol review"), "review · Ann vs Bob")
}

func TestAReviewSaysWhatAMistakeAllowedAndAdvisesOnlyWhoeverMadeIt(t *testing.T) {
	for moves, harm := range map[string]string{"1 4 2 5 3": "allowed a win by a fork", "1 5 2 9 3": "let the opponent complete a line"} {
		r := room.New(t, "group")
		r.Settled("Ann: /ttt first @Bob", "Bob presses join")
		r.Alternate("Ann", "Bob", moves)
		room.Expect(t, r.After("Bob presses review"), harm, "💡", "<Try it again>")
		room.Expect(t, r.After("Bob presses all"), "<Try it again>")
		winners := r.After("Ann presses review")
		room.Expect(t, winners, harm)
		room.ExpectNone(t, winners, "💡", "<Try it again>")
	}
}
