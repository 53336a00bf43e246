package upgrade

import (
	"testing"
	"time"
)

func TestReleasedBoardsAreEditedAndNotPostedAgain(t *testing.T) {
	onEach(t, func(t *testing.T, f *fixture) {
		boards, err := f.bot(t, 25*time.Hour).Upkeep("telegram").Round(t.Context())
		check(t, err)
		edits := 0
		for _, r := range boards {
			if r.Match() == 0 {
				continue
			}
			if want, _ := f.match(t, r.Match()).BoardIn(r.Place); r.Over != want.Message {
				t.Errorf("match %d is drawn on %q, want %q", r.Match(), r.Over, want.Message)
			} else if r.Over != "" {
				edits++
			}
		}
		if edits == 0 {
			t.Error("no expiry is drawn on its board")
		}
	})
}
