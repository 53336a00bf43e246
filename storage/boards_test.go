package storage

import (
	"fmt"
	"sync"
	"testing"
	"time"

	"lolbot/game"
	"lolbot/game/match"
)

const turn = time.Hour

// posted returns a match between people, whose turn began at noon on a message of its own.
func posted(id match.ID) match.Match {
	m := between(id, ann, bob)
	m.Board, m.Deadline = match.MessageID(fmt.Sprint("test:", id)), noon.Add(turn)
	return m
}

func boardOf(m match.Match) match.BoardID { return match.BoardID{Match: m.ID, Place: m.Place.ID} }

func deliver(t *testing.T, s *Store, m match.Match, at time.Time) (strays int) {
	t.Helper()
	found, err := s.NoteDeliveries(t.Context(), []match.Delivery{{BoardID: boardOf(m), Message: m.Board, Version: m.Version, At: at, Timed: true}})
	check(t, err)
	return len(found)
}

func expectClaims(t *testing.T, s *Store, when string, now time.Time, want int) {
	t.Helper()
	due, err := s.ClaimBoards(t.Context(), "test", now, 3)
	if check(t, err); len(due) != want {
		t.Fatalf("%s, got %+v, want %d boards", when, due, want)
	}
}

func expectOverdue(t *testing.T, s *Store, when string, now time.Time, want int) {
	t.Helper()
	overdue, err := s.OverdueAndSeen(t.Context(), "test", now)
	if check(t, err); len(overdue) != want {
		t.Fatalf("%s, %d matches are overdue, want %d", when, len(overdue), want)
	}
}

func TestEachDueBoardGoesToOneProcess(t *testing.T) {
	onEachSource(t, func(t *testing.T, source string) {
		const boards = 40
		processes := []*Store{open(t, source), open(t, source)}
		for id := range match.ID(boards) {
			insert(t, processes[0], posted(1+id))
		}
		for round := range 10 { // in each, the claims of the one before have run out
			var claiming sync.WaitGroup
			var got [2][]match.DueBoard
			var errs [2]error
			for i, s := range processes {
				claiming.Go(func() {
					got[i], errs[i] = s.ClaimBoards(t.Context(), "test", noon.Add(time.Duration(round)*match.ClaimTime), 0)
				})
			}
			claiming.Wait()
			distinct := map[match.BoardID]bool{}
			for i := range got {
				check(t, errs[i])
				for _, b := range got[i] {
					distinct[b.BoardID] = true
				}
			}
			if len(distinct) != boards || len(got[0])+len(got[1]) != boards {
				t.Fatalf("the processes got %d and %d, of %d different boards", len(got[0]), len(got[1]), len(distinct))
			}
		}
	})
}

func TestAClaimLastsWhileItIsRenewed(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		m, foreign := posted(1), posted(2)
		foreign.Place.ID = "other:hall"
		m.Claim = match.Claim{Place: hall.ID, Until: noon.Add(match.ClaimTime)}
		insert(t, s, m, foreign)
		expectClaims(t, s, "while its maker has it", noon, 0)
		check(t, s.RenewClaims(t.Context(), []match.BoardID{boardOf(m)}, noon.Add(match.ClaimTime)))
		expectClaims(t, s, "after a renewal", noon.Add(match.ClaimTime), 0)
		expectClaims(t, s, "once that has run out", noon.Add(2*match.ClaimTime), 1)
		check(t, s.Save(t.Context(), "", moved(load(t, s, 1), "1O")))
		expectClaims(t, s, "with a claim on an older version", noon.Add(2*match.ClaimTime), 1)
	})
}

func TestTheLastDeliveryCounts(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		at := func(minute time.Duration) time.Time { return noon.Add(minute * time.Minute) }
		c := moved(posted(1), "1O")
		insert(t, s, c.Before)
		check(t, s.Save(t.Context(), "", c))
		deliver(t, s, c.After, at(2))
		expectClaims(t, s, "after the delivery", at(2), 0)
		deliver(t, s, c.Before, at(1))
		expectClaims(t, s, "after late news of an earlier delivery", at(3), 0)
		deliver(t, s, c.Before, at(4))
		expectClaims(t, s, "after an old version landed last", at(4), 1)

		retired := c.After
		retired.Board = "test:retired"
		if deliver(t, s, retired, at(5)) != 1 {
			t.Error("a delivery to a message that is not the board is no stray")
		}
		expectClaims(t, s, "after a stray", at(5), 1)
		check(t, s.NoteUnreachable(t.Context(), boardOf(c.After)))
		expectClaims(t, s, "after a refusal", at(6), 0)
	})
}

func TestOnlyATurnsFirstDeliveryStartsItsClock(t *testing.T) {
	late := noon.Add(10 * turn)
	for name, c := range map[string]struct {
		refused    bool
		deliveries []time.Time
		starts     time.Time
	}{
		"prompt":  {false, []time.Time{noon.Add(time.Second), noon.Add(time.Minute)}, noon},
		"late":    {false, []time.Time{late, late.Add(time.Minute)}, late},
		"refused": {true, nil, noon},
		"asked":   {true, []time.Time{noon.Add(time.Minute)}, noon},
	} {
		t.Run(name, func(t *testing.T) {
			onEach(t, func(t *testing.T, s *Store) {
				m := posted(1)
				insert(t, s, m)
				expectOverdue(t, s, "before any delivery", late, 0)
				if c.refused {
					check(t, s.NoteUnreachable(t.Context(), boardOf(m)))
				}
				for _, at := range c.deliveries {
					deliver(t, s, m, at)
				}
				expectOverdue(t, s, "just before the end", c.starts.Add(turn-time.Microsecond), 0)
				expectOverdue(t, s, "at the end", c.starts.Add(turn), 1)
			})
		})
	}
}

func TestExpiriesAreClaimedAFewAtATimeAndOneInAPlace(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		for id := range match.ID(8) {
			m := finished(posted(1+id), game.Undecided)
			m.Ending, m.Place.ID = match.Lapsed, match.PlaceID(fmt.Sprint("test:", id%4))
			insert(t, s, m)
		}
		insert(t, s, posted(9))
		expectClaims(t, s, "with a live board", noon, 1+3)
		expectClaims(t, s, "with one place left", noon, 1)
		expectClaims(t, s, "with one on its way in each place", noon, 0)
	})
}
