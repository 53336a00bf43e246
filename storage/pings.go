package storage

import (
	"context"
	"database/sql"

	"lolbot/game/match"
)

// NotePing records the message that called a player to a match at some time. It
// is spent once they have acted, the match has ended, or a newer one has called them.
func (s *Store) NotePing(ctx context.Context, ping match.Delivery, who match.UserID) error {
	id, user, at := int64(ping.Match), string(who), micros(ping.At)
	return s.writeSteps(ctx, []step{
		{`UPDATE pings SET spent = 1 WHERE match_id = ? AND user_id = ?`, []any{id, user}},
		{`INSERT INTO pings (message, match_id, user_id, place, spent)
			SELECT ?, id, ?, ?, CASE WHEN first_user = ? AND first_touched > ? OR second_user = ? AND second_touched > ?
				OR phase = 2 AND version > ? THEN 1 ELSE 0 END
			FROM matches WHERE id = ? ON CONFLICT DO NOTHING`,
			[]any{string(ping.Message), user, string(ping.Place), user, at, user, at, ping.Version, id}},
	})
}

// spendPings marks the pings that a change has made needless.
func spendPings(tx querier, c match.Change) error {
	if c.Before.ID == 0 || c.After.Solo() {
		return nil
	}
	ended := c.After.Phase == match.Finished && c.Before.Phase != match.Finished
	for seat, player := range c.After.Seats {
		if ended || player.Touched.After(c.Before.Seats[seat].Touched) {
			if _, err := tx.exec(`UPDATE pings SET spent = 1 WHERE match_id = ? AND user_id = ?`, int64(c.After.ID), string(player.ID)); err != nil {
				return err
			}
		}
	}
	return nil
}

// TakeSpentPings returns some of a platform's spent pings, each to just one process.
func (s *Store) TakeSpentPings(ctx context.Context, platform match.Platform) ([]match.Delivery, error) {
	return take(ctx, s, `SELECT message FROM pings WHERE spent = 1 AND place LIKE ? LIMIT 3`, func(some string) string {
		return `DELETE FROM pings WHERE message IN (` + some + `) RETURNING message, place,
			COALESCE((SELECT answers_only FROM boards WHERE boards.match_id = pings.match_id AND boards.place = pings.place), 0)`
	}, func(rows *sql.Rows) (ping match.Delivery, _ bool, err error) {
		err = rows.Scan(&ping.Message, &ping.Place, &ping.AnswersOnly)
		return ping, true, err
	}, string(platform)+":%")
}
