package storage

import (
	"cmp"
	"context"
	"slices"
	"time"

	"lolbot/game/match"
)

var memberTables = []table{{
	name: "members", people: []personColumns{{id: "user_id", name: "name", handle: "handle"}},
	chat: chatColumns{community: "community", unique: []string{"community", "user_id"}, life: untilRemoved},
}}

// isHere holds of a row of a table called listed, unless its person has left. It
// takes their community, and the time since which they must have had a game.
const isHere = `NOT EXISTS (SELECT 1 FROM members WHERE members.community = ? AND members.user_id = listed.user_id
	AND (gone = 1 OR played_at BETWEEN 1 AND ?))`

// noteMember takes the zero time for what is no game. [Store.Rename] keeps the names current.
func noteMember(community match.CommunityID, who match.Person, playedAt time.Time) step {
	return step{`INSERT INTO members (community, user_id, name, handle, played_at) VALUES (?, ?, ?, ?, ?)
		ON CONFLICT (community, user_id) DO UPDATE SET played_at = excluded.played_at WHERE members.played_at < excluded.played_at`,
		[]any{string(community), string(who.ID), who.Name, who.Handle, micros(playedAt)}}
}

// notePlayers notes those who have sat down, as a match begins and as one between people ends. The lower ID goes first, as in [rate].
func notePlayers(c match.Change) (steps []step) {
	m := c.After
	if m.Owner != "" || c.Before.ID != 0 && (m.Solo() || c.Before.Phase == m.Phase) {
		return nil
	}
	for _, p := range slices.SortedFunc(slices.Values(m.Seats[:]), func(a, b match.Player) int { return cmp.Compare(a.ID, b.ID) }) {
		if p.ID != "" && !p.Touched.IsZero() {
			steps = append(steps, noteMember(m.Place.Community, p.Person, m.MovedAt))
		}
	}
	return append(steps, eraseAgain(m.Place.Community, m.MovedAt))
}

// MemberByHandle returns whoever last played in a community under a user name, or the zero person.
func (s *Store) MemberByHandle(ctx context.Context, community match.CommunityID, handle string) (who match.Person, err error) {
	err = s.read(ctx).each(into(&who.ID, &who.Name, &who.Handle), `SELECT user_id, name, handle FROM members
		WHERE community = ? AND handle = ? AND handle <> '' ORDER BY played_at DESC LIMIT 1`, string(community), handle)
	return who, err
}

// SetGone records that a person has left a community, or is back. It stores
// nothing of someone who has never played there, and writes only if that is news.
func (s *Store) SetGone(ctx context.Context, community match.CommunityID, user match.UserID, gone bool) error {
	const differs = ` WHERE community = ? AND user_id = ? AND gone <> ?`
	var news bool
	err := s.read(ctx).each(into(&news), `SELECT 1 FROM members`+differs, string(community), string(user), bit(gone))
	if news {
		_, err = s.writeOne(ctx, `UPDATE members SET gone = 1 - gone`+differs, string(community), string(user), bit(gone))
	}
	return err
}

// Gone reports what [Store.SetGone] has recorded.
func (s *Store) Gone(ctx context.Context, community match.CommunityID, user match.UserID) (gone bool, err error) {
	err = s.read(ctx).each(into(&gone), `SELECT gone FROM members WHERE community = ? AND user_id = ?`, string(community), string(user))
	return gone, err
}
