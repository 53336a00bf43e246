package storage

import (
	"strings"
	"testing"

	"lolbot/game/match"
)

func TestABanNamesNobodyAndDiffersBetweenCommunities(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		for _, community := range []match.CommunityID{"test:a", "test:a", "test:b"} {
			check(t, s.SetBanned(t.Context(), community, ann.ID, true))
		}
		check(t, s.Erase(t.Context(), ann))
		var hashes []string
		check(t, s.read(t.Context()).each(onto(&hashes), `SELECT DISTINCT hash FROM bans`))
		if len(hashes) != 2 || strings.Contains(strings.Join(hashes, ""), string(ann.ID)) {
			t.Errorf("the bans are %q", hashes)
		}
		for community, want := range map[match.CommunityID]bool{"test:a": true, "test:b": true, "test:c": false} {
			if got := must(s.Banned(t.Context(), community, ann.ID))(t); got != want || must(s.Banned(t.Context(), community, bob.ID))(t) {
				t.Errorf("in %s, Ann's ban is %t, or Bob has one", community, got)
			}
		}
	})
}

func TestABanFollowsItsGroupToANewID(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		moved := match.Place{ID: "test:new", Community: "test:new"}
		check(t, s.SetBanned(t.Context(), hall.Community, ann.ID, true))
		check(t, s.MoveCommunity(t.Context(), hall, moved))
		if !must(s.Banned(t.Context(), moved.Community, ann.ID))(t) {
			t.Error("the move lifted the ban")
		}
	})
}
