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
			if want := f.match(t, r.Match()).Board; r.Over != want {
				t.Errorf("match %d is drawn on %q, want %q", r.Match(), r.Over, want)
			} else if want != "" {
				edits++
			}
		}
		if edits == 0 {
			t.Error("no expiry is drawn on its board")
		}
	})
}
