package storage

import (
	"context"
	"database/sql"
	"errors"
	"math"
	"slices"
	"time"

	"lolbot/game/match"
	"lolbot/game/record"
)

// The bot sends by [Store.Claim] and [Store.Settle]. These methods do the same
// for a program that was written against an earlier release.

// ClaimBoards returns some of a platform's due boards, each to just one of the
// processes that ask. Of those that only tell of an expiry it returns at most
// maxExpired, and none in a place where one is on its way.
func (s *Store) ClaimBoards(ctx context.Context, platform match.Platform, now time.Time, maxExpired int) (due []match.DueBoard, err error) {
	const maxLive = 50
	live, err := s.Claim(ctx, record.Boards, platform, now, maxLive)
	expired, failure := s.Claim(ctx, record.OverdueBoards, platform, now, maxExpired)
	for _, p := range slices.SortedFunc(slices.Values(append(live, expired...)), compareParcels) {
		due = append(due, match.DueBoard{BoardID: callOf(p).BoardID, Message: p.Message, AnswersOnly: p.AnswersOnly, StartsClock: p.StartsClock})
	}
	return due, errors.Join(err, failure)
}

// RenewClaims keeps boards for the process that is still sending them.
func (s *Store) RenewClaims(ctx context.Context, boards []match.BoardID, now time.Time) error {
	var parcels []record.Parcel
	for _, b := range boards {
		parcels = append(parcels, record.Parcel{Topic: record.Boards, ID: int64(b.Match), Place: match.Place{ID: b.Place}})
	}
	return s.Renew(ctx, parcels, now)
}

// take claims some parcels and settles them at once. It returns what keep makes of those that it wants.
func take[T any](ctx context.Context, s *Store, name record.Topic, platform match.Platform, now time.Time, n int, keep func(record.Parcel) (T, bool)) (taken []T, err error) {
	parcels, err := s.Claim(ctx, name, platform, now, n)
	for _, p := range parcels {
		var delivered match.MessageID
		row, kept := keep(p)
		if kept && name == record.DailyMessages {
			delivered = "taken" // any message uses the day up
		}
		if _, err := s.Settle(ctx, p, delivered); err != nil {
			return taken, err
		} else if kept {
			taken = append(taken, row)
		}
	}
	return taken, err
}

// TakeCalls returns some of a platform's waiting pings, each to just one
// process. It drops those for a board that cannot be reached.
func (s *Store) TakeCalls(ctx context.Context, platform match.Platform) ([]match.Call, error) {
	return take(ctx, s, record.Pings, platform, time.Now(), 5, func(p record.Parcel) (match.Call, bool) { return callOf(p), !p.AnswersOnly })
}

// TakeReminders returns some of a platform's matches whose turn is running out,
// each to just one process and once a turn.
func (s *Store) TakeReminders(ctx context.Context, platform match.Platform, now time.Time) (taken []match.ID, err error) {
	var short []match.ID
	err = s.read(ctx).each(onto(&short), `SELECT id FROM matches WHERE remind_at > 0 AND remind_at <= ? AND deadline > ? AND place LIKE ? AND NOT `+turnUnseen+` LIMIT 5`,
		micros(now), micros(now), placesOf(platform))
	for _, id := range short {
		if won, err := s.writeOne(ctx, `UPDATE matches SET remind_at = 0, revision = revision + 1 WHERE id = ? AND remind_at > 0`, int64(id)); err != nil {
			return taken, err
		} else if won {
			taken = append(taken, id)
		}
	}
	return taken, err
}

// NotePing records the message that called a player to a match at some time. It
// is spent once they have acted, the match has ended, or a newer one has called them.
func (s *Store) NotePing(ctx context.Context, ping match.Delivery, who match.UserID) error {
	return s.writeSteps(ctx, notePing(record.Parcel{ID: int64(ping.Match), User: who, Place: match.Place{ID: ping.Place}, Version: ping.Version, At: ping.At}, ping.Message))
}

// TakeSpentPings returns some of a platform's spent pings, each to just one process.
func (s *Store) TakeSpentPings(ctx context.Context, platform match.Platform) ([]match.Delivery, error) {
	return take(ctx, s, record.SpentPings, platform, time.Now(), 3, func(p record.Parcel) (match.Delivery, bool) {
		return match.Delivery{BoardID: match.BoardID{Place: p.Place.ID}, Message: p.Message, AnswersOnly: p.AnswersOnly}, true
	})
}

// TakeSubscriptions returns at most n of a platform's subscriptions whose hour has
// come today, each to just one process and once a day. Missed days are skipped.
func (s *Store) TakeSubscriptions(ctx context.Context, platform match.Platform, now time.Time, n int) ([]record.Subscription, error) {
	var failure error
	taken, err := take(ctx, s, record.DailyMessages, platform, now, n, func(p record.Parcel) (record.Subscription, bool) {
		sub, on, err := s.Subscription(ctx, p.Place.Community, p.User)
		failure = errors.Join(failure, err)
		return sub, on && sub.DueAt(now, record.Day(p.Version))
	})
	return taken, errors.Join(err, failure)
}

