package storage

import (
	"cmp"
	"context"
	"database/sql"
	"slices"
	"time"

	"lolbot/game/match"
	"lolbot/game/record"
)

const (
	// lateAfter is the delay from which a delivery, and not the move, starts a turn's clock.
	lateAfter = 2 * time.Second
	// crossingTime is how near two processes' deliveries may be for either to have landed last.
	crossingTime = time.Second
)

const (
	dueBoards    = `boards JOIN matches ON id = match_id WHERE ` + isDue + ` AND boards.place LIKE ?`
	onlyOverdue  = `(ending IN (3, 4) OR shown = ` + shownButDeadline + ` AND seen = wanted)`
	boardColumns = `match_id, boards.place, message, answers_only, ` + startsClock + ` AS starts_clock`
)

var boardTopic = topic{
	from:    dueBoards + ` AND NOT ` + onlyOverdue,
	columns: boardColumns, fields: boardFields,
	claim: boardClaim,
}

// An outage can leave any number of these, so a place has one on its way at a time.
var overdueBoardTopic = topic{
	from: `(SELECT ` + boardColumns + `, wanted, claimed, claimed_until, ROW_NUMBER() OVER (PARTITION BY boards.place ORDER BY claimed_until DESC) AS nth
		FROM ` + dueBoards + ` AND ` + onlyOverdue + `) AS overdue WHERE nth = 1`,
	columns: `match_id, place, message, answers_only, starts_clock`, fields: boardFields,
	claim: boardClaim,
}

func boardFields(p *record.Parcel) []any {
	return []any{&p.ID, &p.Place.ID, &p.Message, &p.AnswersOnly, &p.StartsClock}
}

var boardClaim = &claim{
	table: "boards", key: `match_id = ? AND place = ?`, keyOf: func(p record.Parcel) []any { return []any{p.ID, string(p.Place.ID)} },
	waiting: isDue, also: `, claimed = wanted`,
	// A claim on an older version does not hold up an edit, but two posts would be two messages.
	free: `(claimed_until <= ? OR claimed < wanted AND message <> '')`,
}

// compareBoards is the order in which every transaction locks boards, so that none can deadlock.
func compareBoards(a, b match.BoardID) int {
	return cmp.Or(cmp.Compare(a.Match, b.Match), cmp.Compare(a.Place, b.Place))
}

// NoteUnreachable stops a board from being due, or holding up the clock, until
// its next delivery. The players who read it find it in [Store.Missed].
func (s *Store) NoteUnreachable(ctx context.Context, b match.BoardID) error {
	args := []any{int64(b.Match), string(b.Place)}
	steps := []step{{`UPDATE boards SET unreachable = 1 WHERE match_id = ? AND place = ?`, args}}
	for _, seat := range []string{"first", "second"} {
		steps = append(steps, step{`INSERT INTO missed_boards (user_id, match_id, place)
			SELECT ` + seat + `_user, id, boards.place FROM matches JOIN boards ON match_id = id
			WHERE id = ? AND boards.place = ? AND level = '' AND ` + seat + `_user NOT IN ('', '` + string(match.Forgotten) + `')
				AND (boards.owner = ` + seat + `_user OR boards.place = ` + seat + `_place OR away = 0 AND ` + seat + `_place = '')
			ON CONFLICT (user_id, match_id) DO UPDATE SET place = excluded.place`, args})
	}
	// It may be a private board that has stopped following the game, just as its owner's turn has come.
	return s.writeSteps(ctx, append(steps, step{`INSERT INTO calls (match_id, user_id, place, reason, version)
		SELECT id, boards.owner, boards.place, CAST(? AS INTEGER), version FROM matches JOIN boards ON match_id = id
		WHERE id = ? AND boards.place = ? AND boards.place = turn_place AND boards.owner <> '' AND deadline > 0
			AND NOT EXISTS (SELECT 1 FROM pings WHERE pings.match_id = id AND user_id = boards.owner AND spent = 0)
		ON CONFLICT DO NOTHING`, append([]any{int64(match.YourTurn)}, args...)}))
}

