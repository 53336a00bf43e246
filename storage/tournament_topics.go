package storage

import (
	"fmt"
	"slices"
	"time"

	"lolbot/game/match"
	"lolbot/game/record"
)

// duelBoardLife is how long a finished duel stays in a shared place.
const duelBoardLife = 30 * time.Second

var tournamentTopic = topic{
	from:    `tournaments WHERE shown < version AND place LIKE ?`,
	columns: `id`, fields: onlyID,
	claim:  &claim{table: "tournaments", key: `id = ?`, keyOf: func(p record.Parcel) []any { return []any{p.ID} }, waiting: `shown < version`},
	settle: settleTournament,
}

// settleTournament makes a new post the tournament's message. After a refusal, it waits for the next change.
func settleTournament(tx querier, p record.Parcel, delivered match.MessageID) (replaced match.MessageID, err error) {
	if delivered == "" || delivered == p.Message {
		message := string(p.Message)
		_, err := tx.exec(`UPDATE tournaments SET message = CASE WHEN message = '' THEN ? ELSE message END, shown = ?
			WHERE id = ? AND (? IN ('', message) OR message = '')`, message, p.Version, p.ID, message)
		return "", err
	}
	if err := tx.each(into(&replaced), `UPDATE tournaments SET shown = ? WHERE id = ? RETURNING message`, p.Version, p.ID); err != nil {
		return "", err
	}
	_, err = tx.exec(`UPDATE tournaments SET message = ? WHERE id = ?`, string(delivered), p.ID)
	return replaced, err
}

// letterSteps writes to the private chat of each player who has one, when a start is
// announced and at the end. The others hear of the start in the tournament's place.
func letterSteps(before, after record.Tournament) (steps []step) {
	announced := after.Schedule == record.Announced && before.Schedule != record.Announced
	if ended := after.Stage > record.Playing && before.Stage <= record.Playing; !announced && !ended {
		return nil
	}
	to := map[match.UserID]match.PlaceID{}
	for _, e := range after.Entrants {
		if e.Private.ID != "" && !slices.Contains(after.Removed, e.ID) {
			to[e.ID] = e.Private.ID
		} else if announced {
			to[""] = after.Place.ID
		}
	}
	for user, place := range to {
		steps = append(steps, step{`INSERT INTO letters (tournament_id, user_id, place, version) VALUES (?, ?, ?, ?)
			ON CONFLICT (tournament_id, user_id) DO UPDATE SET version = excluded.version, claimed_until = 0, doubtful = 0`,
			[]any{int64(after.ID), string(user), string(place), after.Version}})
	}
	return steps
}

// isLetter spares a newer letter, which has taken the row.
const isLetter = `tournament_id = ? AND user_id = ? AND version = ?`

func keyOfLetter(p record.Parcel) []any { return []any{p.ID, string(p.User), p.Version} }

// A letter to the tournament's place becomes its message, so it leaves nothing to clear away.
var letterTopic = topic{
	from:    `letters WHERE place LIKE ?`,
	columns: `tournament_id, user_id, place, version, doubtful`,
	fields:  func(p *record.Parcel) []any { return []any{&p.ID, &p.User, &p.Place.ID, &p.Version, &p.Doubtful} },
	claim:   &claim{table: "letters", key: isLetter, keyOf: keyOfLetter, waiting: `true`, also: `, doubtful = 1`, doubts: true},
	settle: func(tx querier, p record.Parcel, delivered match.MessageID) (replaced match.MessageID, err error) {
		if p.User == "" && delivered != "" {
			replaced, err = settleTournament(tx, p, delivered)
		}
		if err == nil {
			_, err = tx.exec(`DELETE FROM letters WHERE `+isLetter, keyOfLetter(p)...)
		}
		return replaced, err
	},
}

// A round is due when a duel has ended that its tournament has not noted. Before
// the start, it is due at the deadline, or when that is to be announced.
var roundTopic = topic{
	from: `tournaments AS t WHERE stage < 2 AND place LIKE ? AND (stage = 0 OR EXISTS (
		SELECT 1 FROM pairings WHERE tournament_id = t.id AND outcome = 0 AND NOT EXISTS (SELECT 1 FROM matches WHERE id = match_id AND phase = 1)))`,
	dueAt:   fmt.Sprint(`CASE WHEN stage <> 0 THEN 0 WHEN schedule = 1 THEN deadline - `, record.AnnounceAhead.Microseconds(), ` ELSE deadline END`),
	columns: `id`, fields: onlyID,
}

const sharedBoards = `FROM boards WHERE boards.match_id = id AND boards.owner = ''`

// The shared boards of an old duel are given up, and then deleted as spent pings are.
var oldDuelTopic = topic{
	from:    `pairings JOIN matches ON id = match_id WHERE swept = 0 AND phase = 2 AND place LIKE ? AND NOT EXISTS (SELECT 1 ` + sharedBoards + ` AND ` + isDue + `)`,
	dueAt:   fmt.Sprint(`(SELECT COALESCE(MAX(shown_at), 0) + `, duelBoardLife.Microseconds(), ` `+sharedBoards+`)`),
	columns: `id`, fields: onlyID,
	settle: bySteps(func(p record.Parcel, _ match.MessageID) []step {
		const shared = `match_id = ? AND owner = '' AND message <> '' AND wanted >= 0`
		id := []any{p.ID}
		return []step{
			{`UPDATE matches SET board = '', revision = revision + 1 WHERE id = ?`, id},
			{`INSERT INTO pings (message, match_id, user_id, place, spent) SELECT message, match_id, '', place, 1 FROM boards
				WHERE ` + shared + ` ON CONFLICT DO NOTHING`, id},
			{`UPDATE boards SET message = '', wanted = -1 WHERE ` + shared, id},
			{`UPDATE pairings SET swept = 1 WHERE match_id = ? AND swept = 0`, id},
		}
	}),
}
