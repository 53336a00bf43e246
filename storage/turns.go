package storage

import (
	"lolbot/game/match"
	"lolbot/game/record"
)

const (
	placeOfTurn = `CASE WHEN turn_place = '' THEN matches.place ELSE turn_place END`
	// seenTurn takes a pattern. A turn belongs to the platform of the player to move,
	// and neither expires nor is reminded of before it has been shown.
	seenTurn = placeOfTurn + ` LIKE ? AND NOT ` + turnUnseen
)

var overdueTurnTopic = topic{
	from: `matches WHERE deadline > 0 AND ` + seenTurn, dueAt: `deadline`,
	columns: `id`, fields: onlyID,
}

var oldOfferTopic = topic{
	from: `matches WHERE offer_ends > 0 AND place LIKE ?`, dueAt: `offer_ends`,
	columns: `id`, fields: onlyID,
}

// A short turn is settled with its player and their place filled in, if it has one to ping.
// It waits for the pings that are on their way there, since an outage can leave any number.
// Format 1 ends a match without clearing its remind_at.
var shortTurnTopic = topic{
	from:    `matches WHERE remind_at > 0 AND deadline > 0 AND ` + seenTurn + ` AND ` + placeOfTurn + ` NOT IN (SELECT place FROM calls)`,
	dueAt:   `remind_at`,
	columns: `id, version`, fields: func(p *record.Parcel) []any { return []any{&p.ID, &p.Version} },
	settle: func(tx querier, p record.Parcel, _ match.MessageID) (match.MessageID, error) {
		first, err := tx.exec(`UPDATE matches SET remind_at = 0, revision = revision + 1 WHERE id = ? AND version = ? AND remind_at > 0`, p.ID, p.Version)
		if err != nil || first == 0 || p.User == "" {
			return "", err
		}
		return "", queuePing(tx, callOf(p), match.Claim{})
	},
}

func onlyID(p *record.Parcel) []any { return []any{&p.ID} }
