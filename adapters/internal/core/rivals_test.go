package core_test

import (
	"context"
	"testing"

	"lolbot/adapters/internal/testkit/room"
	"lolbot/game/match"
)

func TestAGroupIsNotToldWhomOnePlaysElsewhere(t *testing.T) {
	r := room.New(t, "group")
	r.Settled("Ann: /ttt @Cat", "Cat presses join", "in group other", "Ann: /lol 6 @Dan", "Dan presses join")
	list := r.Settled(room.InHall, "Ann: /games")
	room.Expect(t, list, "Tic-tac-toe vs Cat", "LOL vs a friend")
	room.ExpectNone(t, list, "Dan")
	room.Expect(t, r.Settled("in discord hall", "Ann: /games"), "LOL vs Dan") // where only she sees the list
}

func TestOpenTriesARefusedPrivateBoardAgain(t *testing.T) {
	r := room.Friends(t)
	open := func() {
		request := r.Pressing("Ann", "open")
		request.PrivateChat = func(context.Context) (match.Place, error) { // as on Discord, where only the message is refused
			return match.Place{ID: "test:ann", Community: "test:ann"}, nil
		}
		r.Handle(request)
		r.KeepUp()
	}
	r.Closed = "test:ann"
	if open(); r.Refusals == 0 {
		t.Fatal("no board was refused")
	}
	r.Closed = ""
	open()
	room.Expect(t, r.BoardIn("test:ann"), "\nOOxxxxxxx\n")
}

func TestADuelsBoardSaysHowTheFirstGameEnded(t *testing.T) {
	r := room.New(t, "group")
	r.Settled("Ann: /ttt duel @Bob", "Bob presses join")
	room.Expect(t, r.Alternate("Ann", "Bob", "1 4 2 5 3"), "game 2 of 2", "Game 1: Ann won.", "Ann put X on 3. That makes the line 1–2–3.", "[X]|[X]|[X]")

	r = room.New(t, "discord")
	r.Settled("Ann: /mastermind duel maker guesses:1 @Bob", "Bob presses join", "Ann: /mastermind secret 3142")
	room.Expect(t, r.Settled("Bob: /mastermind guess 0000"), "game 2 of 2", "Game 1: Bob", "3142")
}

func TestACodeWarnsThatItIsUnratedElsewhere(t *testing.T) {
	const warning = "in another chat, it moves no rating"
	r := room.New(t, "group")
	room.Expect(t, r.Settled("Ann: /lol invite", "Bob presses rules"), warning)
	room.ExpectNone(t, r.Settled("Ann: /lol invite single", "Bob presses rules"), warning) // a friendly has said so already
}

func TestAMatchThatNeverBeganHasNoRematch(t *testing.T) {
	for _, end := range []string{"Bob presses decline", "Ann presses decline", "wait 25h"} {
		r := room.New(t, "group")
		r.Settled("Ann: /lol 6 @Bob")
		invitation := r.Shown[0].ID
		r.Settled(end)
		for _, input := range []string{"Ann: /lol rematch", "Ann replies " + string(invitation) + " /lol rematch"} {
			shown := r.Settled(input)
			room.Expect(t, shown, "(notice)")
			room.ExpectNone(t, shown, "wants a rematch", "pings")
		}
	}
}
