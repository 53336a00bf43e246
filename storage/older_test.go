package storage

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
)

func dueBoardsOf(t *testing.T, s *Store) (ids []match.ID) {
	t.Helper()
	due, err := s.Claim(t.Context(), record.Boards, "test", noon.Add(time.Hour), 10)
	check(t, err)
	for _, p := range due {
		ids = append(ids, match.ID(p.ID))
	}
	return ids
}

// insertAsFormat1 leaves the match without a row in boards.
func insertAsFormat1(t *testing.T, s *Store, id match.ID) {
	m := between(id, ann, bob)
	m.Board = match.MessageID(fmt.Sprint("test:", id))
	check(t, s.Save(t.Context(), match.EventID(m.Board), match.Change{After: m}))
	check(t, s.writeSteps(t.Context(), []step{{`DELETE FROM boards WHERE match_id = ?`, []any{int64(id)}}}))
}

func TestAGameOfFormat1GetsItsBoardAtItsNextChangeOrTheNextStart(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		insertAsFormat1(t, s, 1)
		insertAsFormat1(t, s, 2)
		check(t, s.Save(t.Context(), "", moved(load(t, s, 1), "1L")))
		if due := dueBoardsOf(t, s); !slices.Equal(due, []match.ID{1}) {
			t.Errorf("after a move, %v are due", due)
		}
		check(t, s.MendBoards(t.Context()))
		if due := dueBoardsOf(t, s); !slices.Equal(due, []match.ID{2}) {
			t.Errorf("after a start, %v are due", due)
		}
	})
}

func TestWhatFormat8QueuesIsDue(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		insertAsFormat1(t, s, 1)
		check(t, s.writeSteps(t.Context(), []step{
			{`INSERT INTO boards (match_id, place, community, message, wanted) VALUES (1, 'test:hall', 'test:club', 'test:1', 0)`, nil},
			{`INSERT INTO calls (match_id, user_id, place, reason, version) VALUES (1, 'test:bob', 'test:hall', 1, 0)`, nil},
			{`INSERT INTO pings (message, match_id, user_id, place, spent) VALUES ('test:2', 1, 'test:ann', 'test:hall', 1)`, nil},
			{`INSERT INTO subscriptions (community, user_id, place, hour, language, next_at, last_day) VALUES ('test:club', '', 'test:hall', 1, '', 1, 0)`, nil},
		}))
		for _, topic := range []record.Topic{record.Boards, record.Pings, record.SpentPings, record.DailyMessages} {
			if due, err := s.Claim(t.Context(), topic, "test", noon, 10); err != nil || len(due) != 1 {
				t.Errorf("%s: %v, %v", topic, due, err)
			}
		}
	})
}

func TestAMessageThatFormat8GaveTwoOwnersKeepsTheNewer(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		older, newer := finished(between(1, ann, bob), game.Draw), between(2, ann, bob)
		older.Board, newer.Board = "test:1", "test:2"
		insert(t, s, older, newer)
		check(t, s.writeSteps(t.Context(), []step{{`UPDATE matches SET board = 'test:1'`, nil}, {`UPDATE boards SET message = 'test:1'`, nil}}))
		_, err := s.NoteDeliveries(t.Context(), []match.Delivery{{BoardID: match.BoardID{Match: 1, Place: hall.ID}, Message: "test:1", At: noon}})
		check(t, err)
		if due := dueBoardsOf(t, s); load(t, s, 1).Board != "" || !slices.Equal(due, []match.ID{2}) {
			t.Errorf("the older holds %q, and %v are due", load(t, s, 1).Board, due)
		}
	})
}
