package storage

import (
	"context"
	"slices"
	"time"

	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
)

// SaveTournament stores a change to a tournament together with those to its duels,
// or nothing. Before is zero for a new one. It returns [match.ErrConflict] if any
// of them has changed since, or the place has another tournament.
func (s *Store) SaveTournament(ctx context.Context, before, after record.Tournament, duels ...match.Change) error {
	return s.write(ctx, func(tx querier) (err error) {
		var saved int64
		if before.ID == 0 {
			saved, err = tx.exec(`INSERT INTO tournaments (id, kind, clock, place, community, host, host_name, language, deadline, schedule, stage, version, claimed_until)
				VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING`,
				int64(after.ID), string(after.Kind), after.Clock.Microseconds(), string(after.Place.ID), string(after.Place.Community),
				string(after.Host.ID), after.Host.Name, string(after.Language), micros(after.Deadline), int64(after.Schedule), int64(after.Stage), after.Version, micros(after.Claim))
		} else {
			saved, err = tx.exec(`UPDATE tournaments SET kind = ?, clock = ?, host = ?, host_name = ?, deadline = ?, schedule = ?, stage = ?, version = ?,
				claimed_until = CASE WHEN claimed_until < ? THEN ? ELSE claimed_until END,
				served_at = CASE WHEN stage = 0 THEN ? ELSE served_at END WHERE id = ? AND version = ?`,
				string(after.Kind), after.Clock.Microseconds(), string(after.Host.ID), after.Host.Name, micros(after.Deadline), int64(after.Schedule), int64(after.Stage), after.Version,
				micros(after.Claim), micros(after.Claim), micros(after.Claim), int64(after.ID), before.Version)
		}
		if err != nil {
			return err
		} else if saved == 0 {
			return match.ErrConflict
		}
		for _, c := range duels {
			if err := saveChange(tx, c); err != nil {
				return err
			}
		}
		return tx.run(slices.Concat(entrantSteps(before, after), pairingSteps(before, after), outsiderSteps(before, after),
			letterSteps(before, after), noteNewcomers(before, after)))
	})
}

func entrantSteps(before, after record.Tournament) []step {
	if slices.Equal(before.Entrants, after.Entrants) {
		return nil
	}
	steps := []step{{`DELETE FROM entrants WHERE tournament_id = ?`, []any{int64(after.ID)}}}
	for number, e := range after.Entrants {
		steps = append(steps, step{`INSERT INTO entrants VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`, []any{
			int64(after.ID), number, string(e.ID), e.Name, string(e.Private.ID), string(e.Private.Community), e.Timeouts, bit(e.Withdrawn), bit(e.Champion),
		}})
	}
	return steps
}

func pairingSteps(before, after record.Tournament) (steps []step) {
	for number, p := range after.Pairings {
		if number < len(before.Pairings) && before.Pairings[number] == p {
			continue
		}
		steps = append(steps, step{`INSERT INTO pairings VALUES (?, ?, ?, ?, ?, ?, ?, ?)
			ON CONFLICT (tournament_id, number) DO UPDATE SET outcome = excluded.outcome`, []any{
			int64(after.ID), number, p.Round, int64(p.Players[game.First]), int64(p.Players[game.Second]), int64(p.Outcome), int64(p.Match), bit(p.Match == 0),
		}})
	}
	return steps
}

func outsiderSteps(before, after record.Tournament) []step {
	if slices.Equal(before.Pending, after.Pending) && slices.Equal(before.Removed, after.Removed) {
		return nil
	}
	outsiders := slices.Clone(after.Pending)
	for _, user := range after.Removed {
		outsiders = append(outsiders, match.Person{ID: user})
	}
	steps := []step{{`DELETE FROM outsiders WHERE tournament_id = ?`, []any{int64(after.ID)}}}
	for number, who := range outsiders {
		steps = append(steps, step{`INSERT INTO outsiders (tournament_id, number, user_id, name, removed) VALUES (?, ?, ?, ?, ?)`,
			[]any{int64(after.ID), number, string(who.ID), who.Name, bit(number >= len(after.Pending))}})
	}
	return steps
}

// noteNewcomers makes members of those who have just asked to join.
func noteNewcomers(before, after record.Tournament) (steps []step) {
	newcomers := slices.DeleteFunc(slices.Clone(after.Pending), func(who match.Person) bool { return slices.Contains(before.Pending, who) })
	for _, e := range after.Entrants[min(len(before.Entrants), len(after.Entrants)):] {
		newcomers = append(newcomers, e.Person)
	}
	for _, who := range newcomers {
		steps = append(steps, noteMember(after.Place.Community, who, time.Time{}))
	}
	return steps
}
