package core_test

import (
	"testing"

	"lolbot/adapters/internal/testkit/room"
)

func TestASquareIsConfirmedAtOnceAndCostsAGroupNoEdit(t *testing.T) {
	for kind, redraws := range map[string]bool{"group": false, "private": true, "discord": true} {
		r := room.New(t, kind)
		r.Settled("Ann: /lol 14 hard")
		mark := len(r.Shown)
		picked := r.Press("Ann", "+7")
		if r.Wait("1m"); picked.Toast.String() != "Square 7: L or O?" || (len(r.Shown) > mark) != redraws {
			t.Errorf("%s got %+v", kind, picked)
		}
		if redraws {
			room.Expect(t, r.Board(), "Square 7: L or O?")
		}
	}
}

func TestALetterGoesOnTheSquareThatItsPlayerPickedLast(t *testing.T) {
	room.OnEachDatabase(t, func(t *testing.T, source string) {
		r := room.New(t, "group", room.KeptIn(t, source))
		r.Settled("Ann: /lol 12 first @Bob", "Bob presses join")
		room.Expect(t, r.After("Ann presses L"), "Pick a square first")
		r.After("Ann presses +3", "Ann presses +11")
		room.Expect(t, r.After("Bob presses +5"), "(notice)", "turn")
		room.Expect(t, r.After("Cat presses O"), "(notice)")
		r.Restart()
		second := r.Pressing("Ann", "O")
		r.Handle(second)
		room.Expect(t, r.Board(), "\nxxxxxxxxxxOx\n")

		second.Event += "-again" // a double tap
		r.Handle(second)
		room.Expect(t, r.After("Bob presses L"), "Pick a square first")
		room.Expect(t, r.After("Bob: /lol 1", "Bob presses 2L", "Ann presses L"), "Pick a square first")
		room.Expect(t, r.Board(), "\nxLxxxxxxxxOx\n")
	})
}

func TestOnlyTheMakersOwnBoardOffersToSetTheSecret(t *testing.T) {
	r := room.New(t, "private")
	waiting := r.After(room.AtAnns, "Ann: /mastermind invite single maker", room.AtBobs, "Bob: /join CODE")
	room.Expect(t, waiting, "Waiting for Ann")
	room.ExpectNone(t, waiting, "Set secret", "pick a secret")
	room.Expect(t, r.After("wait 5s"), "in test:ann", "<✓ Set secret>")
}

func TestFourOpponentsAndMore(t *testing.T) {
	r := room.New(t, "private")
	few := r.After("Ann: /ttt", "Ann presses options")
	room.Expect(t, few, "<Easy> <✓ Medium> <Hard> <Adaptive> <More>")
	room.ExpectNone(t, few, "<Newell>")
	room.Expect(t, r.After("Ann presses more", "Ann presses newell"), "<✓ Newell>", "<Trapper>")
}

func TestPlayInTheLessonStartsTheGame(t *testing.T) {
	for _, way := range [][]string{{"Ann: /lol help"}, {"Ann: /lol", "Ann presses rules"}} {
		r := room.New(t, "private")
		room.Expect(t, r.After(append(way, "Ann presses lesson", "Ann presses play")...), "\nxxxxxxx\n", "Your move")
	}
}
