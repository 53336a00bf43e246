package storage

import (
	"database/sql"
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
		first_rating, second_rating, rating_shift`
	progressColumns = `moves, moved_at, deadline, hinted, board, version, revision,
		first_draft, first_touched, second_draft, second_touched`
	matchColumns = standingColumns + `, ` + progressColumns + `, id`
)

func standingValues(m match.Match) []any {
	values := []any{
		string(m.Kind), m.Setup.String(), string(m.Level), string(m.Place.ID), string(m.Place.Community), string(m.Slot),
		int64(m.Host), int64(m.Phase), int64(m.Outcome), int64(m.Ending), string(m.Proxy), m.ProxyFrom, int64(m.Next),
	}
	for _, p := range m.Seats {
		values = append(values, string(p.ID), p.Name, p.Handle, bit(p.WantsRematch), p.Score)
	}
	return append(values, m.Ratings[game.First], m.Ratings[game.Second], m.RatingShift)
}

func progressValues(m match.Match) []any {
	moves := make([]string, len(m.Moves))
	for i, move := range m.Moves {
		moves[i] = string(move)
	}
	values := []any{
		strings.Join(moves, " "), micros(m.MovedAt), micros(m.Deadline), bit(m.Hinted), string(m.Board), m.Version, m.Revision,
	}
	for _, p := range m.Seats {
		values = append(values, string(p.Draft), micros(p.Touched))
	}
	return values
}

func scanMatch(rows *sql.Rows) (match.Match, error) {
	var (
		m                 match.Match
		setup, moves      string
		movedAt, deadline int64
		touched           [2]int64
	)
	first, second := &m.Seats[game.First], &m.Seats[game.Second]
	err := rows.Scan(
		&m.Kind, &setup, &m.Level, &m.Place.ID, &m.Place.Community, &m.Slot,
		&m.Host, &m.Phase, &m.Outcome, &m.Ending, &m.Proxy, &m.ProxyFrom, &m.Next,
		&first.ID, &first.Name, &first.Handle, &first.WantsRematch, &first.Score,
		&second.ID, &second.Name, &second.Handle, &second.WantsRematch, &second.Score,
		&m.Ratings[game.First], &m.Ratings[game.Second], &m.RatingShift,
		&moves, &movedAt, &deadline, &m.Hinted, &m.Board, &m.Version, &m.Revision,
		&first.Draft, &touched[game.First], &second.Draft, &touched[game.Second], &m.ID)
	// A garbled set-up is left empty. That match then fails to replay, and the
	// others in the same query are not harmed.
	m.Setup, _ = game.ParseSetup(setup)
	for move := range strings.FieldsSeq(moves) {
		m.Moves = append(m.Moves, game.Move(move))
	}
	m.MovedAt, m.Deadline = fromMicros(movedAt), fromMicros(deadline)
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
