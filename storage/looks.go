package storage

import (
	"cmp"
	"context"
	"slices"
	"time"

	"lolbot/game/record"
)

var lookTables = []table{{name: "looks", people: ofUser}}

// NoteLooks records that some looks have ended, and that others last until a time. It forgets those that have run out.
func (s *Store) NoteLooks(ctx context.Context, ended, open []record.Look, now, until time.Time) error {
	steps := []step{{`DELETE FROM looks WHERE ends_at <= ?`, []any{micros(now)}}}
	byKey := func(a, b record.Look) int { return cmp.Or(cmp.Compare(a.User, b.User), cmp.Compare(a.Match, b.Match)) }
	for _, l := range slices.SortedFunc(slices.Values(ended), byKey) {
		steps = append(steps, step{`DELETE FROM looks WHERE user_id = ? AND match_id = ?`, []any{string(l.User), int64(l.Match)}})
	}
	for _, l := range slices.SortedFunc(slices.Values(open), byKey) {
		steps = append(steps, step{`INSERT INTO looks (user_id, match_id, ends_at) VALUES (?, ?, ?)
			ON CONFLICT (user_id, match_id) DO UPDATE SET ends_at = excluded.ends_at`, []any{string(l.User), int64(l.Match), micros(until)}})
	}
	return s.writeSteps(ctx, steps)
}

// IsLooking reports what [Store.NoteLooks] has recorded.
func (s *Store) IsLooking(ctx context.Context, l record.Look, now time.Time) (looking bool, err error) {
	err = s.read(ctx).each(into(&looking), `SELECT 1 FROM looks WHERE user_id = ? AND match_id = ? AND ends_at > ?`, string(l.User), int64(l.Match), micros(now))
	return looking, err
}
