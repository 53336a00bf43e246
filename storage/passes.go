package storage

import (
	"context"
	"time"

	"lolbot/game/match"
	"lolbot/game/record"
)

var passTables = []table{
	{name: "site_secret"},
	{name: "passes", people: []personColumns{{id: "user_id", name: "name", handle: "handle"}}},
}

// Any platform may do this job, so that guests are erased even after the web board has been turned off.
var oldPassTopic = topic{
	from: `passes WHERE expires_at > 0 AND ? <> ''`, dueAt: `expires_at`,
	columns: `user_id`, fields: func(p *record.Parcel) []any { return []any{&p.User} },
	settle: bySteps(func(p record.Parcel, _ match.MessageID) []step {
		return []step{{`DELETE FROM passes WHERE user_id = ? AND expires_at <= ?`, []any{string(p.User), micros(p.At)}}}
	}),
}

// SiteSecret returns the secret that the web board's addresses follow from, which is made once.
func (s *Store) SiteSecret(ctx context.Context) (string, error) {
	return s.secretIn(ctx, "site_secret")
}

// Pass returns the zero pass if there is none, or it has expired.
func (s *Store) Pass(ctx context.Context, hash record.PassHash, now time.Time) (p record.Pass, err error) {
	var expires int64
	err = s.read(ctx).each(into(&p.Kind, &p.Who.ID, &p.Who.Name, &p.Who.Handle, &p.Invited, &expires),
		`SELECT kind, user_id, name, handle, invited, expires_at FROM passes WHERE hash = ? AND expires_at > ?`, string(hash), micros(now))
	p.Expires = fromMicros(expires)
	return p, err
}

// SavePass adds a pass or renews a session, and reports whether it did. Any other pass that has the hash stays as it is.
func (s *Store) SavePass(ctx context.Context, hash record.PassHash, p record.Pass) (bool, error) {
	return s.writeOne(ctx, `INSERT INTO passes (hash, kind, user_id, name, handle, invited, expires_at) VALUES (?, ?, ?, ?, ?, ?, ?)
		ON CONFLICT (hash) DO UPDATE SET name = excluded.name, invited = excluded.invited, expires_at = excluded.expires_at
		WHERE passes.kind = 1 AND passes.user_id = excluded.user_id`,
		string(hash), int64(p.Kind), string(p.Who.ID), p.Who.Name, p.Who.Handle, bit(p.Invited), micros(p.Expires))
}

// DropPass deletes a pass. Of several who try at once, it tells one that they did.
func (s *Store) DropPass(ctx context.Context, hash record.PassHash) (bool, error) {
	return s.writeOne(ctx, `DELETE FROM passes WHERE hash = ?`, string(hash))
}
