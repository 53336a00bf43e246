package discord

import (
	"testing"
	"testing/synctest"
	"time"

	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/testkit/bottest"
	"lolbot/adapters/internal/view"
	"lolbot/game/match"
)

func TestOnlyAPressOnAnEditsOwnButtonsProvesThatItHadLanded(t *testing.T) {
	bot := bottest.Bot(bottest.Config(t))
	request := core.Request{Action: match.Action{Who: match.Person{ID: "discord:1"}, Where: match.Place{ID: "discord:2"}}, Text: "/lol 10 hard"}
	boards, moves := []view.Reply{bot.Handle(t.Context(), request).Replies[0]}, []string{}
	for i := range 2 {
		for _, b := range boards[i].Pads[0].Rows[1].Buttons {
			if b.Acts() {
				request.Data, request.Pressed = boards[i].Data(b), "discord:2:3"
			}
		}
		boards, moves = append(boards, bot.Handle(t.Context(), request).Replies[0]), append(moves, request.Data)
	}
	synctest.Test(t, func(t *testing.T) {
		order := newEditOrder()
		first := order.begin(boards[1], moves[0])
		if first() {
			t.Error("it is overtaken before any press")
		}
		if second := order.begin(boards[2], moves[1]); !first() || second() {
			t.Errorf("after a press on the first: %t and %t", first(), second())
		}
		if time.Sleep(promptly); first() {
			t.Error("a slow edit is trusted")
		}

		// After a double tap, either of two edits may be the one that was pressed.
		order = newEditOrder()
		first, again := order.begin(boards[1], moves[0]), order.begin(boards[1], moves[0])
		if order.begin(boards[2], moves[1]); first() || again() {
			t.Errorf("after a double tap: %t and %t", first(), again())
		}
	})
}
