package storage

import (
	"cmp"
	"slices"

	"lolbot/game"
	"lolbot/game/match"
)

const (
	isDue = `shown < wanted AND unreachable = 0`
	// shownButDeadline stands in shown for a board that was current until its deadline moved.
	shownButDeadline = `-2`
	// startsClock holds of the board of the player to move, until it has shown their turn.
	startsClock = `seen < wanted AND unreachable = 0 AND (boards.place = turn_place OR away = 0 AND turn_place = '')`
	turnUnseen  = `EXISTS (SELECT 1 FROM boards WHERE match_id = id AND ` + startsClock + `)`
	// holdsMessage takes a message. It holds of at most one board.
	holdsMessage = `message = ? AND message <> '' AND wanted >= 0`
)

var boardTables = []table{
	{
		name: "boards", people: []personColumns{{id: "owner", erasedBy: "matches"}},
		chat: chatColumns{place: "place", community: "community", instead: moveBoards},
	},
	{name: "missed_boards", people: ofUser, chat: chatColumns{place: "place"}},
}

// moveBoards leaves the old messages behind, where they can no longer be edited,
// so a running game between people is due to be posted.
func moveBoards(from, to match.Place) []step {
	const move = `UPDATE boards SET place = ?, community = ?, message = '', shown = -1, shown_at = 0, unreachable = 0,
		wanted = (SELECT CASE WHEN phase = 1 AND level = '' AND round = 0 THEN version ELSE -1 END FROM matches WHERE id = match_id)
		WHERE place = ? AND `
	oldPlace, newPlace, newGroup := string(from.ID), string(to.ID), string(to.Community)
	return []step{
		// A match with a board in both places keeps its home board, or else the new one.
		{`DELETE FROM boards WHERE away = 1 AND place IN (?, ?) AND EXISTS (SELECT 1 FROM boards AS twin
			WHERE twin.match_id = boards.match_id AND twin.place <> boards.place AND (twin.place = ? OR twin.place = ? AND twin.away = 0))`,
			[]any{oldPlace, newPlace, newPlace, oldPlace}},
		{move + `away = 1`, []any{newPlace, newGroup, oldPlace}},
		{move + `match_id IN (SELECT id FROM matches WHERE place = ?)`, []any{newPlace, newGroup, oldPlace, oldPlace}},
	}
}

// wantedVersion returns what one of m's boards should show, or -1 if nobody needs
// it: it is a page, a rematch has taken it over, or m was called off with nobody left to tell.
func wantedVersion(m match.Match, b match.Board) int {
	if b.Place.Platform() == match.Web || m.Next != 0 || m.Phase == match.Finished && m.Outcome == game.Undecided && (b.Message == "" || m.Solo() && m.Away == nil) {
		return -1
	}
	// A tournament's duel appears in its shared place only for someone who plays there.
	playedAtHome := m.Phase == match.Running && (m.Seats[game.First].Place == "" || m.Seats[game.Second].Place == "")
	if m.Round > 0 && b.Message == "" && b.Owner == "" && !playedAtHome {
		return -1
	}
	return m.Version
}

// saveBoards keeps a match's boards in step with a change, in the order of [compareBoards].
func saveBoards(tx querier, c match.Change) error {
	boards := c.After.Boards()
	slices.SortFunc(boards, func(a, b match.Board) int { return cmp.Compare(a.Place.ID, b.Place.ID) })
	for _, b := range boards {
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
	var updated int64
	switch before, existed := c.Before.BoardIn(b.Place.ID); {
	case c.Before.ID == 0 || !existed || before.Message != b.Message || b.Message == "" && until != 0:
	case wanted != wantedVersion(c.Before, before) && until == 0:
		updated, err = tx.exec(`UPDATE boards SET wanted = ? WHERE match_id = ? AND place = ?`, wanted, id, place)
	case wanted != wantedVersion(c.Before, before): // someone has acted there, so it may be within reach again
		updated, err = tx.exec(`UPDATE boards SET wanted = ?, claimed = ?, claimed_until = ?, unreachable = 0 WHERE match_id = ? AND place = ?`,
			wanted, claimed, until, id, place)
	case m.Phase == match.Running && !m.Deadline.Equal(c.Before.Deadline): // a drawing that is on its way has the old one
		updated, err = tx.exec(`UPDATE boards SET shown = CASE WHEN shown = wanted AND wanted >= 0 THEN `+shownButDeadline+` ELSE shown END, claimed = -1
			WHERE match_id = ? AND place = ?`, id, place)
	default:
		return nil
	}
	if err != nil || updated > 0 { // a match that format 1 wrote has no row yet
		return err
	}
	if b.Message != "" && wanted >= 0 {
		if err := oustOthers(tx, m.ID, b.Message); err != nil {
			return err
		}
	}
	_, err = tx.exec(`
		INSERT INTO boards (match_id, place, community, message, away, owner, language, wanted, claimed, claimed_until) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
		ON CONFLICT (match_id, place) DO UPDATE SET message = excluded.message, wanted = excluded.wanted,
			claimed = excluded.claimed, claimed_until = excluded.claimed_until, shown = -1, shown_at = 0, unreachable = 0`,
		id, place, string(b.Place.Community), string(b.Message), bit(b.Place.ID != m.Place.ID), string(b.Owner), string(b.Language), wanted, claimed, until)
	return err
}

// oustOthers makes a match the one owner of a message. Another that has not
// finished is then due to be posted anew.
func oustOthers(tx querier, owner match.ID, message match.MessageID) error {
	var others []int64
	err := tx.each(onto(&others), `SELECT match_id FROM boards WHERE `+holdsMessage+` AND match_id <> ?`, string(message), int64(owner))
	for _, id := range others {
		if err == nil {
			err = tx.run([]step{
				{`UPDATE matches SET board = CASE WHEN board = ? THEN '' ELSE board END, revision = revision + 1 WHERE id = ?`, []any{string(message), id}},
				{`UPDATE boards SET message = '', shown = -1, wanted = (SELECT CASE WHEN phase < 2 THEN version ELSE -1 END FROM matches WHERE id = match_id)
					WHERE match_id = ? AND message = ?`, []any{id, string(message)}},
			})
		}
	}
	return err
}
