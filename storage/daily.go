package storage

import (
	"context"
	"crypto/rand"
	"database/sql"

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
		chat: chatColumns{place: "place", community: "community", unique: []string{"user_id", "day", "kind", "place"}},
	},
}

// DailySecret returns the secret that the daily codes follow from, which is made once.
func (s *Store) DailySecret(ctx context.Context) (secret string, err error) {
	const query = `SELECT secret FROM daily_secret`
	if err := s.read(ctx).each(into(&secret), query); err != nil || secret != "" {
		return secret, err
	}
	if _, err := s.writeOne(ctx, `INSERT INTO daily_secret (id, secret) VALUES (1, ?) ON CONFLICT DO NOTHING`, rand.Text()); err != nil {
		return "", err
	}
	err = s.read(ctx).each(into(&secret), query)
	return secret, err
}

// DailyMatch returns a person's attempt at a day's code, or [match.ErrNotFound].
func (s *Store) DailyMatch(ctx context.Context, user match.UserID, day record.Day) (match.ID, error) {
	return s.findID(ctx, `SELECT id FROM matches WHERE `+asEither+` AND purpose = 1 AND day = ?`, string(user), string(user), int64(day))
}

// DailyStreak counts the days in a row, up to a day or the one before, whose code
// a person broke by the end of the next.
func (s *Store) DailyStreak(ctx context.Context, user match.UserID, day record.Day) (streak int, err error) {
	wanted := day
	err = s.read(ctx).each(func(rows *sql.Rows) error {
		var on record.Day
		var at int64
		err := rows.Scan(&on, &at)
		if inTime := record.DayOf(fromMicros(at)) <= on+1; inTime && (on == wanted || streak == 0 && on == day-1) {
			streak, wanted = streak+1, on-1
		}
		return err
	}, `SELECT day, moved_at FROM matches WHERE `+asEither+` AND purpose = 1 AND outcome = host + 1 AND day <= ? ORDER BY day DESC`,
		string(user), string(user), int64(day))
	return streak, err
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
	return s.writeOne(ctx, `INSERT INTO puzzle_places (user_id, day, kind, place, community, name, solved, shared) VALUES (?, ?, ?, ?, ?, ?, ?, ?)
		ON CONFLICT (user_id, day, kind, place) DO UPDATE SET shared = excluded.shared WHERE puzzle_places.shared < excluded.shared`,
		string(o.Who.ID), int64(o.Day), string(o.Kind), string(o.Where.ID), string(o.Where.Community), o.Who.Name, bit(o.Solved), bit(shared))
}

// Unshare lets a result whose share could not be posted be shared again.
func (s *Store) Unshare(ctx context.Context, o record.Outing) error {
	_, err := s.writeOne(ctx, `UPDATE puzzle_places SET shared = 0 WHERE user_id = ? AND day = ? AND kind = ? AND place = ?`,
		string(o.Who.ID), int64(o.Day), string(o.Kind), string(o.Where.ID))
	return err
}

// Solvers returns those who are known in a community to have solved one of a day's puzzles.
func (s *Store) Solvers(ctx context.Context, community match.CommunityID, day record.Day, kind game.Kind) (solvers []match.Person, err error) {
	err = s.read(ctx).each(func(rows *sql.Rows) error {
		var p match.Person
		err := rows.Scan(&p.ID, &p.Name)
		solvers = append(solvers, p)
		return err
	}, `SELECT user_id, MAX(name) FROM puzzle_places WHERE community = ? AND day = ? AND kind = ? AND solved = 1 GROUP BY user_id ORDER BY 2, 1`,
		string(community), int64(day), string(kind))
	return solvers, err
}
