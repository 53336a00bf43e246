package upgrade

import (
	"slices"
	"testing"
	"time"

	"lolbot/game/match"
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

func TestAMigrationLeavesEachMessageOneOwner(t *testing.T) {
	second.onEach(t, func(t *testing.T, f *fixture) {
		shared, owners := f.Messages["second owner"], []match.ID{}
		for id := range f.Matches {
			if f.match(t, id).Board == shared.ID {
				owners = append(owners, id)
			}
		}
		if !slices.Equal(owners, []match.ID{shared.Match}) {
			t.Errorf("%v hold the message, want only %d", owners, shared.Match)
		}
	})
}
