package storage

import (
	"context"

	"lolbot/game/match"
	"lolbot/game/record"
)

// A ping waits in calls until it is settled. Once it has been posted, it is in pings until it is deleted.
var pingTables = []table{
	{name: "calls", people: ofUser, chat: chatColumns{place: "place"}},
	{
		name: "pings", people: ofUser, chat: chatColumns{place: "place"},
		// A ping in a shared place names them, so it is left to be taken down.
		beforeErase: func(tx querier, who match.Person) error {
			_, err := tx.exec(`UPDATE pings SET spent = 1, user_id = '' WHERE user_id = ?
				AND EXISTS (SELECT 1 FROM boards WHERE boards.match_id = pings.match_id AND boards.place = pings.place)`, string(who.ID))
			return err
		},
	},
}

var pingTopic = topic{
	from: `calls WHERE place LIKE ?`,
	columns: `match_id, user_id, place, version, reason, doubtful,
		NOT EXISTS (SELECT 1 FROM boards WHERE boards.match_id = calls.match_id AND boards.place = calls.place AND unreachable = 0 AND answers_only = 0)`,
	fields: func(p *record.Parcel) []any {
		return []any{&p.ID, &p.User, &p.Place.ID, &p.Version, &p.Reason, &p.Doubtful, &p.AnswersOnly}
	},
	claim: &claim{table: "calls", key: isPing, keyOf: keyOfPing, waiting: `true`, also: `, doubtful = 1`, doubts: true},
	settle: bySteps(func(p record.Parcel, delivered match.MessageID) (steps []step) {
		if delivered != "" {
			steps = notePing(p, delivered)
		}
		return append(steps, step{`DELETE FROM calls WHERE ` + isPing, keyOfPing(p)})
	}),
}

// isPing spares a newer ping, which has taken the row.
const isPing = `match_id = ? AND user_id = ? AND version = ? AND reason = ?`

func keyOfPing(p record.Parcel) []any { return []any{p.ID, string(p.User), p.Version, int64(p.Reason)} }

func callOf(p record.Parcel) match.Call {
	return match.Call{BoardID: match.BoardID{Match: match.ID(p.ID), Place: p.Place.ID}, Who: p.User, Reason: p.Reason, Version: p.Version}
}

// QueueCall leaves a ping for the process that serves its place. It replaces one for that player that is still waiting.
func (s *Store) QueueCall(ctx context.Context, c match.Call) error {
	return s.write(ctx, func(tx querier) error { return queuePing(tx, c, match.Claim{}) })
}

// queuePing replaces any for that player that is still waiting. One in the place of a claim is claimed too.
func queuePing(tx querier, c match.Call, claim match.Claim) error {
	var until int64
	if claim.Place == c.Place {
		until = micros(claim.Until)
	}
	_, err := tx.exec(`INSERT INTO calls (match_id, user_id, place, reason, version, claimed_until, doubtful) VALUES (?, ?, ?, ?, ?, ?, ?)
		ON CONFLICT (match_id, user_id) DO UPDATE SET place = excluded.place, reason = excluded.reason, version = excluded.version,
			claimed_until = excluded.claimed_until, doubtful = excluded.doubtful`,
		int64(c.Match), string(c.Who), string(c.Place), int64(c.Reason), c.Version, until, bit(until != 0))
	return err
}

// notePing records the message of a ping. It is spent once its player has acted,
// the match has ended, or a newer ping has come.
func notePing(p record.Parcel, message match.MessageID) []step {
	user, at := string(p.User), micros(p.At)
	return []step{
		{`UPDATE pings SET spent = 1 WHERE match_id = ? AND user_id = ?`, []any{p.ID, user}},
		{`INSERT INTO pings (message, match_id, user_id, place, spent)
			SELECT ?, id, ?, ?, CASE WHEN first_user = ? AND first_touched > ? OR second_user = ? AND second_touched > ?
				OR phase = 2 AND version > ? THEN 1 ELSE 0 END
			FROM matches WHERE id = ? ON CONFLICT DO NOTHING`,
			[]any{string(message), user, string(p.Place.ID), user, at, user, at, p.Version, p.ID}},
	}
}

// spendPings marks the pings that a change has made needless.
func spendPings(tx querier, c match.Change) error {
	if c.Before.ID == 0 || c.After.Solo() {
		return nil
	}
	ended := c.After.Phase == match.Finished && c.Before.Phase != match.Finished
	offerEnded := c.After.OfferEnds.IsZero() && !c.Before.OfferEnds.IsZero()
	for seat, player := range c.After.Seats {
		if ended || offerEnded || player.Touched.After(c.Before.Seats[seat].Touched) {
			if _, err := tx.exec(`UPDATE pings SET spent = 1 WHERE match_id = ? AND user_id = ?`, int64(c.After.ID), string(player.ID)); err != nil {
				return err
			}
		}
	}
	return nil
}

var spentPingTopic = topic{
	from:    `pings WHERE spent = 1 AND place LIKE ?`,
	columns: `message, place, COALESCE((SELECT answers_only FROM boards WHERE boards.match_id = pings.match_id AND boards.place = pings.place), 0)`,
	fields:  func(p *record.Parcel) []any { return []any{&p.Message, &p.Place.ID, &p.AnswersOnly} },
	claim:   &claim{table: "pings", key: `message = ?`, keyOf: func(p record.Parcel) []any { return []any{string(p.Message)} }, waiting: `spent = 1`},
	settle: bySteps(func(p record.Parcel, _ match.MessageID) []step {
		return []step{{`DELETE FROM pings WHERE message = ?`, []any{string(p.Message)}}}
	}),
}
