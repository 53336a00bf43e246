package room

import (
	"regexp"
	"strings"
	"testing"

	"lolbot/ai/lolai"
)

// Inputs that go to the usual places.
const (
	AtAnns     = "in private test:ann"
	AtBobs     = "in private far:bob" // on another platform
	AtBobsHere = "in private test:bob"
	InHall     = "in group hall" // where a room begins
	InClub     = "in group test:club"
)

// Win plays a rated game of LOL, and returns its last board.
func (r *Room) Win(winner, loser string) string {
	return r.After(winner+": /lol 3 first @"+loser, loser+" presses join", winner+" presses 1L", loser+" presses 2O", winner+" presses 3L")
}

// Alternate has two people press in turn.
func (r *Room) Alternate(first, second, actions string) (shown string) {
	for i, action := range strings.Fields(actions) {
		shown = r.Settled([]string{first, second}[i%2] + " presses " + action)
	}
	return shown
}

// Friends returns a room in which Ann and Bob have both moved, and all of it has been shown.
func Friends(t *testing.T, changes ...func(*Config)) *Room {
	r := New(t, "group", changes...)
	for _, input := range []string{"Ann: /lol 9 @Bob", "Bob presses join", "Ann presses 1O", "Bob presses 2O", "wait 5s"} {
		r.Perform(input)
	}
	return r
}

// Apart returns a room in which Ann and Bob play from two platforms. It is in Ann's chat, and she is to move.
func Apart(t *testing.T) *Room {
	r := New(t, "private")
	r.Settled(AtAnns, "Ann: /lol invite 6", AtBobs, "Bob: /join CODE", AtAnns, "Ann presses 1O", AtBobs, "Bob presses 2O", AtAnns)
	return r
}

var secretWas = regexp.MustCompile(`The secret was \S+ (\d{4})`)

// RevealCode has a stranger give up today's code.
func (r *Room) RevealCode(stranger string) string {
	r.T.Helper()
	kind, place := r.Kind, r.Place
	shown := r.After("in private test:"+strings.ToLower(stranger), stranger+": /puzzle mastermind", stranger+": /mastermind resign")
	r.Kind, r.Place = kind, place
	found := secretWas.FindStringSubmatch(shown)
	if found == nil {
		r.T.Fatalf("no secret is in\n%s", shown)
	}
	return found[1]
}

// PuzzleAnswer returns the move that solves today's puzzle.
func (r *Room) PuzzleAnswer() string { return lolai.Hint(lolai.Puzzle(r.Now)).Move.String() }

// PuzzleMiss returns a move that does not: the other letter on that square.
func (r *Room) PuzzleMiss() string {
	return strings.NewReplacer("L", "O", "O", "L").Replace(r.PuzzleAnswer())
}