// NoteDeliveries records what messages show. The latest delivery counts, even of
// an older version or of something else: that makes a board due again. It
// returns the strays, which drew a match on a message that is not its board.
func (s *Store) NoteDeliveries(ctx context.Context, deliveries []match.Delivery) (strays []match.Delivery, err error) {
	deliveries = slices.SortedFunc(slices.Values(deliveries), func(a, b match.Delivery) int { return compareBoards(a.BoardID, b.BoardID) })
	err = s.write(ctx, func(tx querier) error {
		strays = nil
		for _, d := range deliveries {
			stray, err := noteDelivery(tx, d)
			if err != nil {
				return err
			} else if stray {
				strays = append(strays, d)
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return strays, nil
}

func noteDelivery(tx querier, d match.Delivery) (stray bool, err error) {
	id, at, message := int64(d.Match), micros(d.At), string(d.Message)
	var late int64
	if d.Timed {
		late, err = tx.exec(`UPDATE matches SET deadline = deadline - moved_at + ?, moved_at = ?, revision = revision + 1,
				remind_at = CASE WHEN remind_at > 0 THEN remind_at - moved_at + ? ELSE 0 END
			WHERE id = ? AND version = ? AND deadline > 0 AND moved_at < ?
			AND EXISTS (SELECT 1 FROM boards WHERE match_id = id AND boards.place = ? AND `+startsClock+`)`,
			at, at, at, id, d.Version, micros(d.At.Add(-lateAfter)), string(d.Place))
		if err != nil {
			return false, err
		}
	}
	earliest, latest := micros(d.At.Add(-crossingTime)), micros(d.At.Add(crossingTime))
	noted, err := tx.exec(`UPDATE boards SET shown_at = ?, shown_by = ?, unreachable = 0, answers_only = ?,
			shown = CASE WHEN match_id = ? AND (shown_by = ? OR shown < 0 OR shown = ? OR shown_at < ?) THEN ? ELSE -1 END,
			seen = CASE WHEN match_id = ? AND seen < ? THEN ? ELSE seen END
		WHERE `+holdsMessage+` AND shown_at <= ?`,
		at, d.By, bit(d.AnswersOnly), id, d.By, d.Version, earliest, d.Version, id, d.Version, d.Version, message, latest)
	if err == nil && late > 0 && !d.Deadline.IsZero() { // a busy group cannot spare an edit for a deadline that is only a little off
		_, err = tx.exec(`UPDATE boards SET shown = `+shownButDeadline+` WHERE match_id = ? AND shown = wanted AND wanted >= 0 AND EXISTS (
			SELECT 1 FROM matches WHERE id = match_id AND 4 * (deadline - ?) > deadline - moved_at)`, id, micros(d.Deadline))
	}
	if err == nil && noted > 1 { // an older release has let two matches hold the message
		var newest match.ID
		if err = tx.each(into(&newest), `SELECT MAX(match_id) FROM boards WHERE `+holdsMessage, message); err == nil {
			err = oustOthers(tx, newest, d.Message)
		}
	}
	if err != nil || noted > 0 || d.Match == 0 {
		return false, err
	}
	var elsewhere int
	err = tx.each(into(&elsewhere), `SELECT COUNT(*) FROM boards
		WHERE match_id = ? AND place = ? AND message NOT IN ('', ?) AND wanted >= 0
		AND NOT EXISTS (SELECT 1 FROM boards WHERE `+holdsMessage+`)`,
		id, string(d.Place), message, message)
	return elsewhere > 0, err
}

// Missed returns a few of a person's boards that were refused and are out of date.
func (s *Store) Missed(ctx context.Context, user match.UserID) (missed []match.BoardID, err error) {
	err = s.read(ctx).each(func(rows *sql.Rows) error {
		var b match.BoardID
		err := rows.Scan(&b.Match, &b.Place)
		missed = append(missed, b)
		return err
	}, `SELECT match_id, place FROM missed_boards JOIN boards USING (match_id, place)
		WHERE user_id = ? AND unreachable = 1 AND shown < wanted ORDER BY match_id DESC LIMIT 3`, string(user))
	return missed, err
}

// NoteCaughtUp records that the reader of a refused board has been shown its match elsewhere.
func (s *Store) NoteCaughtUp(ctx context.Context, b match.BoardID) error {
	_, err := s.writeOne(ctx, `UPDATE boards SET shown = wanted WHERE match_id = ? AND place = ? AND unreachable = 1`, int64(b.Match), string(b.Place))
	return err
}
