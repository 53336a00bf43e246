package storage

import (
	"database/sql"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
	"lolbot/game/tournament"
	"lolbot/storage/storagetest"
)

// gathering stores a tournament that Ann hosts, and that she, Bob and Cat have joined.
func gathering(t *testing.T, s *Store, id record.TournamentID, where match.Place) record.Tournament {
	t.Helper()
	cup := record.Tournament{ID: id, Kind: "lol", Clock: time.Minute, Place: where, Host: match.Person{ID: ann.ID, Name: ann.Name}, Deadline: noon.Add(time.Hour)}
	for _, p := range []match.Person{ann, bob, cat} {
		private := match.Place{ID: match.PlaceID(p.ID), Community: match.CommunityID(p.ID)}
		cup.Entrants = append(cup.Entrants, record.Entrant{Guest: match.Guest{Person: match.Person{ID: p.ID, Name: p.Name}, Private: private}})
	}
	check(t, s.SaveTournament(t.Context(), record.Tournament{}, cup))
	return cup
}

// firstRound pairs Ann with Bob, and gives Cat a bye.
func firstRound(cup record.Tournament, id match.ID) (record.Tournament, match.Change) {
	cup.Stage, cup.Version = record.Playing, cup.Version+1
	cup.Pairings = []record.Pairing{
		{Pairing: tournament.Pairing{Round: 1, Players: [2]tournament.Player{0, 1}}, Match: id},
		{Pairing: tournament.Pairing{Round: 1, Players: [2]tournament.Player{2, tournament.Nobody}, Outcome: game.FirstWins, Forfeit: true}},
	}
	duel := between(id, ann, bob)
	duel.Round, duel.Deadline = 1, noon.Add(time.Minute)
	return cup, match.Change{After: duel}
}

func playing(t *testing.T, s *Store) record.Tournament {
	t.Helper()
	before := gathering(t, s, 1, hall)
	cup, duel := firstRound(before, 10)
	check(t, s.SaveTournament(t.Context(), before, cup, duel))
	return cup
}

func loadTournament(t *testing.T, s *Store, id record.TournamentID) record.Tournament {
	t.Helper()
	cup, err := s.Tournament(t.Context(), id)
	check(t, err)
	return cup
}

func TestARoundIsSavedOnceAndWhole(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		before := gathering(t, s, 1, hall)
		insert(t, s, between(9, bob, cat))
		for _, c := range []struct {
			duel match.ID
			want error
		}{{9, match.ErrConflict}, {10, nil}, {11, match.ErrConflict}} { // a duel that fails, a round, and a rival's round
			after, duel := firstRound(before, c.duel)
			if err := s.SaveTournament(t.Context(), before, after, duel); !errors.Is(err, c.want) {
				t.Fatalf("the round with duel %d gave %v", c.duel, err)
			}
		}
		got := loadTournament(t, s, 1)
		want, _ := firstRound(before, 10)
		if want.Deadline = got.Deadline; !reflect.DeepEqual(got, want) || !got.Deadline.Equal(before.Deadline) || count(t, s, "matches") != 2 {
			t.Errorf("got  %+v\nwant %+v", got, want)
		}
	})
}

func TestAPlaceHasOneOpenTournament(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		first := playing(t, s)
		if err := s.SaveTournament(t.Context(), record.Tournament{}, record.Tournament{ID: 2, Place: hall}); !errors.Is(err, match.ErrConflict) {
			t.Errorf("a second one gave %v", err)
		}
		gathering(t, s, 3, match.Place{ID: "test:porch", Community: hall.Community})
		over := first
		over.Stage = record.Decided
		check(t, s.SaveTournament(t.Context(), first, over))
		gathering(t, s, 4, hall)
		if id, err := s.OpenTournament(t.Context(), hall.ID); id != 4 {
			t.Errorf("the open one is %d, %v", id, err)
		}
	})
}

