package telegram

import (
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"lolbot/adapters/internal/outbox"
)

func TestPacerKeepsTheFloodLimits(t *testing.T) {
	for name, c := range map[string]struct {
		chat   func(i int) outbox.Chat
		most   int
		window time.Duration
	}{
		"a group":           {func(int) outbox.Chat { return "-1" }, 20, time.Minute},
		"an inline message": {func(int) outbox.Chat { return outbox.Chat(inlinePrefix + "x") }, 20, time.Minute},
		"a private chat":    {func(int) outbox.Chat { return "1" }, 32, 30 * time.Second},
		"all chats":         {func(i int) outbox.Chat { return outbox.Chat(fmt.Sprint(i)) }, 30, time.Second},
	} {
		synctest.Test(t, func(t *testing.T) {
			p, sent := newPacer(), make([]time.Time, 5*c.most)
			for i := range sent {
				p.wait(t.Context(), c.chat(i))
				sent[i] = time.Now()
			}
			for i, at := range sent[c.most:] {
				if took := at.Sub(sent[i]); took < c.window || took > c.window*5/4 {
					t.Fatalf("%s: %d sends took %v", name, c.most+1, took)
				}
			}
		})
	}
}
