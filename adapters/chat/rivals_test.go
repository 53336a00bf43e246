package chat_test

import (
	"context"
	"testing"

	"lolbot/game/match"
)

func TestAGroupIsNotToldWhomOnePlaysElsewhere(t *testing.T) {
	r := newRoom(t, "group")
	r.settled("Ann: /ttt @Cat", "Cat presses join", "in group other", "Ann: /lol 6 @Dan", "Dan presses join")
	list := r.settled(inHall, "Ann: /games")
	expectWords(t, list, "Tic-tac-toe vs Cat", "LOL vs a friend")
	expectNone(t, list, "Dan")
	expectWords(t, r.settled("in discord hall", "Ann: /games"), "LOL vs Dan") // where only she sees the list
}

func TestAForgottenRivalStillDampensRepeatedWins(t *testing.T) {
	r := newRoom(t, "group")
	r.win("Ann", "Bob")
	expectWords(t, r.settled("Bob: /forget", "Bob presses yes"), "erased")
	expectWords(t, r.win("Ann", "Bob"), "Ann: 1,016 → 1,027") // in full it would be 1,031
}

func TestOpenTriesARefusedPrivateBoardAgain(t *testing.T) {
	r := friends(t)
	open := func() {
		request := r.pressing("Ann", "open")
		request.PrivateChat = func(context.Context) (match.Place, error) { // as on Discord, where only the message is refused
			return match.Place{ID: "test:ann", Community: "test:ann"}, nil
		}
		r.handle(request)
		r.keepUp()
	}
	r.closed = "test:ann"
	if open(); r.refusals == 0 {
		t.Fatal("no board was refused")
	}
	r.closed = ""
	open()
	expectWords(t, r.boardIn("test:ann"), "\nOOxxxxxxx\n")
}

func TestADuelsBoardSaysHowTheFirstGameEnded(t *testing.T) {
	r := newRoom(t, "group")
	r.settled("Ann: /ttt duel @Bob", "Bob presses join")
	expectWords(t, r.alternate("Ann", "Bob", "1 4 2 5 3"), "game 2 of 2", "Game 1: Ann put X on 3.", "Ann won")

	r = newRoom(t, "discord")
	r.settled("Ann: /mastermind duel maker guesses:1 @Bob", "Bob presses join", "Ann: /mastermind secret 3142")
	expectWords(t, r.settled("Bob: /mastermind guess 0000"), "game 2 of 2", "Game 1: Bob", "3142")
}

func TestACodeWarnsThatItIsUnratedElsewhere(t *testing.T) {
	const warning = "in another chat, it moves no rating"
	r := newRoom(t, "group")
	expectWords(t, r.settled("Ann: /lol invite"), warning)
	expectNone(t, r.settled("Ann: /lol invite single"), warning) // a friendly has said so already
}

func TestAMatchThatNeverBeganHasNoRematch(t *testing.T) {
	for _, end := range []string{"Bob presses decline", "Ann presses decline", "wait 25h"} {
		r := newRoom(t, "group")
		r.settled("Ann: /lol 6 @Bob")
		invitation := r.shown[0].id
		r.settled(end)
		for _, input := range []string{"Ann: /lol rematch", "Ann replies " + string(invitation) + " /lol rematch"} {
			shown := r.settled(input)
			expectWords(t, shown, "(notice)")
			expectNone(t, shown, "wants a rematch", "pings")
		}
	}
}
