package main

import (
	"errors"
	"os"
	"testing"

	"lolbot/game/match"
	"lolbot/game/record"
	"lolbot/storage"
)

func TestForgetTakesAPersonAsAMailWouldNameThem(t *testing.T) {
	for _, written := range []string{"telegram:700000001", "Telegram 700000001", "700000001", "@Ann_Plays", "https://t.me/ann_plays"} {
		t.Run(written, func(t *testing.T) {
			inFolderWithRelease(t, "dd54c81")
			expectRun(t, nil, "forget "+written, 0, "migrated the database", `erased telegram:700000001 ("Ann O'Hara 🎲")`)
			expectRun(t, nil, "forget "+written, 1, "nothing is stored about that person")
			expectRun(t, nil, "forget @cat_plays", 0, "erased telegram:700000003")
		})
	}
}

func TestForgetErasesNobodyOnAGuess(t *testing.T) {
	t.Chdir(t.TempDir())
	expectRun(t, nil, "forget 7", 1, "no database to erase anyone from")
	if left, _ := os.ReadDir("."); len(left) > 0 {
		t.Errorf("it left %v", left)
	}
	store, err := storage.Open(t.Context(), "lolbot.db")
	if err != nil {
		t.Fatal(err)
	}
	defer store.Close()
	for _, id := range []match.UserID{"discord:7", "telegram:7"} {
		if err := store.SavePreferences(t.Context(), match.Person{ID: id}, record.Preferences{InWords: true}); err != nil {
			t.Fatal(err)
		}
	}
	expectRun(t, nil, "forget", 2, "forget needs a person")
	expectRun(t, nil, "forget Ann", 2, "give their numeric ID")
	expectRun(t, nil, "forget 7", 1, "could be discord:7 or telegram:7")
	expectRun(t, nil, "forget <@7>", 0, "erased discord:7\n")
	expectRun(t, nil, "forget 7", 0, "erased telegram:7\n")
}

func TestForgetTrustsNoUserNameThatMayHaveChangedHands(t *testing.T) {
	inFolderWithRelease(t, "dd54c81")
	store, err := storage.Open(t.Context(), "lolbot.db")
	if err != nil {
		t.Fatal(err)
	}
	defer store.Close()
	invitation := match.Match{ID: 1, Kind: "lol", Setup: []int{7}, Phase: match.Invited}
	invitation.Seats[0].ID, invitation.Seats[1].Handle = "telegram:5", "dora"
	if err := errors.Join(
		store.SavePreferences(t.Context(), match.Person{ID: "telegram:700000001", Handle: "ann_new"}, record.Preferences{}),
		store.Save(t.Context(), "", match.Change{After: invitation}),
	); err != nil {
		t.Fatal(err)
	}
	expectRun(t, nil, "forget @ann_plays", 1, "could be telegram:700000001")
	expectRun(t, nil, "forget @dora", 1, "only on other people's invitations")
}
