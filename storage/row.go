package storage

import (
	"cmp"
	"database/sql"
	"slices"
	"strings"
	"time"

	"lolbot/game"
	"lolbot/game/match"
)

// A match's columns fall in two groups. Most moves change only the progress,
// and writing just that spares the indexes.
const (
	standingColumns = `kind, setup, level, place, community, slot, host, phase, outcome, ending, proxy, proxy_from, next_match,
		first_user, first_name, first_handle, first_rematch, first_score,
		second_user, second_name, second_handle, second_rematch, second_score,
		first_rating, second_rating, rating_shift,
		owner, code, clock, friendly, duel, opening, earlier, first_place, second_place, purpose, day, round, language, offer_ends`
	progressColumns = `moves, moved_at, deadline, hinted, board, version, revision,
		first_draft, first_touched, second_draft, second_touched, remind_at, turn_place`
	matchColumns = standingColumns + `, ` + progressColumns + `, id`

	// awayBoards has a line for each, with tabs between its fields.
	awayBoards = "COALESCE((SELECT string_agg(b.place || '\t' || b.community || '\t' || b.message || '\t' || b.owner || '\t' || b.language, '\n')" +
		` FROM boards AS b WHERE b.match_id = matches.id AND b.away = 1), '')`
)

func standingValues(m match.Match) []any {
	values := []any{
		string(m.Kind), m.Setup.String(), string(m.Level), string(m.Place.ID), string(m.Place.Community), string(m.Slot),
		int64(m.Host), int64(m.Phase), int64(m.Outcome), int64(m.Ending), string(m.Proxy), m.ProxyFrom, int64(m.Next),
	}
	for _, p := range m.Seats {
		values = append(values, string(p.ID), p.Name, p.Handle, bit(p.WantsRematch), p.Score)
	}
	return append(values, m.Ratings[game.First], m.Ratings[game.Second], m.RatingShift,
		string(m.Owner), string(m.Code), m.Clock.Microseconds(), bit(m.Friendly), bit(m.Duel), m.Opening, joinMoves(m.Earlier),
		string(m.Seats[game.First].Place), string(m.Seats[game.Second].Place), int64(m.Purpose), m.Day, m.Round, string(m.Language), micros(m.OfferEnds))
}

func progressValues(m match.Match) []any {
	values := []any{
		joinMoves(m.Moves), micros(m.MovedAt), micros(m.Deadline), bit(m.Hinted), string(m.Board), m.Version, m.Revision,
	}
	for _, p := range m.Seats {
		values = append(values, string(p.Draft), micros(p.Touched))
	}
	return append(values, micros(m.RemindAt), string(turnPlace(m)))
}

// turnPlace returns the Place of the player to move.
func turnPlace(m match.Match) match.PlaceID {
	if m.Away == nil || m.Phase != match.Running {
		return ""
	}
	view, err := m.SeenBy(game.Onlooker)
	if err != nil {
		return ""
	}
	return m.Seats[view.Turn()].Place
}

func joinMoves(moves []game.Move) string {
	words := make([]string, len(moves))
	for i, move := range moves {
		words[i] = string(move)
	}
	return strings.Join(words, " ")
}

func splitMoves(joined string) (moves []game.Move) {
	for move := range strings.FieldsSeq(joined) {
		moves = append(moves, game.Move(move))
	}
	return moves
}

func splitBoards(lines string) (boards []match.Board) {
	for line := range strings.Lines(lines) {
		var b match.Board
		if f := strings.Split(strings.TrimSuffix(line, "\n"), "\t"); len(f) == 5 {
			b.Place.ID, b.Place.Community, b.Message, b.Owner = match.PlaceID(f[0]), match.CommunityID(f[1]), match.MessageID(f[2]), match.UserID(f[3])
			b.Language = match.Language(f[4])
			boards = append(boards, b)
		}
	}
	slices.SortFunc(boards, func(a, b match.Board) int { return cmp.Compare(a.Place.ID, b.Place.ID) }) // in SQL, that costs a table for each row
	return boards
}

func scanMatch(rows *sql.Rows) (match.Match, error) {
	var (
		m                                             match.Match
		setup, moves, earlier, away                   string
		movedAt, deadline, remindAt, clock, offerEnds int64
		touched                                       [2]int64
	)
	first, second := &m.Seats[game.First], &m.Seats[game.Second]
	err := rows.Scan(
		&m.Kind, &setup, &m.Level, &m.Place.ID, &m.Place.Community, &m.Slot,
		&m.Host, &m.Phase, &m.Outcome, &m.Ending, &m.Proxy, &m.ProxyFrom, &m.Next,
		&first.ID, &first.Name, &first.Handle, &first.WantsRematch, &first.Score,
		&second.ID, &second.Name, &second.Handle, &second.WantsRematch, &second.Score,
		&m.Ratings[game.First], &m.Ratings[game.Second], &m.RatingShift,
		&m.Owner, &m.Code, &clock, &m.Friendly, &m.Duel, &m.Opening, &earlier, &first.Place, &second.Place, &m.Purpose, &m.Day, &m.Round, &m.Language, &offerEnds,
		&moves, &movedAt, &deadline, &m.Hinted, &m.Board, &m.Version, &m.Revision,
		&first.Draft, &touched[game.First], &second.Draft, &touched[game.Second], &remindAt, new(sql.RawBytes), &m.ID, &away)
	// A garbled set-up is left empty. That match then fails to replay, and the
	// others in the same query are not harmed.
	m.Setup, _ = game.ParseSetup(setup)
	m.Moves, m.Earlier, m.Away = splitMoves(moves), splitMoves(earlier), splitBoards(away)
	m.MovedAt, m.Deadline, m.RemindAt = fromMicros(movedAt), fromMicros(deadline), fromMicros(remindAt)
	m.Clock, m.OfferEnds = time.Duration(clock)*time.Microsecond, fromMicros(offerEnds)
	first.Touched, second.Touched = fromMicros(touched[game.First]), fromMicros(touched[game.Second])
	return m, err
}

func micros(t time.Time) int64 {
	if t.IsZero() {
		return 0
	}
	return t.UnixMicro()
}

func fromMicros(micros int64) time.Time {
	if micros == 0 {
		return time.Time{}
	}
	return time.UnixMicro(micros)
}

// placeholders returns a "?" for each of a list of columns.
func placeholders(columns string) string {
	return "?" + strings.Repeat(", ?", strings.Count(columns, ","))
}

// assignments returns "column = ?" for each of a list of columns.
func assignments(columns string) string {
	return strings.ReplaceAll(columns, ",", " = ?,") + " = ?"
}
