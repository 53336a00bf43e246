package storage

import (
	"context"
	"database/sql"
	"time"

	"lolbot/game/match"
	"lolbot/game/record"
)

var subscriptionTables = []table{{
	name: "subscriptions", people: []personColumns{{id: "user_id"}, {id: "owner", kept: true}},
	chat: chatColumns{place: "place", community: "community", unique: []string{"community", "user_id"}, life: untilErased},
}}

var dailyTopic = topic{
	from: `subscriptions WHERE next_at > 0 AND place LIKE ?`, dueAt: `next_at`,
	columns: `community, user_id, place, last_day`,
	fields:  func(p *record.Parcel) []any { return []any{&p.Place.Community, &p.User, &p.Place.ID, &p.Version} },
	claim:   &claim{table: "subscriptions", key: isSubscription, keyOf: keyOfSubscription, waiting: `next_at > 0`},
	settle:  settleDaily,
}

const isSubscription = `community = ? AND user_id = ?`

func keyOfSubscription(p record.Parcel) []any {
	return []any{string(p.Place.Community), string(p.User)}
}

// settleDaily moves a subscription on to its next hour, unless it has been changed since it was claimed.
func settleDaily(tx querier, p record.Parcel, delivered match.MessageID) (_ match.MessageID, err error) {
	var sub record.Subscription
	lastDay := record.Day(p.Version)
	if delivered != "" {
		lastDay = record.DayOf(p.At)
	}
	err = tx.each(into(&sub.Hour), `UPDATE subscriptions SET last_day = ? WHERE `+isSubscription+` RETURNING hour`, append([]any{int64(lastDay)}, keyOfSubscription(p)...)...)
	if err == nil {
		_, err = tx.exec(`UPDATE subscriptions SET next_at = ? WHERE next_at > 0 AND next_at <= ? AND `+isSubscription,
			append([]any{micros(sub.Next(p.At)), micros(p.At)}, keyOfSubscription(p)...)...)
	}
	return "", err
}

// Subscription returns a person's reminder, or with no user a community's daily post.
func (s *Store) Subscription(ctx context.Context, community match.CommunityID, user match.UserID) (sub record.Subscription, on bool, err error) {
	const query = `SELECT place, community, user_id, hour, language FROM subscriptions WHERE next_at > 0 AND user_id = ?`
	scan := into(&sub.Where.ID, &sub.Where.Community, &sub.User, &sub.Hour, &sub.Language)
	if user != "" {
		err = s.read(ctx).each(scan, query, string(user))
	} else {
		err = s.read(ctx).each(scan, query+` AND community = ?`, "", string(community))
	}
	return sub, sub.Where.ID != "", err
}

// Subscribe begins a subscription at its next hour, or changes it.
func (s *Store) Subscribe(ctx context.Context, sub record.Subscription, now time.Time) error {
	_, err := s.writeOne(ctx, `INSERT INTO subscriptions (community, user_id, place, hour, language, owner, next_at, last_day) VALUES (?, ?, ?, ?, ?, ?, ?, 0)
		ON CONFLICT (community, user_id) DO UPDATE SET place = excluded.place, hour = excluded.hour, language = excluded.language,
			owner = excluded.owner, next_at = excluded.next_at, untold = 0`,
		string(sub.Where.Community), string(sub.User), string(sub.Where.ID), sub.Hour, string(sub.Language), string(sub.Owner), micros(sub.Next(now)))
	return err
}

// Unsubscribe ends a subscription. Its last day is kept, so that beginning again sends nothing twice.
func (s *Store) Unsubscribe(ctx context.Context, sub record.Subscription) error {
	return s.unsubscribe(ctx, sub, false)
}

// EndSubscription is [Store.Unsubscribe] without the knowledge of whoever asked for
// it. It is then among [Store.EndedSubscriptions], until it is unsubscribed or begun again.
func (s *Store) EndSubscription(ctx context.Context, sub record.Subscription) error {
	return s.unsubscribe(ctx, sub, true)
}

func (s *Store) unsubscribe(ctx context.Context, sub record.Subscription, untold bool) error {
	_, err := s.writeOne(ctx, `UPDATE subscriptions SET next_at = 0, untold = ? WHERE `+isSubscription, bit(untold), string(sub.Where.Community), string(sub.User))
	return err
}

// EndedSubscriptions returns those that a person asked for, and a community's if it is not known who did.
func (s *Store) EndedSubscriptions(ctx context.Context, community match.CommunityID, user match.UserID) (ended []record.Subscription, err error) {
	const query = `SELECT place, community, user_id, owner FROM subscriptions WHERE untold = 1 AND next_at = 0 AND `
	err = s.read(ctx).each(func(rows *sql.Rows) error {
		var sub record.Subscription
		err := rows.Scan(&sub.Where.ID, &sub.Where.Community, &sub.User, &sub.Owner)
		ended = append(ended, sub)
		return err
	}, query+`user_id = ? UNION ALL `+query+`owner = ? AND owner <> '' UNION ALL `+query+isSubscription+` AND owner IN ('', ?)`,
		string(user), string(user), string(community), "", string(match.Forgotten))
	return ended, err
}
