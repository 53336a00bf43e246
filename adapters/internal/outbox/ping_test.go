package outbox

import (
	"testing"
	"time"

	"lolbot/adapters/chat"
	"lolbot/adapters/internal/remote"
	"lolbot/adapters/internal/text"
	"lolbot/game/match"
)

func TestAPingThatMayHaveGoneOutIsNotSentAgain(t *testing.T) {
	onWire(t, func(t *testing.T, w *wire) {
		w.fail = func() error { return &remote.Error{Kind: remote.Lost} }
		w.Add(w.send, chat.Reply{Message: chat.Message{Text: text.PingOf(match.Person{ID: "ann"})}})
		if _, tries := w.after(time.Hour); tries != 1 {
			t.Errorf("%d tries", tries)
		}
	})
}
