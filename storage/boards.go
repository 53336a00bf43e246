package storage

import (
	"cmp"
	"context"
	"database/sql"
	"slices"
	"time"

	"lolbot/game"
	"lolbot/game/match"
)

const (
	isDue = `shown < wanted AND unreachable = 0`
	// A claim on an older version does not hold up an edit, but two posts would be two messages.
	isUnclaimed = `(claimed_until <= ? OR claimed < wanted AND message <> '')`
	// startsClock holds of the board of the player to move, until it has shown their turn.
	startsClock = `seen < wanted AND unreachable = 0 AND (boards.place = turn_place OR away = 0 AND turn_place = '')`
	turnUnseen  = `EXISTS (SELECT 1 FROM boards WHERE match_id = id AND ` + startsClock + `)`

	// lateAfter is the delay from which a delivery, and not the move, starts a turn's clock.
	lateAfter = 2 * time.Second
	// crossingTime is how near two processes' deliveries may be for either to have landed last.
	crossingTime = time.Second
)

// wantedVersion returns what one of m's boards should show, or -1 if nobody needs
// it: a rematch has taken it over, or m was called off with nobody left to tell.
func wantedVersion(m match.Match, b match.Board) int {
	if m.Next != 0 || m.Phase == match.Finished && m.Outcome == game.Undecided && (b.Message == "" || m.Solo() && m.Away == nil) {
		return -1
	}
	// A tournament's duel appears in its shared place only for someone who plays there.
	playedAtHome := m.Phase == match.Running && (m.Seats[game.First].Place == "" || m.Seats[game.Second].Place == "")
	if m.Round > 0 && b.Message == "" && b.Owner == "" && !playedAtHome {
		return -1
	}
	return m.Version
}

// saveBoards keeps a match's boards in step with a change.
func saveBoards(tx querier, c match.Change) error {
	for _, b := range c.After.Boards() {
		if err := saveBoard(tx, c, b); err != nil {
			return err
		}
	}
	return nil
}

func saveBoard(tx querier, c match.Change, b match.Board) (err error) {
	m, wanted := c.After, wantedVersion(c.After, b)
	id, place, claimed, until := int64(m.ID), string(b.Place.ID), -1, int64(0)
	if m.Claim.Place == b.Place.ID {
		claimed, until = wanted, micros(m.Claim.Until)
	}
	switch before, existed := c.Before.BoardIn(b.Place.ID); {
	case c.Before.ID == 0 || !existed || before.Message != b.Message || b.Message == "" && until != 0:
		_, err = tx.exec(`
			INSERT INTO boards (match_id, place, community, message, away, owner, language, wanted, claimed, claimed_until) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
			ON CONFLICT (match_id, place) DO UPDATE SET message = excluded.message, wanted = excluded.wanted,
				claimed = excluded.claimed, claimed_until = excluded.claimed_until, shown = -1, shown_at = 0, unreachable = 0`,
			id, place, string(b.Place.Community), string(b.Message), bit(b.Place.ID != m.Place.ID), string(b.Owner), string(b.Language), wanted, claimed, until)
	case wanted == wantedVersion(c.Before, before):
	case until == 0:
		_, err = tx.exec(`UPDATE boards SET wanted = ? WHERE match_id = ? AND place = ?`, wanted, id, place)
	default: // someone has acted there, so it may be within reach again
		_, err = tx.exec(`UPDATE boards SET wanted = ?, claimed = ?, claimed_until = ?, unreachable = 0 WHERE match_id = ? AND place = ?`,
			wanted, claimed, until, id, place)
	}
	return err
}