func (s *Store) tournamentsDue(ctx context.Context, name record.Topic, platform match.Platform, now time.Time, n int) (ids []record.TournamentID, err error) {
	parcels, err := s.Claim(ctx, name, platform, now, n)
	for _, p := range parcels {
		ids = append(ids, record.TournamentID(p.ID))
	}
	return ids, err
}

// TournamentsToAdvance returns a platform's tournaments that have a duel whose
// end they have not noted, or that have waited too long to start.
func (s *Store) TournamentsToAdvance(ctx context.Context, platform match.Platform, now time.Time) ([]record.TournamentID, error) {
	return s.tournamentsDue(ctx, record.Rounds, platform, now, math.MaxInt32)
}

// ClaimTournaments returns some of a platform's tournaments whose message is
// due, each to just one of the processes that ask.
func (s *Store) ClaimTournaments(ctx context.Context, platform match.Platform, now time.Time) ([]record.TournamentID, error) {
	return s.tournamentsDue(ctx, record.TournamentMessages, platform, now, 5)
}

// RenewTournament keeps a tournament's message for the process that is still sending it.
func (s *Store) RenewTournament(ctx context.Context, id record.TournamentID, now time.Time) error {
	return s.Renew(ctx, []record.Parcel{{Topic: record.TournamentMessages, ID: int64(id)}}, now)
}

// NoteTournamentEdited records what a message shows, or need not show, if it is the tournament's own.
func (s *Store) NoteTournamentEdited(ctx context.Context, id record.TournamentID, message match.MessageID, version int) error {
	_, err := s.Settle(ctx, record.Parcel{Topic: record.TournamentMessages, ID: int64(id), Message: message, Version: version}, message)
	return err
}

// NoteTournamentPosted makes a new message the tournament's own, and returns the one before.
func (s *Store) NoteTournamentPosted(ctx context.Context, id record.TournamentID, message match.MessageID, version int) (old match.MessageID, err error) {
	return s.Settle(ctx, record.Parcel{Topic: record.TournamentMessages, ID: int64(id), Version: version}, message)
}

// SweepDuels gives up the shared boards of tournaments' duels whose end was shown
// before some time. They are then deleted as spent pings are.
func (s *Store) SweepDuels(ctx context.Context, platform match.Platform, before time.Time) error {
	_, err := take(ctx, s, record.OldDuels, platform, before.Add(duelBoardLife), 3, func(record.Parcel) (struct{}, bool) { return struct{}{}, false })
	return err
}

// OverdueAndSeen is [Store.Overdue] without the matches whose turn has yet to be
// shown on a board that can be reached.
func (s *Store) OverdueAndSeen(ctx context.Context, platform match.Platform, now time.Time) ([]match.Match, error) {
	return s.matches(ctx, selectMatches+overdue+` AND NOT `+turnUnseen+` ORDER BY deadline LIMIT 200`, micros(now), string(platform)+":%")
}

const (
	// servedEvery is how often a running tournament is marked as served, and a
	// gap of outageAfter between two marks is an outage.
	servedEvery = 2 * time.Second
	outageAfter = 5 * time.Second
	// outageGrace lets a player notice that the bot is back.
	outageGrace = 30 * time.Second
)

// NoteServed records that a platform's tournaments can be played now. If they
// could not be for a while, it gives that time back to their duels.
//
// Deprecated: The bot protects every game's clock, and needs no such marks.
func (s *Store) NoteServed(ctx context.Context, platform match.Platform, now time.Time) error {
	lastServed := map[record.TournamentID]int64{}
	err := s.read(ctx).each(func(rows *sql.Rows) error {
		var id record.TournamentID
		var at int64
		err := rows.Scan(&id, &at)
		lastServed[id] = at
		return err
	}, `SELECT id, served_at FROM tournaments WHERE stage < 2 AND stage = 1 AND place LIKE ? AND served_at <= ?`,
		string(platform)+":%", micros(now.Add(-servedEvery)))
	for id, at := range lastServed {
		if err != nil {
			break
		}
		err = s.write(ctx, func(tx querier) error {
			first, err := tx.exec(`UPDATE tournaments SET served_at = ? WHERE id = ? AND served_at = ?`, micros(now), int64(id), at)
			if err != nil || first == 0 || now.Sub(fromMicros(at)) < outageAfter {
				return err
			}
			return tx.run(extendClocks(id, at, micros(now)))
		})
	}
	return err
}

// extendClocks gives a tournament's duels the part of an outage that fell in their turn.
func extendClocks(id record.TournamentID, from, to int64) []step {
	const duels = `(SELECT match_id FROM pairings WHERE tournament_id = ? AND outcome = 0)`
	const lost = `? - CASE WHEN moved_at > ? THEN moved_at ELSE ? END`
	back := to + outageGrace.Microseconds()
	return []step{
		{`UPDATE matches SET deadline = deadline + ` + lost + `, remind_at = CASE WHEN remind_at > 0 THEN remind_at + ` + lost + ` ELSE 0 END,
			revision = revision + 1 WHERE phase = 1 AND id IN ` + duels, []any{back, from, from, back, from, from, int64(id)}},
		{`UPDATE boards SET shown = -1 WHERE match_id IN ` + duels, []any{int64(id)}}, // they show the old deadline
	}
}
