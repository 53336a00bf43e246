package storage

import (
	"context"
	"database/sql"

	"lolbot/game/match"
	"lolbot/game/record"
)

var reactionTables = []table{{name: "reactions", people: ofUser, chat: chatColumns{place: "place"}}}

// isReaction spares a newer reaction, which has taken the row.
const isReaction = `match_id = ? AND user_id = ? AND count = ?`

func keyOfReaction(p record.Parcel) []any { return []any{p.ID, string(p.User), p.Version} }

var reactionTopic = topic{
	from: `reactions WHERE place > '' AND place LIKE ?`,
	columns: `match_id, user_id, place, count, NOT EXISTS (
		SELECT 1 FROM boards WHERE boards.match_id = reactions.match_id AND boards.place = reactions.place AND unreachable = 0 AND answers_only = 0)`,
	fields: func(p *record.Parcel) []any { return []any{&p.ID, &p.User, &p.Place.ID, &p.Version, &p.AnswersOnly} },
	claim:  &claim{table: "reactions", key: isReaction, keyOf: keyOfReaction, waiting: `place <> ''`},
	settle: bySteps(func(p record.Parcel, _ match.MessageID) []step {
		return []step{{`UPDATE reactions SET place = '' WHERE ` + isReaction, keyOfReaction(p)}}
	}),
}

// Reactions returns the last that each player of a match has had.
func (s *Store) Reactions(ctx context.Context, id match.ID) (all []record.Reaction, err error) {
	err = s.read(ctx).each(func(rows *sql.Rows) error {
		var r record.Reaction
		err := rows.Scan(&r.To, &r.Word, &r.Count)
		all = append(all, r)
		return err
	}, `SELECT user_id, word, count FROM reactions WHERE match_id = ?`, int64(id))
	return all, err
}

// SaveReaction stores a reaction, to be posted in a place unless that is empty. It
// does nothing if there has been one with that count, or the match is gone.
func (s *Store) SaveReaction(ctx context.Context, id match.ID, r record.Reaction, place match.PlaceID) error {
	return s.write(ctx, func(tx querier) error {
		found, err := tx.exec(`UPDATE matches SET revision = revision + 1 WHERE id = ? AND NOT EXISTS (
			SELECT 1 FROM reactions WHERE match_id = id AND user_id = ? AND count >= ?)`, int64(id), string(r.To), r.Count) // so that its pages are drawn again
		if err == nil && found > 0 {
			_, err = tx.exec(`INSERT INTO reactions (match_id, user_id, word, count, place) VALUES (?, ?, ?, ?, ?)
				ON CONFLICT (match_id, user_id) DO UPDATE SET word = excluded.word, count = excluded.count, place = excluded.place, claimed_until = 0
				WHERE reactions.count < excluded.count`, int64(id), string(r.To), r.Word, r.Count, string(place))
		}
		return err
	})
}
