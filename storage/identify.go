package storage

import (
	"cmp"
	"context"
	"database/sql"
	"slices"

	"lolbot/game/match"
)

// Identify returns each way in which someone is stored under like's ID or, if that is empty, its handle.
// Present names come first. It may read whole tables, so it is not for a player's request.
func (s *Store) Identify(ctx context.Context, like match.Person) (found []match.Person, err error) {
	value := cmp.Or(string(like.ID), like.Handle)
	if s.reader == nil || value == "" {
		return nil, nil
	}
	gather := func(rows *sql.Rows) error {
		var who match.Person
		err := rows.Scan(&who.ID, &who.Name, &who.Handle)
		if who.ID != match.Forgotten && !slices.Contains(found, who) {
			found = append(found, who)
		}
		return err
	}
	for _, t := range slices.Backward(tables) { // matches come late, since a finished one keeps an old name
		for _, p := range t.people {
			name, handle, where := cmp.Or(p.name, `''`), cmp.Or(p.handle, `''`), p.is()
			if like.ID == "" {
				where = handle + ` = ?`
			}
			query := `SELECT DISTINCT ` + p.id + `, ` + name + `, ` + handle + ` FROM ` + t.name + ` WHERE ` + where
			if err := s.read(ctx).unbound().each(gather, query, value); err != nil {
				return nil, err
			}
		}
	}
	return found, nil
}
