package upgrade

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
)

func TestMain(m *testing.M) {
	time.Local = time.UTC // as in the release's JSON
	m.Run()
}

// same compares got with what the release read. Fields added since may hold anything.
func same[T any](t *testing.T, what any, got T, released json.RawMessage) {
	t.Helper()
	have, err := json.Marshal(got)
	check(t, err)
	var overlaid T
	check(t, errors.Join(json.Unmarshal(have, &overlaid), json.Unmarshal(released, &overlaid)))
	want, err := json.Marshal(overlaid)
	check(t, err)
	if !bytes.Equal(have, want) {
		t.Errorf("%v:\n got %s\nwant %s", what, have, want)
	}
}

func TestAReleasedDatabaseIsMigratedWhole(t *testing.T) {
	onEach(t, func(t *testing.T, f *fixture) {
		ctx := t.Context()
		for id, released := range f.Matches {
			var old match.Match
			check(t, json.Unmarshal(released, &old))
			m := f.match(t, id)
			if m.Next == 0 && old.Next != 0 && f.Matches[old.Next] == nil {
				m.Next = old.Next // a migration may drop the link to an erased match, and the wishes for it
				for seat := range m.Seats {
					m.Seats[seat].WantsRematch = old.Seats[seat].WantsRematch
				}
			}
			if f.hasNewerOwner(t, old) && m.Board == "" {
				m.Board, m.Revision = old.Board, old.Revision // a migration leaves each message one owner
			}
			same(t, id, m, released)
		}
		for community := range f.Top {
			top, err := f.store.Top(ctx, community, 10)
			check(t, err)
			same(t, community, top, f.Top[community])
			settings, err := f.store.Settings(ctx, community)
			check(t, err)
			same(t, community, settings, f.Settings[community])
		}
		for user := range f.Results {
			results, err := f.store.Results(ctx, user, match.Person{})
			check(t, err)
			same(t, user, results, f.Results[user])
			attempt, err := f.store.Attempt(ctx, user, record.DayOf(f.Now))
			check(t, err)
			same(t, user, attempt, f.Attempts[user])
		}
		if _, err := f.store.ChangedBy(ctx, "telegram:-1001000000001:1"); err != nil {
			t.Errorf("the first event: %v", err)
		}
	})
}

func TestAPersonCanBeErasedFromEveryReleasedMatch(t *testing.T) {
	for _, name := range []string{"ann", "cat", "fay"} {
		t.Run(name, func(t *testing.T) {
			onEach(t, func(t *testing.T, f *fixture) {
				who := f.People[name]
				check(t, f.store.Erase(t.Context(), who))
				for id := range f.Matches {
					m, err := f.store.Match(t.Context(), id)
					if errors.Is(err, match.ErrNotFound) {
						continue
					}
					check(t, err)
					for _, trace := range []string{string(who.ID), who.Name, who.Handle} {
						if trace != "" && strings.Contains(fmt.Sprint(m), trace) {
							t.Errorf("%q is left in %+v", trace, m)
						}
					}
				}
			})
		})
	}
}

func (f *fixture) hasNewerOwner(t *testing.T, old match.Match) bool {
	for id := range f.Matches {
		if id > old.ID && old.Board != "" && f.match(t, id).Board == old.Board {
			return true
		}
	}
	return false
}

func TestEachGamesLeaderboardAddsUpToTheReleasedRatings(t *testing.T) {
	onEach(t, func(t *testing.T, f *fixture) {
		for community := range f.Top {
			top, err := f.store.Top(t.Context(), community, 100)
			check(t, err)
			for _, st := range top {
				var sum record.Standing
				for _, kind := range []game.Kind{"lol", "tictactoe", "mastermind"} {
					b, err := f.store.Leaderboard(t.Context(), community, kind, time.Time{}, st.Person.ID, 1)
					check(t, err)
					sum.Wins, sum.Draws, sum.Losses = sum.Wins+b.Own.Wins, sum.Draws+b.Own.Draws, sum.Losses+b.Own.Losses
				}
				if sum.Tally != st.Tally {
					t.Errorf("in %s, %+v has %+v by game", community, st, sum.Tally)
				}
			}
		}
	})
}

func TestAReleasedDatabaseKnowsWhoHasPlayedAndWhen(t *testing.T) {
	onEach(t, func(t *testing.T, f *fixture) {
		var ranked int
		for community := range f.Top {
			top, err := f.store.Top(t.Context(), community, 10)
			check(t, err)
			ranked += len(top)
			for days, want := range map[int]int{-90: len(top), 1: 0} {
				got, err := f.store.Ranking(t.Context(), record.Ranking{Community: community, ActiveSince: f.Now.AddDate(0, 0, days)}, "", 10)
				if err != nil || len(got.Top) != want {
					t.Errorf("in %s, those active since day %d are %v, %v", community, days, got.Top, err)
				}
			}
		}
		if ranked == 0 {
			t.Error("the release has ranked nobody")
		}
	})
}
