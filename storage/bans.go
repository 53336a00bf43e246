package storage

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"database/sql"
	"encoding/hex"

	"lolbot/game/match"
)

// A ban names nobody, so erasing a person leaves it in force. Each community has
// its own key, so the bans of two cannot be matched up.
var banTables = []table{
	{name: "ban_keys", chat: chatColumns{community: "community", unique: []string{"community"}, life: untilRemoved}},
	{name: "bans", chat: chatColumns{community: "community", unique: []string{"community", "hash"}, life: untilRemoved}},
}

// A banKey is empty in a community that has never banned anyone.
type banKey string

func banKeyOf(q querier, community match.CommunityID) (key banKey, err error) {
	err = q.each(into(&key), `SELECT secret FROM ban_keys WHERE community = ?`, string(community))
	return key, err
}

func (k banKey) hash(user match.UserID) string {
	mac := hmac.New(sha256.New, []byte(k))
	mac.Write([]byte(user))
	return hex.EncodeToString(mac.Sum(nil))
}

// Banned reports whether a person is banned from a community's games.
func (s *Store) Banned(ctx context.Context, community match.CommunityID, user match.UserID) (banned bool, err error) {
	key, err := banKeyOf(s.read(ctx), community)
	if key != "" {
		err = s.read(ctx).each(into(&banned), `SELECT 1 FROM bans WHERE community = ? AND hash = ?`, string(community), key.hash(user))
	}
	return banned, err
}

// SetBanned bans a person from a community's games, or lets them back.
func (s *Store) SetBanned(ctx context.Context, community match.CommunityID, user match.UserID, banned bool) error {
	change := `DELETE FROM bans WHERE community = ? AND hash = ?`
	if banned {
		change = `INSERT INTO bans (community, hash) VALUES (?, ?) ON CONFLICT DO NOTHING`
	}
	return s.write(ctx, func(tx querier) error {
		var key banKey
		err := tx.each(into(&key), `INSERT INTO ban_keys (community, secret) VALUES (?, ?)
			ON CONFLICT (community) DO UPDATE SET secret = ban_keys.secret RETURNING secret`, string(community), rand.Text())
		if err == nil {
			_, err = tx.exec(change, string(community), key.hash(user))
		}
		return err
	})
}

// A banList is all of a community's bans, for taking people out of a list that SQL has made.
type banList struct {
	key    banKey
	hashes map[string]bool
}

func readBans(q querier, community match.CommunityID) (banList, error) {
	bans := banList{hashes: map[string]bool{}}
	err := q.each(func(rows *sql.Rows) error {
		var hash string
		err := rows.Scan(&bans.key, &hash)
		bans.hashes[hash] = true
		return err
	}, `SELECT secret, hash FROM ban_keys JOIN bans USING (community) WHERE community = ?`, string(community))
	return bans, err
}

func (b banList) has(user match.UserID) bool { return len(b.hashes) > 0 && b.hashes[b.key.hash(user)] }
