package outbox

import (
	"context"
	"slices"
	"testing"
	"time"

	"lolbot/adapters/internal/remote"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game/match"
)

func TestAPingThatMayHaveGoneOutIsSentAgainWithoutItsMention(t *testing.T) {
	onWire(t, func(t *testing.T, w *wire) {
		var mentions []bool
		w.Add(func(_ context.Context, r view.Reply) (match.MessageID, error) {
			w.mu.Lock()
			defer w.mu.Unlock()
			if mentions = append(mentions, r.Text.Pings() != nil); len(mentions) == 1 {
				return "", &remote.Error{Kind: remote.Lost}
			}
			return "", nil
		}, view.Reply{Message: view.Message{Text: text.PingOf(match.Person{ID: "ann"})}})
		if w.after(time.Hour); !slices.Equal(mentions, []bool{true, false}) {
			t.Errorf("the tries had mentions: %v", mentions)
		}
	})
}
