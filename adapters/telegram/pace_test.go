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
		"a private chat":    {func(int) outbox.Chat { return "1" }, 3, 3 * time.Second},
		"all chats":         {func(i int) outbox.Chat { return outbox.Chat(fmt.Sprint(i)) }, 30, time.Second},
	} {
		synctest.Test(t, func(t *testing.T) {
			p, sent := newPacer(), make([]time.Time, 5*c.most)
			for i := range sent {
				time.Sleep(p.Delay(c.chat(i), 1))
				p.Spend(t.Context(), c.chat(i))
				sent[i] = time.Now()
			}
			for i, at := range sent[c.most:] {
				if took := at.Sub(sent[i]); took < c.window || took > c.window*5/3 {
					t.Fatalf("%s: %d sends took %v", name, c.most+1, took)
				}
			}
		})
	}
}

func TestAGroupGetsABurstOfEightAndThenNeverFreezes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p, start := newPacer(), time.Now()
		for i := range 200 {
			delay := p.Delay("-1", 1)
			if i < 8 && delay > anyChat.gap || delay > 5*time.Second {
				t.Fatalf("message %d waits %v", i+1, delay)
			}
			time.Sleep(delay)
			p.Spend(t.Context(), "-1")
		}
		if perMinute := 200 / time.Since(start).Minutes(); perMinute < 19 {
			t.Errorf("only %.1f of the 20 a minute are used", perMinute)
		}
	})
}
