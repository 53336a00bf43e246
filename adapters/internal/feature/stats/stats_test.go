package stats_test

import (
	"strings"
	"testing"

	"lolbot/adapters/internal/testkit/room"
)

func TestAResultAndTheStatsShowHowTheRatingMoved(t *testing.T) {
	r := room.New(t, "group")
	room.Expect(t, r.Win("Ann", "Bob"), "Ann: 1,000 → 1,016", "Bob: 1,000 → 984")
	room.Expect(t, r.Win("Bob", "Ann"), "Ann: 1,016 → 999", "Bob: 984 → 1,001")
	room.Expect(t, r.After("Ann: /stats"), "\nRating: 999. It was 1,000 on 2027-01-04. Highest: 1,016.", "(image) Rating: 999")
	if solo := r.After("Ann: /lol 9", "Ann presses 1O", "Ann presses resign"); strings.Contains(solo, "Rating") {
		t.Errorf("got\n%s", solo)
	}
}

func TestStatsShowBothStreaks(t *testing.T) {
	r := room.New(t, "group")
	r.After(room.AtAnns)
	for day := range 3 {
		if r.After("Ann: /puzzle", "Ann presses "+r.PuzzleAnswer()); day > 0 {
			r.After("Ann: /puzzle mastermind", "Ann: "+r.RevealCode("Zed"))
		}
		r.Wait("24h")
	}
	shown := r.After("Ann: /stats")
	room.Expect(t, shown, "Daily puzzle\nStreak: 3.", "Daily code\nStreak: 2.")
	room.ExpectNone(t, shown, "Mastermind")
	room.Expect(t, r.After("wait 24h", "Ann: /stats"), "Streak: 0. Best streak: 3.", "Streak: 0. Best streak: 2.")
}

func TestAFriendlyCountsInTheStatsAlone(t *testing.T) {
	r := room.New(t, "group")
	r.Settled("Ann: /lol 7 @Bob", "Bob presses join")
	room.Expect(t, r.Alternate("Ann", "Bob", "1L 2O 3L"), "Ann wins", "moves no rating")
	room.Expect(t, r.Settled("Ann: /stats"), "1 won")
	room.Expect(t, r.Settled("Ann: /top"), "Nobody is ranked")

	room.Expect(t, r.Settled("Ann: /lol 7 @Bob", "Cat presses duel"), "Only the host")
	acceptFriendly := r.Pressing("Bob", "join")
	room.Expect(t, r.Settled("Ann presses duel"), "14 squares", "<✓ Duel (2 games)>")
	r.Handle(acceptFriendly)
	room.Expect(t, r.Board(), "Ann challenges Bob")
	r.Settled("Bob presses join")
	r.Alternate("Ann", "Bob", "1L 4L 2O 3L")
	room.Expect(t, r.Settled("Ann presses resign", "Ann presses yes"), "Bob: 1,000 → 1,016")
}