func TestAnOutageIsGivenBackOnce(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		playing(t, s)
		lobby := gathering(t, s, 2, match.Place{ID: "test:porch"})
		check(t, s.NoteServed(t.Context(), "test", noon))
		deadline := load(t, s, 10).Deadline
		for _, c := range []struct{ at, added time.Duration }{
			{4 * time.Second, 0}, {time.Hour + 4*time.Second, time.Hour + outageGrace}, {time.Hour + 4*time.Second, time.Hour + outageGrace},
		} {
			check(t, s.NoteServed(t.Context(), "test", noon.Add(c.at)))
			if added := load(t, s, 10).Deadline.Sub(deadline); added != c.added {
				t.Errorf("after %v the duel has %v more", c.at, added)
			}
		}
		if count(t, s, fmt.Sprint("tournaments WHERE served_at > 0 AND id = ", lobby.ID)) > 0 {
			t.Error("a tournament that is only gathering costs a write every few seconds")
		}
	})
}

// tournamentData returns all the values in the tables of tournaments and seasons.
func tournamentData(t *testing.T, s *Store) string {
	t.Helper()
	var all []string
	for _, table := range []string{"tournaments", "entrants", "pairings", "seasons", "past_ratings"} {
		check(t, s.read(t.Context()).each(func(rows *sql.Rows) error {
			columns, err := rows.Columns()
			values, pointers := make([]string, len(columns)), make([]any, len(columns))
			for i := range values {
				pointers[i] = &values[i]
			}
			err = errors.Join(err, rows.Scan(pointers...))
			all = append(all, strings.Join(values, " "))
			return err
		}, `SELECT * FROM `+table))
	}
	slices.Sort(all)
	return strings.Join(all, "\n")
}

// withAPast stores a season that has ended, and a tournament that is playing.
func withAPast(t *testing.T, s *Store) {
	t.Helper()
	insert(t, s, finished(between(5, ann, bob), game.FirstWins))
	check(t, s.EndSeason(t.Context(), hall.Community, 1, noon))
	playing(t, s)
}

func TestErasingLeavesNothingInTournamentsOrSeasons(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		withAPast(t, s)
		gathering(t, s, 2, match.Place{ID: "test:porch"})
		before := gathering(t, s, 3, match.Place{ID: "test:attic"})
		won, _ := firstRound(before, 11)
		won.Stage, won.Entrants = record.Decided, slices.Clone(won.Entrants)
		won.Entrants[0].Champion = true
		check(t, s.SaveTournament(t.Context(), before, won))
		stale := loadTournament(t, s, 1)

		check(t, s.Erase(t.Context(), ann))
		if data := tournamentData(t, s); strings.Contains(strings.ToLower(data), "ann") || !strings.Contains(data, bob.Name) {
			t.Errorf("the tables hold\n%s", data)
		}
		if running, lobby := loadTournament(t, s, 1), loadTournament(t, s, 2); !running.Entrants[0].Withdrawn || len(lobby.Entrants) != 2 {
			t.Errorf("she still plays in %+v or %+v", running, lobby)
		}
		if loadTournament(t, s, 3).Entrants[0].Withdrawn {
			t.Error("the places in a finished tournament have changed")
		}
		if err := s.SaveTournament(t.Context(), stale, stale); !errors.Is(err, match.ErrConflict) {
			t.Errorf("a save that would bring her back gave %v", err)
		}
	})
}

func TestACopyHoldsTournamentsAndSeasons(t *testing.T) {
	file, url := storagetest.SQLite(t), storagetest.Postgres(t)
	from := open(t, file)
	withAPast(t, from)
	_, err := Copy(t.Context(), file, url)
	check(t, err)
	if got, want := tournamentData(t, open(t, url)), tournamentData(t, from); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestTournamentsAndSeasonsMoveWithTheirGroup(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		withAPast(t, s)
		_, err := s.NoteTournamentPosted(t.Context(), 1, "#1", 1)
		check(t, err)
		to := match.Place{ID: "test:palace", Community: "test:palace"}
		check(t, s.MoveCommunity(t.Context(), hall, to))
		due, err := s.ClaimTournaments(t.Context(), "test", noon)
		check(t, err)
		if cup := loadTournament(t, s, 1); cup.Place != to || cup.Message != "" || len(due) != 1 {
			t.Errorf("%v are due, and the tournament is %+v", due, cup)
		}
		season, err := s.Season(t.Context(), to.Community)
		check(t, err)
		past, err := s.PastStandings(t.Context(), to.Community, 1)
		if data := tournamentData(t, s); season != 2 || len(past) != 2 || strings.Contains(data, string(hall.Community)) {
			t.Errorf("season %d follows %v, %v in\n%s", season, past, err, data)
		}
	})
}