// ClaimBoards returns some of a platform's due boards, each to just one of the
// processes that ask. Of those that only tell of an expiry it returns at most
// maxExpired, and none in a place where one is on its way.
func (s *Store) ClaimBoards(ctx context.Context, platform match.Platform, now time.Time, maxExpired int) ([]match.DueBoard, error) {
	const expired = `ending IN (3, 4)`
	const due = `SELECT match_id, boards.place, message, answers_only, ` + startsClock + ` AS starts_clock`
	const from = ` FROM boards JOIN matches ON id = match_id WHERE ` + isDue + ` AND boards.place LIKE ? AND `
	var found []match.DueBoard
	err := s.read(ctx).each(func(rows *sql.Rows) error {
		var b match.DueBoard
		err := rows.Scan(&b.Match, &b.Place, &b.Message, &b.AnswersOnly, &b.StartsClock)
		found = append(found, b)
		return err
	}, `SELECT * FROM (`+due+from+isUnclaimed+` AND NOT `+expired+` LIMIT 50) AS live
		UNION ALL SELECT * FROM (
			SELECT match_id, place, message, answers_only, starts_clock FROM (`+due+`, claimed_until,
				ROW_NUMBER() OVER (PARTITION BY boards.place ORDER BY claimed_until DESC) AS nth`+from+expired+`) AS ended
			WHERE nth = 1 AND claimed_until <= ? LIMIT ?) AS upkeep`,
		string(platform)+":%", micros(now), string(platform)+":%", micros(now), maxExpired)
	if err != nil || found == nil {
		return nil, err
	}
	slices.SortFunc(found, func(a, b match.DueBoard) int { return compareBoards(a.BoardID, b.BoardID) })
	var claimed []match.DueBoard
	err = s.write(ctx, func(tx querier) error {
		claimed = nil
		for _, b := range found {
			n, err := tx.exec(`UPDATE boards SET claimed = wanted, claimed_until = ?
				WHERE match_id = ? AND place = ? AND message = ? AND `+isDue+` AND `+isUnclaimed,
				micros(now.Add(match.ClaimTime)), int64(b.Match), string(b.Place), string(b.Message), micros(now))
			if err != nil {
				return err
			} else if n > 0 {
				claimed = append(claimed, b)
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return claimed, nil
}

// compareBoards is the order in which every transaction locks boards, so that none can deadlock.
func compareBoards(a, b match.BoardID) int {
	return cmp.Or(cmp.Compare(a.Match, b.Match), cmp.Compare(a.Place, b.Place))
}

// RenewClaims keeps boards for the process that is still sending them.
func (s *Store) RenewClaims(ctx context.Context, boards []match.BoardID, now time.Time) error {
	var steps []step
	for _, b := range slices.SortedFunc(slices.Values(boards), compareBoards) {
		steps = append(steps, step{`UPDATE boards SET claimed_until = ? WHERE match_id = ? AND place = ?`,
			[]any{micros(now.Add(match.ClaimTime)), int64(b.Match), string(b.Place)}})
	}
	return s.writeSteps(ctx, steps)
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
	return s.writeSteps(ctx, steps)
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
	if d.Timed {
		_, err := tx.exec(`UPDATE matches SET deadline = deadline - moved_at + ?, moved_at = ?, revision = revision + 1,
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
			shown = CASE WHEN match_id = ? AND (shown_by = ? OR shown IN (-1, ?) OR shown_at < ?) THEN ? ELSE -1 END,
			seen = CASE WHEN match_id = ? AND seen < ? THEN ? ELSE seen END
		WHERE message = ? AND message <> '' AND wanted >= 0 AND shown_at <= ?`,
		at, d.By, bit(d.AnswersOnly), id, d.By, d.Version, earliest, d.Version, id, d.Version, d.Version, message, latest)
	if err != nil || noted > 0 || d.Match == 0 {
		return false, err
	}
	var elsewhere int
	err = tx.each(into(&elsewhere), `SELECT COUNT(*) FROM boards
		WHERE match_id = ? AND place = ? AND message NOT IN ('', ?) AND wanted >= 0
		AND NOT EXISTS (SELECT 1 FROM boards WHERE message = ? AND message <> '' AND wanted >= 0)`,
		id, string(d.Place), message, message)
	return elsewhere > 0, err
}
