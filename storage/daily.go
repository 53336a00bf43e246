package storage

import (
	"context"
	"database/sql"
	"time"

	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
)

var dailyTables = []table{
	{name: "daily_secret"},
	{name: "puzzle_tries", people: ofUser},
	{name: "puzzle_help", people: ofUser},
	{
		name: "puzzle_places", people: []personColumns{{id: "user_id", name: "name"}},
		chat: chatColumns{place: "place", community: "community", unique: []string{"user_id", "day", "kind", "place"}, life: untilErased},
	},
}

// DailySecret returns the secret that the daily codes follow from, which is made once.
func (s *Store) DailySecret(ctx context.Context) (string, error) {
	return s.secretIn(ctx, "daily_secret")
}

// DailyMatch returns a person's attempt at a day's code, or [match.ErrNotFound].
func (s *Store) DailyMatch(ctx context.Context, user match.UserID, day record.Day) (match.ID, error) {
	return s.findID(ctx, `SELECT id FROM matches WHERE `+asEither+` AND purpose = 1 AND day = ?`, string(user), string(user), int64(day))
}

// DailyStreak counts the days in a row, up to a day or the one before, whose code
// a person broke by the end of the next.
func (s *Store) DailyStreak(ctx context.Context, user match.UserID, day record.Day) (streak int, err error) {
	codes, err := s.CodeResults(ctx, user)
	streak, _ = record.Streaks(codes, day)
	return streak, err
}

// CodeResults returns a person's finished attempts at the daily code, oldest first.
func (s *Store) CodeResults(ctx context.Context, user match.UserID) (results []record.DailyResult, err error) {
	err = s.read(ctx).each(func(rows *sql.Rows) error {
		var r record.DailyResult
		var moves string
		var given int
		var ended int64
		err := rows.Scan(&r.Day, &moves, &given, &r.Solved, &ended)
		r.Tries, r.Late = len(splitMoves(moves))-given, record.DayOf(fromMicros(ended)) > r.Day+1
		results = append(results, r)
		return err
	}, `SELECT day, moves, opening, outcome = host + 1, moved_at FROM matches WHERE `+asEither+` AND purpose = 1 AND phase = 2 ORDER BY day`, string(user), string(user))
	return results, err
}

// PuzzleResults returns how a person did on each day whose puzzle they tried, oldest first.
func (s *Store) PuzzleResults(ctx context.Context, user match.UserID) (results []record.DailyResult, err error) {
	err = s.read(ctx).each(func(rows *sql.Rows) error {
		var r record.DailyResult
		err := rows.Scan(&r.Day, &r.Tries, &r.Solved)
		results = append(results, r)
		return err
	}, `SELECT day, COUNT(*), MAX(solves) FROM puzzle_tries WHERE user_id = ? GROUP BY day ORDER BY day`, string(user))
	return results, err
}

// PuzzleHelp returns the most that a person was told of a day's puzzle.
func (s *Store) PuzzleHelp(ctx context.Context, user match.UserID, day record.Day) (help record.Help, err error) {
	err = s.read(ctx).each(into(&help), `SELECT help FROM puzzle_help WHERE user_id = ? AND day = ?`, string(user), int64(day))
	return help, err
}

// NotePuzzleHelp raises what [Store.PuzzleHelp] returns.
func (s *Store) NotePuzzleHelp(ctx context.Context, user match.UserID, day record.Day, help record.Help) error {
	_, err := s.writeOne(ctx, `INSERT INTO puzzle_help (user_id, day, help) VALUES (?, ?, ?)
		ON CONFLICT (user_id, day) DO UPDATE SET help = excluded.help WHERE puzzle_help.help < excluded.help`, string(user), int64(day), int64(help))
	return err
}

// NoteOuting records a result in a place, and whether it is shared there. It
// reports whether that is news, so of two who share at once only one is told so.
func (s *Store) NoteOuting(ctx context.Context, o record.Outing, shared bool) (bool, error) {
	var noted int64
	err := s.write(ctx, func(tx querier) (err error) {
		if err = tx.run([]step{noteMember(o.Where.Community, o.Who, time.Time{})}); err == nil {
			noted, err = tx.exec(`INSERT INTO puzzle_places (user_id, day, kind, place, community, name, solved, shared) VALUES (?, ?, ?, ?, ?, ?, ?, ?)
				ON CONFLICT (user_id, day, kind, place) DO UPDATE SET shared = excluded.shared WHERE puzzle_places.shared < excluded.shared`,
				string(o.Who.ID), int64(o.Day), string(o.Kind), string(o.Where.ID), string(o.Where.Community), o.Who.Name, bit(o.Solved), bit(shared))
		}
		return err
	})
	return err == nil && noted > 0, err
}

// Unshare lets a result whose share could not be posted be shared again.
func (s *Store) Unshare(ctx context.Context, o record.Outing) error {
	_, err := s.writeOne(ctx, `UPDATE puzzle_places SET shared = 0 WHERE user_id = ? AND day = ? AND kind = ? AND place = ?`,
		string(o.Who.ID), int64(o.Day), string(o.Kind), string(o.Where.ID))
	return err
}

// Solvers returns those who are known in a community to have solved one of a day's puzzles, unless they have left or are banned.
func (s *Store) Solvers(ctx context.Context, community match.CommunityID, day record.Day, kind game.Kind) (solvers []match.Person, err error) {
	bans, err := readBans(s.read(ctx), community)
	if err != nil {
		return nil, err
	}
	err = s.read(ctx).each(func(rows *sql.Rows) error {
		var p match.Person
		err := rows.Scan(&p.ID, &p.Name)
		if !bans.has(p.ID) {
			solvers = append(solvers, p)
		}
		return err
	}, `SELECT user_id, MAX(name) FROM puzzle_places AS listed WHERE community = ? AND day = ? AND kind = ? AND solved = 1 AND `+isHere+`
		GROUP BY user_id ORDER BY 2, 1`, string(community), int64(day), string(kind), string(community), 0)
	return solvers, err
}

// solversOf ranks a community's people by how many of a month's puzzles they have solved or shared there.
func solversOf(community match.CommunityID, month time.Time) ranking {
	first := fromMicros(monthOf(month)).UTC()
	return ranking{
		from: `(SELECT user_id, MAX(name) AS name, CAST(COUNT(DISTINCT kind || day) AS REAL) AS rating, 0 AS wins, 0 AS draws, 0 AS losses
			FROM puzzle_places WHERE community = ? AND day >= ? AND day < ? AND solved = 1 GROUP BY user_id) AS listed WHERE true`,
		args: []any{string(community), int64(record.DayOf(first)), int64(record.DayOf(first.AddDate(0, 1, 0)))},
	}
}
