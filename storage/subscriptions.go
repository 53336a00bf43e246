package storage

import (
	"context"
	"database/sql"
	"time"

	"lolbot/game/match"
	"lolbot/game/record"
)

// Subscription returns a person's reminder, or with no user a community's daily post.
func (s *Store) Subscription(ctx context.Context, community match.CommunityID, user match.UserID) (sub record.Subscription, on bool, err error) {
	const query = `SELECT place, community, user_id, hour FROM subscriptions WHERE next_at > 0 AND user_id = ?`
	scan := into(&sub.Where.ID, &sub.Where.Community, &sub.User, &sub.Hour)
	if user != "" {
		err = s.read(ctx).each(scan, query, string(user))
	} else {
		err = s.read(ctx).each(scan, query+` AND community = ?`, "", string(community))
	}
	return sub, sub.Where.ID != "", err
}

// Subscribe begins a subscription at its next hour, or changes it.
func (s *Store) Subscribe(ctx context.Context, sub record.Subscription, now time.Time) error {
	_, err := s.writeOne(ctx, `INSERT INTO subscriptions (community, user_id, place, hour, language, next_at, last_day) VALUES (?, ?, ?, ?, ?, ?, 0)
		ON CONFLICT (community, user_id) DO UPDATE SET place = excluded.place, hour = excluded.hour, language = excluded.language, next_at = excluded.next_at`,
		string(sub.Where.Community), string(sub.User), string(sub.Where.ID), sub.Hour, string(sub.Language), micros(sub.Next(now)))
	return err
}

// Unsubscribe ends a subscription. Its last day is kept, so that beginning again sends nothing twice.
func (s *Store) Unsubscribe(ctx context.Context, sub record.Subscription) error {
	_, err := s.writeOne(ctx, `UPDATE subscriptions SET next_at = 0 WHERE community = ? AND user_id = ?`, string(sub.Where.Community), string(sub.User))
	return err
}

// TakeSubscriptions returns at most n of a platform's subscriptions whose hour has
// come today, each to just one process and once a day. Missed days are skipped.
func (s *Store) TakeSubscriptions(ctx context.Context, platform match.Platform, now time.Time, n int) (taken []record.Subscription, err error) {
	type due struct {
		record.Subscription
		at      int64
		lastDay record.Day
	}
	var found []due
	err = s.read(ctx).each(func(rows *sql.Rows) error {
		var d due
		err := rows.Scan(&d.Where.ID, &d.Where.Community, &d.User, &d.Hour, &d.Language, &d.at, &d.lastDay)
		found = append(found, d)
		return err
	}, `SELECT place, community, user_id, hour, language, next_at, last_day FROM subscriptions
		WHERE next_at > 0 AND next_at <= ? AND place LIKE ? ORDER BY next_at LIMIT ?`, micros(now), string(platform)+":%", n)
	today := record.DayOf(now)
	for _, d := range found {
		next := d.Next(now)
		sends := record.DayOf(next) > today && d.lastDay < today
		if sends {
			d.lastDay = today
		}
		var won bool
		won, err = s.writeOne(ctx, `UPDATE subscriptions SET next_at = ?, last_day = ? WHERE community = ? AND user_id = ? AND next_at = ?`,
			micros(next), int64(d.lastDay), string(d.Where.Community), string(d.User), d.at)
		if err != nil {
			break
		} else if won && sends {
			taken = append(taken, d.Subscription)
		}
	}
	return taken, err
}
