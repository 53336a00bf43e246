package discord

import (
	"strings"
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"lolbot/adapters/internal/view"
	"lolbot/game/match"
)

// promptly is too short for a person to have pressed a copy of the same board that another replica drew.
const promptly = time.Second

// First responses are sent side by side, so Discord's answers to two edits of a
// board can cross. The older would then seem to have landed last, and be repaired
// for nothing. An editOrder spots that: a press on its buttons proves that it had landed.
type editOrder struct {
	last *lru.Cache[match.MessageID, *firstEdit]
}

// A firstEdit is a first response that replaces a board.
type firstEdit struct {
	subject string // that the data of its buttons start with
	novel   bool   // no edit before it had those buttons
	began   time.Time
	pressed atomic.Bool
}

func newEditOrder() editOrder {
	last, _ := lru.New[match.MessageID, *firstEdit](recentEvents) // fails only on a size below 1
	return editOrder{last}
}

// begin notes that r is about to answer a press. Once r has been delivered,
// overtaken reports whether the answer to a later press is known to follow it.
func (o editOrder) begin(r view.Reply, pressedData string) (overtaken func() bool) {
	if r.Over == "" || r.Match() == 0 {
		return func() bool { return false }
	}
	edit := &firstEdit{subject: r.Data(view.Button{}), began: time.Now()}
	edit.novel = !strings.HasPrefix(pressedData, edit.subject)
	if before, ok := o.last.Get(r.Over); ok {
		edit.novel = edit.novel && before.subject != edit.subject
		before.pressed.Store(strings.HasPrefix(pressedData, before.subject))
	}
	o.last.Add(r.Over, edit)
	return func() bool { return edit.novel && edit.pressed.Load() && time.Since(edit.began) < promptly }
}
