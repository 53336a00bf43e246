package storage

import (
	"context"

	"lolbot/game/match"
	"lolbot/game/record"
)

var practiceTables = []table{{name: "practice", people: ofUser}}

// Practice returns how far a person has got with the practice puzzles.
func (s *Store) Practice(ctx context.Context, user match.UserID) (p record.Practice, err error) {
	err = s.read(ctx).each(into(&p.Done, &p.Skill, &p.Seed, &p.Missed), `SELECT done, skill, seed, missed FROM practice WHERE user_id = ?`, string(user))
	return p, err
}

// SavePractice replaces that, unless the person has got beyond the puzzle that they were at.
func (s *Store) SavePractice(ctx context.Context, user match.UserID, at int, p record.Practice) error {
	saved, err := s.writeOne(ctx, `INSERT INTO practice (user_id, done, skill, seed, missed) VALUES (?, ?, ?, ?, ?)
		ON CONFLICT (user_id) DO UPDATE SET done = excluded.done, skill = excluded.skill, seed = excluded.seed, missed = excluded.missed
		WHERE practice.done = ?`, string(user), p.Done, p.Skill, p.Seed, bit(p.Missed), at)
	if err == nil && !saved {
		return match.ErrStale
	}
	return err
}
